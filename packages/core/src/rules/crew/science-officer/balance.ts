import { ARCS, type CommandOf, evenShields, type Ship, totalShields } from '@aerobrake/events'
import { byOwnTier } from '../../../engine/action/choices.ts'
import { refusal } from '../../../engine/refusal.ts'
import { action } from '../../../engine/rule/action.ts'
import type { Rule } from '../../../engine/rule/rule.ts'
import { dcText } from '../../text.ts'

const ID = 'balance'
const DC = 10
const LEAST_PERCENT = 10

const floorOf = ({ shields }: Ship): number => Math.floor((totalShields(shields) * LEAST_PERCENT) / 100)

function balanced({ shields }: Ship, { from, to, points }: CommandOf<typeof ID>) {
  return from && to && points
    ? { ...shields, [from]: shields[from] - points, [to]: shields[to] + points }
    : evenShields(totalShields(shields))
}

export const balance = {
  name: ID,
  actions: [
    action({
      type: ID,
      summary: 'Move Shield Points between quadrants, or share them evenly.',
      role: 'science-officer',
      choices: ({ ship }, who) => [
        who,
        ...ARCS.flatMap((from) => {
          const points = ship.shields[from] - floorOf(ship)
          return points > 0 ? ARCS.map((to) => ({ ...who, from, to, points })) : []
        }),
      ],
      refuse({ ship }, command) {
        const { from, to, points } = command
        if (!from && !to && !points) return undefined
        if (!from || !to || !points || from === to)
          return refusal(
            'illegal-choice',
            'Give "from", a different "to" and "points", or none of them to share evenly.',
          )
        const after = balanced(ship, command)
        const thin = ARCS.find((arc) => after[arc] < floorOf(ship))
        return (
          thin &&
          refusal(
            'illegal-choice',
            `Each quadrant must be left ${floorOf(ship)} SP or more, and the ${thin} would not be.`,
          )
        )
      },
      check: byOwnTier(DC),
      succeed: ({ play, ship, rule, cause, command }) =>
        play.emit({
          type: 'ship-changed',
          rule,
          cause,
          ship: ship.id,
          set: { shields: balanced(ship, command) },
        }),
      points: (_, { points }) => points,
      tell: () => 'balances the shields',
    }),
  ],

  text: `Computers, ${dcText(DC)}, moves Shield Points between quadrants, leaving each at least ${LEAST_PERCENT}% of the total. With no fields it shares them evenly, the remainder forward.`,
} as const satisfies Rule
