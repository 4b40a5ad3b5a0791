import { counted, type Ship } from '@aerobrake/events'
import { dealDamage } from '../combat/damage.ts'
import type { Play } from '../play/play.ts'
import { tierOf, timesTier } from '../ships/tier.ts'
import { hazardAt } from './hazards.ts'

/** Each hex of damaging air that the ship entered costs its tier in Hull Points, past shields. */
export function damagingAir(play: Play, ship: Ship): void {
  const entered = ship.trail.slice(1)
  const hexes = entered.filter((position) =>
    hazardAt(play.state, 'damaging', { position, layer: ship.layer }),
  ).length
  if (hexes === 0) return
  dealDamage(play, ship, {
    rule: 'damaging',
    amount: timesTier(ship, hexes),
    working: `${counted(hexes, 'hex', 'hexes')} x ${tierOf(ship)}`,
  })
}
