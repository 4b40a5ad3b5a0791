import type { Command } from '@aerobrake/events'
import type { Rule } from '../../engine/rule/rule.ts'

const ID = 'grant' satisfies Command['type']

export const grants = {
  name: ID,
  traits: { stacks: true },

  text: "The GM's `grant` gives a modifier, or a reroll of a failure, to the next check that it fits.",
  rulings: { 'Grants add up': 'Each stands for a different feature or item' },
  words: { [ID]: { origin: () => 'granted by the GM' } },
} as const satisfies Rule
