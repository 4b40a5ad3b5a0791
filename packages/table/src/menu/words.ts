import type { Odds } from '@aerobrake/core'
import { nameAmong, parseDamage, type Ship, signed, spaced } from '@aerobrake/events'

/** Turns an id such as `fire-at-will` or `lifeSupport` into separate words. */
export const spoken = (id: string): string =>
  spaced(id.replace(/(?<=[a-z])(?=[A-Z])/g, '-'))
    .toLowerCase()
    .replace(/\becm\b/, 'ECM')

/** Joins phrases, and skips the empty ones. */
export const phrases = (parts: readonly (string | false | 0 | undefined)[], between = ', '): string =>
  parts.filter(Boolean).join(between)

/** `1d20`, `8d6` or `d%`. */
export const diceName = (count: number, sides: number): string =>
  sides === 100 && count === 1 ? 'd%' : `${count}d${sides}`

/** `+9 against 15: 75%`, or only `+9` where the DC would give away an enemy's statistics. */
export const oddsText = ({ bonus, dc, chance }: Odds): string =>
  phrases(
    [
      signed(bonus),
      dc !== undefined && `against ${dc}:`,
      chance !== undefined && `${Math.round(chance * 100)}%`,
    ],
    ' ',
  )

/** `coilgun (4d4)`. */
export function weaponLabel({ stats: { weapons } }: Ship, id: string): string {
  const damage = weapons.find((mounted) => mounted.id === id)?.damage
  return phrases([nameAmong(weapons, id), damage && parseDamage(damage) && `(${damage})`], ' ')
}
