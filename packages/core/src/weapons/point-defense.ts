import type { Arc, Roll, Ship } from '@aerobrake/events'
import { callForCheck } from '../checks/called-check.ts'
import { spend } from '../play/effects.ts'
import type { Play } from '../play/play.ts'
import { asRolled } from '../ships/status.ts'
import { systemsOf } from '../ships/systems.ts'
import { gunnerOnWatch, pullTrigger, weaponsOnWatch } from './mounts.ts'

/** Each point weapon in the struck arc has one free shot a round at a projectile, if a gunner is there to take it. */
export function shootsDown(
  play: Play,
  ship: Ship,
  quadrants: readonly Arc[],
  speed: number,
  incoming: Roll,
): boolean {
  const gunner = gunnerOnWatch(ship)
  if (!gunner || !ship.orders.pointDefense) return false
  return weaponsOnWatch(ship).some((weapon) => {
    const item = `point:${weapon.id}`
    const covers = weapon.arc === 'turret' || quadrants.includes(asRolled(ship, weapon.arc))
    if (weapon.point === undefined || !covers || ship.spent.includes(item)) return false
    spend(play, ship, item, 'point-defense')
    pullTrigger(play, ship, weapon)
    return callForCheck(play, {
      rule: 'point-defense',
      cause: incoming.roll,
      ship,
      crew: gunner,
      skill: 'gunnery',
      fixedBonus: { source: 'point', value: weapon.point },
      dc: 10 + speed,
      systems: systemsOf(weapon),
      weapon: weapon.id,
    }).success
  })
}
