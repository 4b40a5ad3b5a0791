import type { Ship, State } from '@aerobrake/events'

/** Scans learn a ship's basics, then its defences, each weapon, its cargo, and last everything else. */
export const BASICS = 1
export const DEFENSES = 2

export const itemsToLearn = (ship: Ship): number => DEFENSES + ship.stats.weapons.length + 2

export const itemsKnown = (state: State, side: string, ship: string): number =>
  state.scans.find((scan) => scan.side === side && scan.ship === ship)?.items ?? 0

/** Whether a side may know the number that a roll against a ship has to reach. */
export function knowsDc(state: State, side: string, rule: string, targetId: string | undefined): boolean {
  // This one is the speed of an enemy's projectile.
  if (rule === 'point-defense') return false
  const target = targetId === undefined ? undefined : state.ships[targetId]
  if (!target || target.side === side) return true
  // These depend on where a ship is hiding, and how well.
  if (rule === 'sensor-sweep' || rule === 'miss-chance') return false
  return itemsKnown(state, side, target.id) >= (rule === 'gunnery' ? DEFENSES : itemsToLearn(target))
}
