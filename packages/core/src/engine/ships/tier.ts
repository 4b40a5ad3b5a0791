import type { Ship } from '@aerobrake/events'

/** What each tier adds to a DC. */
export const DC_PER_TIER = 1.5

/** A DC that grows with a ship's tier. */
export const tierDc = (base: number, ship: Ship): number => base + Math.floor(DC_PER_TIER * ship.stats.tier)

/** Damage that is a multiple of a ship's tier: rounded down, but at least 1. */
export function timesTier(ship: Ship, multiple: number): number {
  // Twelfths keep the tiers 1/4, 1/3 and 1/2 exact.
  return multiple > 0 ? Math.max(1, Math.floor((Math.round(ship.stats.tier * 12) * multiple) / 12)) : 0
}
