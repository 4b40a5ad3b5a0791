import { shipsOf } from '@aerobrake/core'
import {
  type CrewMember,
  capital,
  crewLabel,
  type Ship,
  type State,
  shipName,
  sideName,
} from '@aerobrake/events'
import { narrow } from './ask.ts'

export const chooseShip = (state: State): Promise<Ship> =>
  narrow(
    'Which ship?',
    shipsOf(state).map((ship) => ({
      label: shipName(state, ship.id),
      detail: sideName(ship.side),
      value: ship,
    })),
  )

export const chooseCrew = (state: State, { id, crew }: Ship): Promise<CrewMember> =>
  narrow(
    'Who?',
    crew.map((member) => ({ label: capital(crewLabel(state, id, member.id)), value: member })),
  )
