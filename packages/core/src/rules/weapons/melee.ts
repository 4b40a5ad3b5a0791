import type { Rule } from '../../engine/rule/rule.ts'

export const MELEE_REACH = 1

export const melee = {
  name: 'melee',
  properties: [{ key: 'melee', reach: MELEE_REACH }],

  source: 'Starship Operations Manual, p. 12',
  text: 'A weapon with `range: melee` attacks AC, and reaches only the next hex. No other property extends that.',
  rulings: {
    'It keeps to its arc, makes free attacks, and can strike in a flyby':
      'It is a direct-fire weapon like any other',
  },
} as const satisfies Rule
