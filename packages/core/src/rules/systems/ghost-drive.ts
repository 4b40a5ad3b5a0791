import { shipName, signed } from '@aerobrake/events'
import { byOwnTier, noChoice } from '../../engine/action/choices.ts'
import { beginEffect, endEffects } from '../../engine/play/effects.ts'
import { refusal } from '../../engine/refusal.ts'
import { action } from '../../engine/rule/action.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import { isUnder } from '../../engine/ships/effects.ts'
import { manual } from '../defences/sources.ts'
import { dcText } from '../text.ts'
import { fitted } from './fitted.ts'

const ID = 'ghost-drive'
const DC = 10
const HANDLING = { speed: -2, turnDistance: 1, noFreeAttacks: true }

export const ghostDrive = {
  name: ID,
  actions: [
    action({
      type: ID,
      summary: 'Slow down, and neither provoke nor make free attacks.',
      role: 'science-officer',
      needs: fitted('ghostDrive', 'a ghost drive'),
      barred: ({ state, ship }) =>
        isUnder(ship, ID)
          ? refusal('already-used', `${shipName(state, ship.id)}'s ghost drive is already on.`)
          : undefined,
      choices: noChoice,
      check: byOwnTier(DC),
      succeed: ({ play, ship, cause }) =>
        beginEffect(play, ship, { kind: 'handling', rule: ID, cause, ...HANDLING }),
      tell: () => 'starts the ghost drive',
    }),
    action({
      type: 'stop-ghost-drive',
      summary: 'Turn the ghost drive off before the helm phase.',
      role: 'none',
      acts: 'in-engineering',
      free: true,
      needs: { what: 'a ghost drive that is on', has: ({ ship }) => isUnder(ship, ID) },
      choices: noChoice,
      succeed: ({ play, ship }) => endEffects(play, ship, ({ rule }) => rule === ID),
      tell: () => 'turns off the ghost drive',
    }),
  ],
  traits: { needsPower: true },

  source: manual(25),
  text: `With \`ghostDrive\`, Computers, ${dcText(DC)}, gives ${HANDLING.speed} speed and ${signed(HANDLING.turnDistance)} turn distance, and the ship neither provokes nor makes free attacks. It lasts until \`stop-ghost-drive\`.`,
  rulings: {
    'Anybody may turn it off in the engineering phase, for no action':
      'The book turns it off as a helm phase starts, and names no action',
  },
} as const satisfies Rule
