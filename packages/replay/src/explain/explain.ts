import type { Log, Phase, Roll } from '@aerobrake/events'
import { basisOf, type ProofOptions } from '../audit/basis.ts'
import { stillInPlay } from '../history/rewinds.ts'
import { stateAfter } from '../history/timeline.ts'
import { type Moment, playThrough } from '../narration/moment.ts'
import { rollText, targetNumber } from '../narration/rolls.ts'
import { causesOf, consequencesOf, type Link } from './chain.ts'
import { chanceOf } from './chance.ts'
import { type Proof, prove } from './proof.ts'
import { findRoll, noSuchRoll } from './rolls.ts'
import { ruleBehind } from './rule.ts'
import { type SourcedModifier, sourceOf } from './sources.ts'
import { type SeenCause, seenCauses } from './unseen.ts'
import { whyRolled } from './why.ts'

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
  readonly proof: Proof
}

/**
 * Explains a roll from the log alone. It audits the log, and says which parts of the roll were checked.
 * A frozen log, such as an encounter's, is audited once for all its rolls.
 * Throws an {@link AerobrakeError} if the log shows no such roll.
 */
export function explain(log: Log, number: number, options: ProofOptions = {}): Explanation {
  const basis = basisOf(log, options)
  const { rules } = basis
  const found = findRoll(log, number)
  const seen = seenCauses(rules, log)
  let told: ReturnType<typeof atMoment> | undefined
  if (found) {
    playThrough(rules, stateAfter(log, found.index), found.entry, (moment, event) => {
      if (event === found.roll) told = atMoment(moment, found.roll, seen)
    })
  }
  if (!found || !told) throw noSuchRoll(log, number)
  return {
    roll: found.roll,
    entry: found.entry.n,
    ...told,
    causes: causesOf(rules, log, found, seen),
    consequences: consequencesOf(rules, log, found, seen),
    rewound: !stillInPlay(log)[found.index],
    proof: prove(log, basis, found),
  }
}

function atMoment(moment: Moment, roll: Roll, seen: SeenCause) {
  const { state } = moment
  const { dc, chance } = roll
  return {
    round: state.round,
    phase: state.phase,
    text: rollText(moment, roll),
    why: whyRolled(moment, roll, seen),
    rule: ruleBehind(moment, roll),
    modifiers: roll.modifiers.map((modifier) => sourceOf(moment, roll, modifier, seen)),
    needed:
      dc !== undefined ? targetNumber(moment, roll) : chance !== undefined ? `${chance} or under` : undefined,
    chance: chanceOf(roll),
  }
}
