import { byOwnTier, noChoice } from '../../../engine/action/choices.ts'
import { leaveEffect } from '../../../engine/action/take-action.ts'
import { roundEnd } from '../../../engine/play/effects.ts'
import { type Act, action } from '../../../engine/rule/action.ts'
import type { Rule } from '../../../engine/rule/rule.ts'
import { clumsinessOf, shiftManeuverability } from '../../combat/maneuverability.ts'
import { dcText } from '../../text.ts'
import { BACKFIRE, backfires, onTurn } from './chief-mate.ts'

const ID = 'hard-turn'
const DC = 10

const shift = ({ play, state, ship, rule, cause }: Act<unknown>, steps: number): void =>
  shiftManeuverability(play, ship, steps, { rule, cause, until: roundEnd(state) })

export const hardTurn = {
  name: ID,
  actions: [
    action({
      type: ID,
      summary: "One of this round's turns may come a hex sooner.",
      ...onTurn,
      push: true,
      choices: noChoice,
      check: byOwnTier(DC),
      succeed(act) {
        if (act.critical) shift(act, -1)
        else if (clumsinessOf(act.ship) > 0) leaveEffect(act, { kind: 'handling', tightTurn: true })
      },
      fail(act) {
        if (backfires(act)) shift(act, 1)
      },
      critical: 'The ship is a step more maneuverable for the round instead.',
      tell: () => 'hauls the ship into a hard turn',
      worth: ({ ship }, _, { contact }) => (contact && clumsinessOf(ship) > 0 ? 0.1 : 0),
    }),
  ],

  text: `A check, ${dcText(DC)}, lets one turn of this round's move come a hex sooner, unless maneuverability is perfect. Failing by ${BACKFIRE} makes the ship a step less maneuverable for the round.`,
  rulings: {
    'A step of maneuverability is 1 of turn distance and 1 of Piloting, from perfect to clumsy':
      'That is the difference between neighbouring rows of the table',
  },
} as const satisfies Rule
