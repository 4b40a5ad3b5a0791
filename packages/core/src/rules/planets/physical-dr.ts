import type { Ship } from '@aerobrake/events'
import { dealDamage } from '../../engine/damage/damage.ts'
import { LOGGED } from '../../engine/play/logged-text.ts'
import type { Origin, Play } from '../../engine/rule/play.ts'

/** Damage that passes the shields, but that physical DR resists. */
export function damageLessDR(play: Play, ship: Ship, amount: number, origin: Origin): void {
  const { physicalDR } = ship
  dealDamage(play, ship, {
    ...origin,
    amount: Math.max(0, amount - physicalDR),
    working: physicalDR ? LOGGED.lessDR(amount, physicalDR) : undefined,
  })
}
