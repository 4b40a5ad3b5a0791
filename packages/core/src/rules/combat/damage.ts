import type { Rule } from '../../engine/rule/rule.ts'

export const damage = {
  name: 'damage',

  text: "The struck quadrant's shields absorb damage point for point, and the rest goes on to the hull. At 0 Hull Points or fewer a ship is disabled: it cannot act, and it can still be hit. Below minus its maximum Hull Points it is destroyed.",
  details: [
    'Damage that is a multiple of a tier is rounded down once for each source in a round, and is at least 1 if it is above zero. Tiers 1/4, 1/3 and 1/2 are exact fractions. All damage but that of the gunnery phase lands at once.',
  ],
  rulings: {
    'The book destroys a ship whose damage exceeds twice its Hull Points. That is its total damage, and not that of one hit':
      'Hull Points go on falling below 0',
  },
} as const satisfies Rule
