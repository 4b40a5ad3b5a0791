import type { Rule } from '../../engine/rule/rule.ts'

export const linked = {
  name: 'linked',
  properties: [
    { key: 'linked', dice: (single) => ({ ...single, count: 2 * single.count, plus: 2 * single.plus }) },
  ],

  text: 'Two of the weapon fire as one: one check, and twice the dice.',
} as const satisfies Rule
