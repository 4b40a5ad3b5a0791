import { capital, type Ship, type System } from '@aerobrake/events'
import { beginEffect, roundEnd } from '../../engine/play/effects.ts'
import { rollDice } from '../../engine/play/roll.ts'
import type { Critical } from '../../engine/rule/damage.ts'
import type { Play } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import { ableCrew } from '../../engine/ships/crew.ts'
import { markOf } from '../../engine/ships/effects.ts'
import { isActive } from '../../engine/ships/fleet.ts'
import { CREATURE_SOURCE } from './creature.ts'
import { entryFor } from './critical-tables.ts'

const ID = 'daze'
const LOST = 'dazed-action'
const CHANCE = 25

function stun(play: Play, ship: Ship, system: System, { cause }: Critical): void {
  if (entryFor(ship, system)?.effect === ID)
    beginEffect(play, ship, { kind: 'mark', rule: ID, cause, until: roundEnd(play.state, 1) })
}

function reel(play: Play, ship: Ship): void {
  if (!markOf(ship, ID) || !isActive(ship)) return
  for (const { id: crew } of ableCrew(ship)) {
    const { success, roll } = rollDice(play, { rule: LOST, ship, crew, sides: 100, chance: CHANCE })
    // It has no role, so that no rule takes it for the pilot's move.
    if (success)
      play.emit({
        type: 'acted',
        rule: LOST,
        cause: roll,
        ship: ship.id,
        crew,
        role: 'none',
        phase: play.state.phase,
      })
  }
}

export const daze = {
  name: ID,
  steps: [{ step: 'engineering', affect: reel }],
  onCritical: stun,

  source: CREATURE_SOURCE,
  text: `After a critical on a row with \`effect: daze\`, each action of the next round fails ${CHANCE}% of the time.`,
  rulings: {
    'An action that fails is spent, and a pilot who has lost theirs may still fly':
      'The creature does not stop dead',
    'Each is rolled for as the round starts': 'The odds shown for an action are then its true ones',
  },
  rolls: {
    [LOST]: {
      sides: 100,
      tell: ({ ship, crew }) => `${ship} is dazed, and loses the action of ${crew}`,
      tellFailure: ({ ship, crew }) => `${capital(crew)} of ${ship} shakes off the daze`,
    },
  },
  words: { [ID]: { mark: ({ ship }) => `${ship} will be dazed next round` }, [LOST]: { unlisted: true } },
} as const satisfies Rule
