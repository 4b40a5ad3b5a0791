import { isGasGiant, type Planet, type Ship, type State } from '@aerobrake/events'
import { callForCheck } from '../checks/called-check.ts'
import { effectOf } from '../play/effects.ts'
import type { Play } from '../play/play.ts'
import { ableCrew, bestAt } from '../ships/crew.ts'
import { isActive, isAfloat, isHiddenFrom, isLanded, shipsOf } from '../ships/fleet.ts'
import { inSensorRange } from '../ships/range.ts'
import { tierDc } from '../ships/tier.ts'
import { isClose } from './altitude.ts'
import { showTo } from './hiding.ts'
import { tumultAround } from './tumult.ts'

const AIR = { flying: 2, landed: 5 }

/** The DC of any check that one ship's sensors make against another. */
export const sensorDc = (state: State, ship: Ship, target: Ship): number =>
  tierDc(5, target) + target.stats.countermeasures + tumultAround(state, ship, target)

/** What its hiding place adds to the DC of finding a ship. */
function concealment(state: State, planet: Planet, target: Ship): number {
  if (isLanded(target))
    return (target.stats.aerodynamic ? 2 * planet.size : 0) + (planet.air ? AIR.landed : 0)
  const cover = effectOf(target, 'cover')
  const moon = cover?.moon === undefined ? undefined : planet.moons[cover.moon]
  const inAir = planet.air && isClose(state, target)
  return (
    (cover ? Math.floor(planet.size / 2) + planet.rings : 0) +
    (moon ? Math.floor(moon.size / 2) : 0) +
    (inAir && isGasGiant(planet) ? Math.floor(planet.size / 3) : 0) +
    (inAir ? AIR.flying : 0)
  )
}

/** Each ship makes one free sweep for each enemy that is hidden from its side. */
export function sensorSweeps(play: Play, ship: Ship): void {
  const { state } = play
  if (!state.planet || !isActive(ship) || !ship.stats.sensors) return
  const crew = bestAt('computers', ableCrew(ship))
  if (!crew) return
  for (const target of shipsOf(state)) {
    if (!isAfloat(target) || !isHiddenFrom(ship.side, target)) continue
    const sweep = callForCheck(play, {
      rule: 'sensor-sweep',
      ship,
      crew,
      skill: 'computers',
      dc: sensorDc(state, ship, target) + concealment(state, state.planet, target),
      systems: ['sensors'],
      usesSensors: true,
      target,
      // It is rolled even so, or the lack of a roll would tell the side how far off the ship is.
      doomed: inSensorRange(ship, target) ? undefined : 'out of sensor range',
    })
    if (sweep.success) showTo(play, ship.side, target, sweep.roll)
  }
}
