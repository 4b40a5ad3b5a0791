import { type Ship, shipName } from '@aerobrake/events'
import { eachEnemy, whyNotEnemy } from '../../engine/action/choices.ts'
import { beginEffect, endEffect, roundEnd } from '../../engine/play/effects.ts'
import { refusal } from '../../engine/refusal.ts'
import { action } from '../../engine/rule/action.ts'
import type { Play } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import { isUnder, markOf } from '../../engine/ships/effects.ts'
import { shipOf } from '../../engine/ships/fleet.ts'
import { open } from '../crew/open/open-actions.ts'
import { mostBoarders, send, whyNotSend, withSizes } from './parties.ts'

const ID = 'board-by-ram'

/** Gives a ship whose ram has damaged a hull its chance to board. */
export function openBreach(play: Play, ship: Ship, target: Ship, cause: number): void {
  if (mostBoarders(ship) > 0)
    beginEffect(play, ship, { kind: 'mark', rule: ID, cause, until: roundEnd(play.state), target: target.id })
}

export const boardByRam = {
  name: ID,
  actions: [
    action({
      type: ID,
      summary: 'Send a boarding party through the hole that your ram made.',
      ...open({ what: 'a ram that damaged a hull this round', has: ({ ship }) => isUnder(ship, ID) }),
      acts: 'in-gunnery',
      choices: (actor, who) => eachEnemy(actor, who).flatMap((command) => withSizes(actor.ship, command)),
      refuse: (actor, command) =>
        whyNotEnemy(actor, command) ??
        (markOf(actor.ship, ID, command.target)
          ? whyNotSend(actor, command.boarders)
          : refusal(
              'illegal-target',
              `No ram has damaged ${shipName(actor.state, command.target)}'s hull this round.`,
            )),
      succeed({ play, state, ship, command: { target, boarders } }) {
        endEffect(play, ship, markOf(ship, ID))
        send(play, ship, shipOf(state, target), undefined, boarders)
      },
      tell: () => 'sends boarders through the breach',
      worth: () => 2,
    }),
  ],

  source: 'Starship Operations Manual, p. 40',
  text: "After a ram that damaged the target's hull, an open action in that round's gunnery phase sends one party, with no check.",
  words: {
    [ID]: { mark: ({ ship, target }) => `${ship} may board ${target} in this round's gunnery phase` },
  },
} as const satisfies Rule
