import type { Rule } from '../../engine/rule/rule.ts'

const ID = 'burrowing'

export const burrowing = {
  name: ID,
  properties: [
    {
      key: ID,
      increments: 1,
      shapes: (blow) => ({ ...blow, pierces: Math.floor(blow.amount / 2), halvesThreshold: true }),
    },
  ],

  source: 'Pact Worlds, p. 153',
  text: "A `burrowing` weapon reaches one range increment. Half its damage, rounded down, goes past the shields, and the target's Damage Threshold is halved.",
  rulings: {
    'The threshold rounds down, and is tested on all that passes the shields': 'It is one attack',
  },
} as const satisfies Rule
