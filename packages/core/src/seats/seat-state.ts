import { type Contact, frozenCopy, type Ship, type State } from '@aerobrake/events'
import { shipsOf } from '../ships/fleet.ts'
import { contactWith } from './contact.ts'

/** A side's view of the host's state: its own ships in full, and the others as contacts. */
export function seatState(state: State, side: string): State {
  const ships: Record<string, Ship> = {}
  const contacts: Record<string, Contact> = {}
  for (const ship of shipsOf(state)) {
    if (ship.side === side) ships[ship.id] = ship
    else contacts[ship.id] = frozenCopy(contactWith(state, side, ship))
  }
  const { experience, ...open } = state
  return Object.freeze({
    ...open,
    ...(experience?.side === side && { experience }),
    seat: side,
    ships: Object.freeze(ships),
    contacts: Object.freeze(contacts),
    scans: Object.freeze(state.scans.filter((scan) => scan.side === side)),
    dice: frozenCopy({ ...state.dice, draws: {} }),
  })
}
