import { chanceToReach } from '@aerobrake/core'
import type { Log, Phase, Roll } from '@aerobrake/events'
import { DiceProof, type Standing } from '../audit/dice.ts'
import { asFinding, earliest, type Finding } from '../audit/finding.ts'
import { type Footing, footingOf, type ProofOptions } from '../audit/footing.ts'
import { followKeys } from '../audit/keys.ts'
import { rederive } from '../audit/rederive.ts'
import { textOf } from '../narration/line.ts'
import { defenseName, tellRoll } from '../narration/rolls.ts'
import { crewTitle, playThrough, type Scene, shipName } from '../narration/scene.ts'
import { stillInPlay } from '../rewinds.ts'
import { stateAfter } from '../timeline.ts'
import { hexName, layerName, present, spaced } from '../words.ts'
import { causesOf, consequencesOf, type Link } from './chain.ts'
import { whyCritical } from './criticals.ts'
import { type Found, findRoll, noSuchRoll } from './rolls.ts'
import { lookUp } from './rulebook.ts'
import { type SourcedModifier, sourceOf } from './sources.ts'
import { type SeenCause, seenCauses } from './unseen.ts'

/** All that there is to say about one roll. */
export interface Explanation {
  /** The event, as it was logged. */
  readonly roll: Roll
  readonly entry: number
  readonly round: number
  readonly phase: Phase
  /** The roll as a sentence. */
  readonly text: string
  /** What called for it. */
  readonly why: string
  /** The rolls that led to it, from the first. */
  readonly causes: readonly Link[]
  readonly rule: { readonly text: string; readonly rulings: readonly string[] }
  readonly modifiers: readonly SourcedModifier[]
  /** What it had to reach or stay under, such as `DC 23` or `50 or under`. */
  readonly needed?: string
  /** The chance that it had, from 0 to 1. Where two dice were rolled for one check, it is the check's. */
  readonly chance?: number
  readonly consequences: readonly Link[]
  /** A rewind has taken it out of play. */
  readonly rewound: boolean
  readonly proof: {
    readonly dice: Standing
    /** Its entry was run again from the state before it, and gave the same events. */
    readonly rederived: boolean
    /** What stood in the way of either proof. */
    readonly findings: readonly Finding[]
  }
}

/**
 * Explains a roll from the log alone. It proves this roll and its entry: the entries before are `audit`'s to prove.
 * Throws an {@link AerobrakeError} if the log shows no such roll.
 */
export function explain(log: Log, number: number, options: ProofOptions = {}): Explanation {
  const footing = footingOf(log, options)
  const found = findRoll(log, number)
  const seen = seenCauses(log)
  let told: ReturnType<typeof inScene> | undefined
  if (found) {
    playThrough(stateAfter(log, found.index), found.entry, (scene, event) => {
      if (event === found.roll) told = inScene(scene, found.roll, seen)
    })
  }
  if (!found || !told) throw noSuchRoll(log, number)
  return {
    roll: found.roll,
    entry: found.entry.n,
    ...told,
    causes: causesOf(log, found, seen),
    consequences: consequencesOf(log, found, seen),
    rewound: !stillInPlay(log)[found.index],
    proof: prove(log, footing, found),
  }
}

function inScene(scene: Scene, roll: Roll, seen: SeenCause) {
  const { state } = scene
  const { dc, chance } = roll
  return {
    round: state.round,
    phase: state.phase,
    text: textOf(tellRoll(scene, roll, false)?.parts ?? []),
    why: whyCritical(scene, roll) ?? whyRolled(scene, roll, seen),
    rule: lookUp(state, roll),
    modifiers: roll.modifiers.map((modifier) => sourceOf(state, roll, modifier, seen)),
    needed:
      dc !== undefined
        ? `${defenseName(state, roll)} ${dc}`
        : chance !== undefined
          ? `${chance} or under`
          : undefined,
    chance: chanceOf(roll),
  }
}

function whyRolled(
  { state, command }: Scene,
  { ship, crew, where, cause, rule }: Roll,
  seen: SeenCause,
): string {
  const name = shipName(state, ship)
  if (where) {
    const hazard = state.atmosphere?.hazards.find(({ id }) => id === where.hazard)
    const kind = present(hazard?.severity, hazard && spaced(hazard.kind)).join(' ')
    return `${name} was at ${hexName(where.position)} in ${layerName(where.layer)}, inside the hazard "${where.hazard}"${kind && ` (${kind})`}.`
  }
  if (cause !== undefined)
    return `It followed from ${seen(cause) ? `roll ${seen(cause)}` : 'a roll that this side may not see'}.`
  const deed = state.ships[ship ?? '']?.deeds.at(-1)
  if (rule === 'gunnery' && state.phase === 'helm')
    return `An enemy crossed ${name}'s hex, which gave it a free attack.`
  if (
    deed &&
    deed.crew === crew &&
    (deed.rule === rule || (deed.rule === command.type && deed.rule !== 'fly' && deed.rule !== 'pass'))
  )
    return `${crewTitle(state, ship, crew)} took the action ${spaced(deed.rule)}${deed.rule === command.type ? '' : ', by standing order'}.`
  if (ship === undefined) return 'The scenario left it to the dice.'
  return state.ships[ship]
    ? `The order of play called for it, at the step "${state.step}".`
    : `${name} fired on this side.`
}

function chanceOf({
  faces,
  sides,
  modifiers,
  dc,
  chance,
  skill,
  keep,
  success,
  automatic,
  veiled,
}: Roll): number | undefined {
  if (veiled || success === undefined || faces.length > 1) return undefined
  if (faces.length === 0 || (automatic && skill !== 'reflex')) return Number(success)
  const bonus = modifiers.reduce((sum, { value }) => sum + value, 0)
  const share = (winning: number) => Math.min(sides, Math.max(0, winning)) / sides
  if (dc === undefined) return share((chance ?? 0) - bonus)
  if (sides !== 20) return share(sides + 1 - dc + bonus)
  // On a save, a 1 always fails and a 20 always succeeds.
  return chanceToReach(skill === 'reflex' ? Math.min(20, Math.max(2, dc - bonus)) + bonus : dc, bonus, keep)
}

function prove(
  log: Log,
  { start, seeded, knowsDice, houseRules, findings }: Footing,
  { roll, entry, index }: Found,
): Explanation['proof'] {
  if (!knowsDice) return { dice: 'unchecked', rederived: false, findings }
  const before = stateAfter(log, index)
  const keys = followKeys(log, start, seeded, before.dice.revealed - start.dice.revealed + 1)
  const dice = new DiceProof(start, keys, seeded).follow(log, roll)
  const wrong = houseRules && rederive(log, before, [entry], houseRules)
  const fault = earliest(keys.fault, dice.fault, wrong)
  return {
    dice: dice.standing,
    rederived: houseRules !== undefined && !wrong,
    findings: fault ? [asFinding(fault), ...findings] : findings,
  }
}
