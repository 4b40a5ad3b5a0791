import { shipName } from '@aerobrake/events'
import { noChoice } from '../../engine/action/choices.ts'
import { setStatus } from '../../engine/damage/damage.ts'
import { beginEffect, endEffect } from '../../engine/play/effects.ts'
import { refusal } from '../../engine/refusal.ts'
import { action } from '../../engine/rule/action.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import { markOf } from '../../engine/ships/effects.ts'
import { isAfloat } from '../../engine/ships/fleet.ts'
import { manual } from '../defences/sources.ts'
import { explode } from './blast.ts'
import { fitted } from './fitted.ts'

const AUTO = 'autodestruct'
const SELF = 'self-destruct'
const LEAST_DELAY = 1

export const autodestruct = {
  name: AUTO,
  diesAtZero: ({ stats, hull }) => stats.autodestruct === true && hull <= 0,
  onPutOut(play, ship, cause) {
    if (ship.stats.autodestruct && !isAfloat(ship)) explode(play, ship, cause)
  },

  source: manual(27),
  text: 'A ship with `autodestruct` is destroyed at 0 Hull Points, in a blast.',
} as const satisfies Rule

export const selfDestruct = {
  name: SELF,
  actions: [
    action({
      type: SELF,
      summary: 'Blow up the ship as the next round ends. It cannot be called off.',
      role: 'none',
      acts: 'any-time',
      free: true,
      needs: fitted('selfDestruct', 'a self-destruct system'),
      barred: ({ state, ship }) =>
        markOf(ship, SELF) &&
        refusal('already-used', `${shipName(state, ship.id)} is already set to blow up.`),
      choices: noChoice,
      succeed: ({ play, state, ship, command: { rounds = LEAST_DELAY } }) =>
        beginEffect(play, ship, { kind: 'mark', rule: SELF, round: state.round + rounds }),
      tell: () => 'sets the self-destruct',
    }),
  ],
  systems: [
    {
      key: 'selfDestruct',
      step: 'round-end',
      affect(play, ship) {
        const fuse = markOf(ship, SELF)
        if (fuse?.round !== play.state.round) return
        endEffect(play, ship, fuse)
        if (ship.hull > 0) play.emit({ type: 'ship-changed', rule: SELF, ship: ship.id, set: { hull: 0 } })
        setStatus(play, ship, 'destroyed', { rule: SELF })
        if (!ship.stats.autodestruct) explode(play, ship)
      },
    },
  ],
  facts(ship) {
    const fuse = markOf(ship, SELF)
    return fuse ? [`Blows up as round ${fuse.round} ends`] : []
  },

  title: 'Self-destruct',
  source: 'Core Rulebook, p. 300',
  text: `Anybody aboard a ship with \`selfDestruct\` may set it to blow up, in a blast. \`rounds\` is the delay, which is ${LEAST_DELAY} if left out.`,
  rulings: {
    'It costs no action, and goes off as a round ends, even on a disabled ship':
      'The book gives only the delay',
  },
  words: {
    [SELF]: {
      fate: 'blows itself up',
      unlisted: true,
      mark: ({ ship }, { round }) => `${ship} will blow up as round ${round} ends`,
    },
  },
} as const satisfies Rule
