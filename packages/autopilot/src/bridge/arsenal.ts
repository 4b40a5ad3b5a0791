import { averageDamage } from '@aerobrake/core'
import type { Ship, Weapon } from '@aerobrake/events'
import type { Foe } from './bridge.ts'

/** What scrambling a system is worth, as damage. */
const EMP_WORTH = 3

/** What a hit is worth, as damage. */
export const hitWorth = (weapon: Weapon): number => (weapon.emp ? EMP_WORTH : averageDamage(weapon))

/** The AC or TL to hit. Until a scan tells, the enemy is taken to be as hard to hit as the ship itself. */
export function defenseAgainst(weapon: Weapon, ship: Ship, foe: Foe): number {
  const { ac, tl } = foe.defenses ?? ship.stats
  return weapon.tracking ? tl : ac
}

/** From 1 to 2: a wounded enemy is worth finishing. */
export const appeal = ({ defenses }: Foe): number => (defenses ? 2 - defenses.hull / defenses.maxHull : 1)

/** The damage of a usual hit at the ship's tier, which is what an unscanned enemy is taken to deal. */
export const usualHit = ({ stats }: Ship): number => 4 + 2 * stats.tier
