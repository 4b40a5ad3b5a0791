import type { Ship } from '@aerobrake/events'
import { dealDamage } from '../combat/damage.ts'
import type { Origin, Play } from '../play/play.ts'

/** Damage that passes the shields, but that physical DR resists. */
export function damageLessDR(play: Play, ship: Ship, amount: number, origin: Origin): void {
  const { physicalDR } = ship
  dealDamage(play, ship, {
    ...origin,
    amount: Math.max(0, amount - physicalDR),
    working: physicalDR ? `${amount} - DR ${physicalDR}` : undefined,
  })
}
