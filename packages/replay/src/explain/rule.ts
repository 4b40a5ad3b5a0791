import { isCorrected, type Rulings } from '@aerobrake/core'
import { either, type Roll, rulesVersionOf } from '@aerobrake/events'
import type { Moment } from '../narration/moment.ts'
import { present } from '../narration/words.ts'

const sentences = (rulings: Rulings = {}): string[] =>
  Object.entries(rulings).map(([ruling, why]) => `${ruling}. ${why}.`)

/** The rule that a roll was made under, and the rulings that bore on it. */
export function ruleBehind({ state, rules }: Moment, { rule }: Roll): { text: string; rulings: string[] } {
  const roll = rules.rolls.get(rule)
  const text = roll?.text ?? roll?.of.text
  if (!roll || !text) {
    const named = state.houseRules.map(({ name, version }) => `${name} ${version}`)
    return {
      text: named.length
        ? `A house rule of this encounter: ${either(named)}.`
        : 'A rule that this version does not have.',
      rulings: [],
    }
  }
  // A roll with no text of its own is the whole rule's.
  const { rulings, corrections = [] } = roll.text ? { rulings: {} } : roll.of
  const earlier = corrections.filter((correction) => !isCorrected(state, correction))
  const inForce = corrections.filter((correction) => isCorrected(state, correction))
  return {
    text: [
      text,
      ...earlier.map(
        ({ before }) => `This log is played by rules version ${rulesVersionOf(state)}. ${before}`,
      ),
    ].join(' '),
    rulings: [
      ...present(roll.inForce?.(state)),
      ...[...inForce.map((correction) => correction.rulings), rulings, roll.rulings].flatMap(sentences),
    ],
  }
}
