import { type Correction, isCorrected, type Rule } from '../../engine/rule/rule.ts'

const ID = 'damage-threshold'

const IS_LOGGED: Correction = {
  since: 2,
  before: 'The threshold works alike, but the log does not say that it stopped the damage.',
}

export const damageThreshold = {
  name: ID,
  absorbs: ({ state }, ship, { meetsThreshold, halvesThreshold }, left) =>
    meetsThreshold && left <= ship.stats.damageThreshold / (halvesThreshold ? 2 : 1)
      ? { rule: isCorrected(state, IS_LOGGED) ? ID : undefined, amount: left }
      : undefined,

  title: 'Damage Threshold',
  text: "What is left of an attack after the shields is ignored if it is at most the ship's Damage Threshold. Otherwise all of it hits the hull.",
  rulings: {
    'Damage equal to the threshold is ignored':
      'The glossary and the combat chapter disagree; this is the combat chapter',
  },
  corrections: [IS_LOGGED],
  words: { [ID]: { name: 'the Damage Threshold' } },
} as const satisfies Rule
