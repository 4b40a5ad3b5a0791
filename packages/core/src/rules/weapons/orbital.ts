import { type Size, sizeClass } from '@aerobrake/events'
import type { Rule } from '../../engine/rule/rule.ts'

/** The penalty against ships up to each size. */
const PENALTY = [
  ['medium', 4],
  ['gargantuan', 2],
] as const

const penaltyAgainst = (size: Size): number =>
  PENALTY.find(([largest]) => sizeClass(size) <= sizeClass(largest))?.[1] ?? 0

export const orbital = {
  name: 'orbital',
  properties: [{ key: 'orbital' }],
  defends: (target, { weapon }) => (weapon.orbital ? penaltyAgainst(target.stats.size) : 0),

  source: 'Starship Operations Manual, p. 15',
  text: `An \`orbital\` weapon is built for bombardment. Its attacks take ${PENALTY.map(([size, penalty]) => `-${penalty} against ships up to ${size}`).join(', and ')}.`,
  details: [
    'Bombardment is for the GM. Structures take ten times the damage, and people face a trap whose CR is the `orbital` number. The radius is 100 feet for a light weapon, 500 for a heavy, 2,500 for a capital, and a mile or more for a spinal.',
  ],
  rulings: {
    'The penalty is shown as a higher AC or TL':
      "As a modifier it would give away an unscanned ship's size, and a line has one check for ships of several sizes",
  },
} as const satisfies Rule
