import type { Log, Roll } from '@aerobrake/events'
import type { Basis } from '../audit/basis.ts'
import type { Standing } from '../audit/dice.ts'
import { type Examination, examine } from '../audit/examine.ts'
import { asFinding, type Finding, isTampering } from '../audit/finding.ts'
import { PARTS, type ProofPart } from '../audit/parts.ts'
import { steerableIn } from '../audit/steerable.ts'
import type { Found } from './rolls.ts'

/** How far one roll is proven. */
export interface Proof {
  /** `verified` if every part was checked, `failed` if the log fails its audit anywhere, and otherwise `open`. */
  readonly verdict: 'verified' | 'open' | 'failed'
  readonly dice: Standing
  /** Its entry was run again from the state before it, and gave the same events. */
  readonly rederived: boolean
  readonly checked: readonly ProofPart[]
  readonly unchecked: readonly ProofPart[]
  /** The side whose view the log is, if it is one. */
  readonly side?: string
  /** How the host could have chosen its faces, if it could. */
  readonly steerable?: string
  /** What stood in the way. */
  readonly findings: readonly Finding[]
}

const examinations = new WeakMap<Log, { basis: Basis; examination: Examination }>()

/** A reader asks about one roll after another. Only a frozen log is remembered, since any other may have been edited. */
function examined(log: Log, basis: Basis): Examination {
  const known = examinations.get(log)
  if (known && known.basis.rules === basis.rules && !known.basis.seeded && !basis.seeded)
    return known.examination
  const examination = examine(log, basis)
  if (Object.isFrozen(log) && Object.isFrozen(log.entries) && log.entries.every(Object.isFrozen))
    examinations.set(log, { basis, examination })
  return examination
}

function has({ faces, dc, chance, success, veiled }: Roll, part: ProofPart): boolean {
  if (part === 'faces') return faces.length > 0
  if (part === 'needed') return (dc ?? chance ?? veiled) !== undefined
  return part !== 'result' || success !== undefined
}

export function prove(log: Log, basis: Basis, { roll, index }: Found): Proof {
  const { start, canRun } = basis
  const { dice, checked: bySide, fault } = examined(log, basis)
  const isSound = !fault || fault.entry > start.entries + index + 1
  const isForged = fault?.kind === 'forged-die' && fault.roll === roll.roll
  const standing = isForged ? 'forged' : (dice.standings[dice.events.indexOf(roll)] ?? 'unchecked')

  function isChecked(part: ProofPart): boolean {
    if (part === 'faces') return standing === 'proven'
    // A hit lands in a later entry, and its effects may last for rounds.
    if (part === 'consequences') return canRun && !fault
    return isSound && (canRun || (bySide?.get(roll)?.includes(part) ?? false))
  }
  const parts = PARTS.filter((part) => has(roll, part))
  const findings = [...(fault ? [asFinding(fault)] : []), ...basis.findings]
  return {
    verdict: findings.some(isTampering) ? 'failed' : parts.every(isChecked) ? 'verified' : 'open',
    dice: standing,
    rederived: canRun && isSound,
    checked: parts.filter(isChecked),
    unchecked: parts.filter((part) => !isChecked(part)),
    side: start.seat,
    steerable: steerableIn(basis, dice).find(({ rolls }) => rolls.includes(roll.roll))?.message,
    findings,
  }
}
