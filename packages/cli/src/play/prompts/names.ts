import type { Odds } from '@aerobrake/core'
import { nameAmong, type Ship, signed } from '@aerobrake/events'
import { phrases } from '../../terminal/words.ts'

export const weaponName = ({ stats: { weapons } }: Ship, id: string): string =>
  `${nameAmong(weapons, id)} (${weapons.find((mounted) => mounted.id === id)?.damage})`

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
