import { type Odds, shipsOf } from '@aerobrake/core'
import type { CrewMember, Ship, State } from '@aerobrake/events'
import { signed } from '@aerobrake/events'
import { phrases, spoken } from '../../terminal/words.ts'
import { narrow } from './ask.ts'

export const shipName = ({ ships, contacts }: State, id: string): string =>
  (ships[id] ?? contacts[id])?.name ?? id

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
      chance !== undefined && `${Math.round(chance * 100)}%`,
    ],
    ' ',
  )

export const chooseShip = (state: State): Promise<Ship> =>
  narrow(
    'Which ship?',
    shipsOf(state).map((ship) => ({ label: ship.name, detail: ship.side, value: ship })),
  )

export const chooseCrew = ({ crew }: Ship): Promise<CrewMember> =>
  narrow(
    'Who?',
    crew.map((member) => ({ label: crewName(member), value: member })),
  )
