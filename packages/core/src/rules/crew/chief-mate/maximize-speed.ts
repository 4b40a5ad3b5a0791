import { signed } from '@aerobrake/events'
import { byOwnTier, noChoice } from '../../../engine/action/choices.ts'
import { leaveEffect } from '../../../engine/action/take-action.ts'
import { roundEnd } from '../../../engine/play/effects.ts'
import { action } from '../../../engine/rule/action.ts'
import type { Rule } from '../../../engine/rule/rule.ts'
import { dcText } from '../../text.ts'
import { endEarlier } from '../help.ts'
import { onTurn } from './chief-mate.ts'

const ID = 'maximize-speed'
const DC = 20
const SPEED = 2

export const maximizeSpeed = {
  name: ID,
  actions: [
    action({
      type: ID,
      summary: `${signed(SPEED)} speed this round. Go before the pilot.`,
      ...onTurn,
      push: true,
      costsResolve: true,
      ranks: 12,
      choices: noChoice,
      check: byOwnTier(DC),
      succeed(act) {
        endEarlier(act)
        leaveEffect(act, { kind: 'handling', speed: SPEED, until: roundEnd(act.state, Number(act.critical)) })
      },
      critical: 'It lasts through the next round.',
      tell: () => 'forces the thrusters past their stops',
      worth: ({ ship }, _, { contact, hexes }) => (contact && hexes > 2 * ship.stats.speed ? 0.2 : 0),
    }),
  ],

  text: `For a Resolve Point and a check, ${dcText(DC)}, the ship has ${signed(SPEED)} speed this round, on top of any from diverted power.`,
} as const satisfies Rule
