import { shipsOf } from '@aerobrake/core'
import type { CrewMember, Ship, State } from '@aerobrake/events'
import { narrow } from './ask.ts'
import { crewName } from './names.ts'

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
