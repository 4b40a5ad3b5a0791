import { type Ship, shipName } from '@aerobrake/events'
import { leaveEffect } from '../../engine/action/take-action.ts'
import { endEffect } from '../../engine/play/effects.ts'
import { refusal } from '../../engine/refusal.ts'
import { action } from '../../engine/rule/action.ts'
import type { Play } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import { markOf } from '../../engine/ships/effects.ts'
import { open } from '../crew/open/open-actions.ts'
import { BOARDED, INFECTED, targetsOf } from './parties.ts'

const ID = 'subdue-boarding-party'

const attackersOf = (ship: Ship): string[] => targetsOf(ship, BOARDED, INFECTED)

/** What the action adds against one of an attacker's parties. If it named that attacker, this uses it up. */
export function subdue(play: Play, ship: Ship, attacker: Ship): number {
  const named = markOf(ship, ID, attacker.id)
  const { target, value = 0 } = markOf(ship, ID) ?? {}
  endEffect(play, ship, named)
  return named || !target ? value : 0
}

export const subdueBoardingParty = {
  name: ID,
  actions: [
    action({
      type: ID,
      summary: 'Add your key ability against one boarding attack, or half against all.',
      ...open({ what: 'boarders to subdue', has: ({ ship }) => attackersOf(ship).length > 0 }),
      choices: ({ ship }, who) => [...attackersOf(ship).map((party) => ({ ...who, party })), who],
      refuse: ({ state, ship }, { party: target }) =>
        target === undefined || attackersOf(ship).includes(target)
          ? undefined
          : refusal(
              'illegal-target',
              `${shipName(state, target)} has no party aboard ${shipName(state, ship.id)}.`,
            ),
      succeed(act) {
        const { party: target } = act.command
        const { keyAbility = 0 } = act.crew
        leaveEffect(act, { kind: 'mark', target, value: target ? keyAbility : Math.floor(keyAbility / 2) })
      },
      tell: () => 'rallies the defenders',
      worth: ({ crew }, { party }) => (party ? 0.15 * (crew.keyAbility ?? 0) : 0),
    }),
  ],

  source: 'Starship Operations Manual, p. 40',
  text: "An open action. The member's `keyAbility` is added to Boarding Resistance against the first attack this round by boarders from the ship that `party` names. With none named, half of it is added against every attack.",
  words: {
    [ID]: {
      mark: ({ ship, target }, mark) =>
        `${ship} has +${mark.value} Boarding Resistance against ${mark.target ? `${target}'s next attack` : 'every attack this round'}`,
    },
  },
} as const satisfies Rule
