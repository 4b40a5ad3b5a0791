import type { Log, Roll } from '@aerobrake/events'
import { firstMiscount } from './arithmetic.ts'
import type { Basis } from './basis.ts'
import { DiceProof, untallied } from './dice.ts'
import { earliest, type Fault } from './finding.ts'
import { followKeys, type Keys, NO_KEYS } from './keys.ts'
import { firstMisnumbered } from './numbering.ts'
import type { ProofPart } from './parts.ts'
import { rederive } from './rederive.ts'
import { followSide } from './side/follow-side.ts'

/** All that checking a log finds out. An audit and an explanation both report from it. */
export interface Examination {
  readonly keys: Keys
  readonly dice: Pick<DiceProof, 'tally' | 'events' | 'standings' | 'loose'>
  /** In a side's log, the parts of each roll that the rules bear out. */
  readonly checked?: ReadonlyMap<Roll, readonly ProofPart[]>
  /** The first thing wrong. Nothing after it is judged. */
  readonly fault: Fault | undefined
}

export function examine(log: Log, basis: Basis): Examination {
  const { start, seeded, knowsDice, knowsRules, hasHouseRules, rules, canRun } = basis
  const keys = knowsDice ? followKeys(log, start, seeded) : NO_KEYS
  const dice = knowsDice ? new DiceProof(start, keys, seeded).follow(log) : untallied(log)
  const suspect = earliest(firstMisnumbered(log), keys.fault, dice.fault)
  const sound = suspect ? log.entries.slice(0, suspect.entry - start.entries) : log.entries
  if (canRun) return { keys, dice, fault: earliest(suspect, rederive(log, start, sound, rules)) }
  if (!knowsRules) return { keys, dice, fault: suspect }

  const side =
    start.seat === undefined ? undefined : followSide(start, start.seat, sound, rules, hasHouseRules)
  for (const roll of side?.loose ?? []) dice.loose.add(roll)
  return {
    keys,
    dice,
    checked: side?.checked,
    fault: earliest(suspect, side?.fault, firstMiscount(log, start)),
  }
}
