import { firstOf, type Rulebook } from '@aerobrake/core'
import type { Ship, Weapon } from '@aerobrake/events'
import type { Bridge, Foe } from './bridge.ts'

/** What a hit is worth, as damage. */
export function hitWorth(rules: Rulebook, weapon: Weapon): number {
  const { hooks, meanDamage } = rules.weapon(weapon)
  return firstOf(hooks, ({ worth }) => worth) ?? meanDamage
}

/** The AC or TL to hit. Until a scan tells, the enemy is taken to be as hard to hit as the ship itself. */
export const defenseAgainst = ({ rules, ship }: Bridge, weapon: Weapon, foe: Foe): number =>
  (foe.defenses ?? ship.stats)[rules.weapon(weapon).defense]

/** From 1 to 2: a wounded enemy is worth finishing. */
export const appeal = ({ defenses }: Foe): number => (defenses ? 2 - defenses.hull / defenses.maxHull : 1)

/** The damage of a usual hit at the ship's tier, which is what an unscanned enemy is taken to deal. */
export const usualHit = ({ stats }: Ship): number => 4 + 2 * stats.tier
