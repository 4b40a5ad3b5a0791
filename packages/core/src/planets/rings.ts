import type { Hex, Planet, Ship } from '@aerobrake/events'
import { callForPiloting } from '../checks/called-check.ts'
import { dealDamage } from '../combat/damage.ts'
import { distance } from '../hex/geometry.ts'
import { inRegion } from '../hex/regions.ts'
import type { Play } from '../play/play.ts'
import { marginOf, rollDice } from '../play/roll.ts'
import { gravityWell } from './altitude.ts'

/** Whether a planet's rings pass through a hex of space. */
export const inRings = (planet: Planet, hex: Hex): boolean =>
  planet.rings > 0 &&
  (planet.ringRegion
    ? inRegion(planet.ringRegion, hex)
    : distance(planet.position, hex) === gravityWell(planet) + 1)

/** Flying through rings is harder the faster it is done: 1d6 for each point missed, up to their density. */
export function rings(play: Play, ship: Ship): void {
  const { planet } = play.state
  if (!planet || !ship.flown || ship.layer !== 'space') return
  const hexesFlown = ship.trail.slice(-ship.flown)
  if (!hexesFlown.some((hex) => inRings(planet, hex))) return

  const check = callForPiloting(play, ship, { rule: 'ring-check', dc: 10 + planet.rings + ship.flown })
  if (check.success) return
  const count = Math.min(planet.rings, -marginOf(check))
  const debris = rollDice(play, { rule: 'ring-damage', cause: check.roll, ship, count, sides: 6 })
  dealDamage(play, ship, {
    rule: 'rings',
    cause: debris.roll,
    amount: debris.total,
    quadrant: 'forward',
    meetsThreshold: true,
  })
}
