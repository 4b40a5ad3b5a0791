import type { Ship, State } from '@aerobrake/events'
import type { Situation } from '../rule/play.ts'

/** Scans learn a ship's basics, then its defences, each weapon, its cargo, and last everything else. */
export const BASICS = 1
export const DEFENSES = 2

export const itemsToLearn = (ship: Ship): number => DEFENSES + ship.stats.weapons.length + 2

export const itemsKnown = (state: State, side: string, ship: string): number =>
  state.scans.find((scan) => scan.side === side && scan.ship === ship)?.items ?? 0

/** Whether a side may know the number that a roll against a ship has to reach. */
export function knowsDc(
  { state, rules }: Situation,
  side: string,
  rule: string,
  targetId: string | undefined,
): boolean {
  const target = targetId === undefined ? undefined : state.ships[targetId]
  const shownBy = rules.rolls.get(rule)?.secrecy?.dc
  if (target?.side === side) return true
  if (shownBy === 'never') return false
  return (
    !target ||
    itemsKnown(state, side, target.id) >= (shownBy === 'defenses' ? DEFENSES : itemsToLearn(target))
  )
}
