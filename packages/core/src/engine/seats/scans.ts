import type { Ship, State, Weapon } from '@aerobrake/events'
import type { Situation } from '../rule/play.ts'
import type { Rulebook } from '../rule/rulebook.ts'

/** Scans learn a ship's basics, then its defences, each weapon, its cargo, and last everything else. */
export const BASICS = 1
export const DEFENSES = 2

export const itemsToLearn = (ship: Ship): number => DEFENSES + ship.stats.weapons.length + 2

export const itemsKnown = (state: State, side: string, ship: string): number =>
  state.scans.find((scan) => scan.side === side && scan.ship === ship)?.items ?? 0

/** A ship's weapons, in the order that scans learn them. */
export const inScanOrder = (rules: Rulebook, { stats }: Ship): Weapon[] =>
  stats.weapons.toSorted(
    (a, b) => (b.pcu ?? 0) - (a.pcu ?? 0) || rules.weapon(b).meanDamage - rules.weapon(a).meanDamage,
  )

/** The figures that each glimpse of a ship shows. */
export const GLIMPSES = {
  outline: ({ stats: { size, speed, maneuverability } }: Ship) => ({ size, speed, maneuverability }),
  ratings: ({ stats }: Ship) => ({
    maxHull: stats.hull,
    maxShields: stats.shields,
    powerCore: stats.powerCore,
  }),
  hull: ({ hull }: Ship) => ({ hull }),
  shields: ({ shields }: Ship) => ({ shields }),
}
export const glimpseOf = ({ id }: Weapon): string => `weapon:${id}`

/** What a side has learned of a ship out of the scans' order: keys of `GLIMPSES`, and weapons. */
export const glimpsesOf = (state: State, side: string, ship: string): readonly string[] | undefined =>
  state.scans.find((scan) => scan.side === side && scan.ship === ship)?.glimpsed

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
