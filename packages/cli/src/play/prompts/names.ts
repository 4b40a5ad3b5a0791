import type { Odds } from '@aerobrake/core'
import { type CrewMember, type Ship, signed } from '@aerobrake/events'
import { phrases, spoken } from '../../terminal/words.ts'

export const crewName = ({ id, name = id, role }: CrewMember): string => `${name} (${spoken(role)})`

export function weaponName(ship: Ship, id: string): string {
  const weapon = ship.stats.weapons.find((mounted) => mounted.id === id)
  return weapon ? `${weapon.name ?? id} (${weapon.damage})` : id
}

/** A seat is not told a DC that would give away an enemy's statistics. */
export const oddsText = ({ bonus, dc, chance }: Odds): string =>
  phrases(
    [
      signed(bonus),
      dc !== undefined && `against ${dc}:`,
      chance?.toLocaleString('en-US', { style: 'percent' }),
    ],
    ' ',
  )
