import { CRITICAL_ROWS, shipName } from '@aerobrake/events'
import { leaveEffect } from '../../engine/action/take-action.ts'
import { systemName } from '../../engine/play/systems.ts'
import { refusal } from '../../engine/refusal.ts'
import { action } from '../../engine/rule/action.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import { isUnder, markOf } from '../../engine/ships/effects.ts'
import { open } from '../crew/open/open-actions.ts'
import { PARTY, targetsOf } from './parties.ts'

const ID = 'lead-boarding-party'

export const leadBoardingParty = {
  name: ID,
  actions: [
    action({
      type: ID,
      summary: "Add your key ability to a party's attack, and choose the system it damages.",
      ...open({ what: 'a party aboard an enemy', has: ({ ship }) => isUnder(ship, PARTY) }),
      choices: ({ ship }, who) =>
        targetsOf(ship, PARTY).flatMap((target) =>
          CRITICAL_ROWS.map((system) => ({ ...who, target, system })),
        ),
      refuse: ({ state, ship }, { target }) =>
        markOf(ship, PARTY, target)
          ? undefined
          : refusal(
              'illegal-target',
              `${shipName(state, ship.id)} has no party aboard ${shipName(state, target)}.`,
            ),
      critical: 'The party scores one more random critical.',
      succeed(act) {
        const { id: crew, keyAbility: value } = act.crew
        leaveEffect(act, {
          kind: 'mark',
          crew,
          value,
          target: act.command.target,
          system: act.command.system,
        })
      },
      tell: ({ target }, { system }) => `leads the boarders against ${target}'s ${systemName(system)}`,
      worth: ({ crew }, { system }) => (system === 'weapons' ? 0.1 * (crew.keyAbility ?? 0) : 0),
    }),
  ],

  source: 'Starship Operations Manual, p. 40',
  text: "An open action. The member's `keyAbility` is added to one party's attack this round, and its critical strikes the chosen `system`.",
  rulings: {
    "It is the ship's first party aboard the target, and the leader stays at their post":
      'Parties can merge, and the action costs only this round',
    "The attack's natural 20 is its critical success": 'It has no check of its own',
  },
  words: { [ID]: { origin: ({ crew }) => `${crew}'s key ability modifier` } },
} as const satisfies Rule
