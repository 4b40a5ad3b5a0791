import { formatTier, type Ship } from '@aerobrake/events'

/** A DC that grows with a ship: the base plus one and a half times its tier. */
export const tierDc = (base: number, ship: Ship): number => base + Math.floor(1.5 * ship.stats.tier)

/** Damage that is a multiple of a ship's tier: rounded down, but at least 1. */
export function timesTier(ship: Ship, multiple: number): number {
  // Twelfths keep the tiers 1/4, 1/3 and 1/2 exact.
  return multiple > 0 ? Math.max(1, Math.floor((Math.round(ship.stats.tier * 12) * multiple) / 12)) : 0
}

export const tierOf = (ship: Ship): string => `tier ${formatTier(ship.stats.tier)}`
