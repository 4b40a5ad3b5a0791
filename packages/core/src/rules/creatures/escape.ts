import type { Ship, State } from '@aerobrake/events'
import { noChoice } from '../../engine/action/choices.ts'
import { action } from '../../engine/rule/action.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import { comeOut } from '../carriers/come-out.ts'
import { hexName } from '../text.ts'
import { CREATURE_SOURCE } from './creature.ts'
import { slackOf } from './critical-tables.ts'
import { hasHole } from './fire-inside.ts'
import { endHold, gripOn } from './hold.ts'
import { bellyAround, isSwallowed } from './swallow.ts'

const ID = 'escape'

function dcFor(state: State, ship: Ship): number {
  const belly = bellyAround(state, ship)
  if (belly) return hasHole(belly.of) ? belly.holeDc : belly.dc
  const holder = state.ships[gripOn(ship)?.target ?? '']
  return holder?.stats.creature?.hold ? holder.stats.creature.hold.dc + slackOf(holder) : 0
}

export const escaping = {
  name: ID,
  actions: [
    action({
      type: ID,
      summary: "Break out of a creature's hold or its belly, in place of the ship's move.",
      role: 'pilot',
      wholeMove: true,
      needs: {
        what: 'a creature to escape from',
        has: ({ ship }) => isSwallowed(ship) || gripOn(ship) !== undefined,
      },
      choices: noChoice,
      check: ({ state, ship }) => ({ dc: dcFor(state, ship) }),
      succeed(act) {
        const { play, state, ship, cause } = act
        const creature = state.ships[ship.inside ?? '']
        if (creature) comeOut(play, ship, creature, act)
        else endHold(play, ship, cause)
      },
      tell: () => 'tries to escape the creature',
    }),
  ],

  title: 'Escaping a creature',
  source: CREATURE_SOURCE,
  text: 'Piloting against the `dc` of `creature.hold` frees a held ship. From inside, it is against the `dc` of `creature.swallow`, or its `holeDc` once there is a hole.',
  rulings: {
    "It is the ship's whole turn": "Escaping is the pilot's action, and so is flying",
    'A swallowed ship comes out in a free adjacent hex': 'It has to be somewhere',
  },
  rolls: { [ID]: { secrecy: { dc: 'never' } } },
  words: { [ID]: { move: (_, { position }) => `bursts out, at ${hexName(position)}` } },
} as const satisfies Rule
