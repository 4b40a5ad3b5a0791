import { shipStatus } from '@aerobrake/core'
import { ARCS, type Ship, type State, type Weapon } from '@aerobrake/events'

/** Whether any system may be worse than nominal. */
export const isDamaged = ({ conditions, effects }: Ship): boolean =>
  Object.values(conditions).some((condition) => condition !== 'nominal') ||
  effects.some(({ kind }) => kind === 'overlay' || kind === 'scramble')

/** The weapons that are neither out of shots nor wrecked. */
export function usableWeapons(state: State, ship: Ship): Weapon[] {
  const loaded = ship.stats.weapons.filter(
    ({ id, limitedFire }) => limitedFire === undefined || (ship.counters[`shots:${id}`] ?? 0) < limitedFire,
  )
  if (!isDamaged(ship)) return loaded
  const { weapons } = shipStatus(state, ship.id)
  return loaded.filter(({ arc }) =>
    (arc === 'turret' ? ARCS : [arc]).every((each) => weapons[each] !== 'wrecked'),
  )
}
