import type { Ship } from '@aerobrake/events'
import type { Play } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import { isAfloat } from '../../engine/ships/fleet.ts'
import { explode } from '../systems/blast.ts'
import { CREATURE_SOURCE } from './creature.ts'
import { abilityOf } from './critical-tables.ts'

function burst(play: Play, ship: Ship, cause?: number): void {
  if (!abilityOf(ship, 'deathThroes') || isAfloat(ship)) return
  const maximums = ship.stats.weapons
    .flatMap((weapon) => play.rules.weapon(weapon).dice ?? [])
    .map(({ count, sides, plus, times }) => (count * sides + plus) * times)
  explode(play, ship, cause, maximums.length > 0 ? Math.max(1, ...maximums) : undefined)
}

export const deathThroes = {
  name: 'death-throes',
  onPutOut: burst,

  source: CREATURE_SOURCE,
  text: 'With `creature.deathThroes`, it blows up when it is destroyed, for no more than its high weapon damage could deal.',
  rulings: {
    "That is its strongest weapon's maximum. With no weapon there is no cap":
      'A stat block does not print the figure',
    'A ship that it had swallowed comes out first, and is caught': 'The ship is then adjacent',
  },
} as const satisfies Rule
