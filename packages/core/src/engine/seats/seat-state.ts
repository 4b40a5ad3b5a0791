import { type Contact, frozenCopy, type Ship, type State } from '@aerobrake/events'
import type { Situation } from '../rule/play.ts'
import { shipsOf } from '../ships/fleet.ts'
import { contactWith } from './contact.ts'

/** A side's view of the host's state: its own ships in full, and the others as contacts. It copies nothing. */
export function seatView(situation: Situation, side: string): State {
  const { state } = situation
  const ships: Record<string, Ship> = {}
  const contacts: Record<string, Contact> = {}
  let { roster } = state
  for (const ship of shipsOf(state)) {
    if (ship.side === side) ships[ship.id] = ship
    else if (ship.unseen) roster = Object.freeze(roster.filter((id) => id !== ship.id))
    else contacts[ship.id] = contactWith(situation, side, ship)
  }
  const { experience } = state
  return {
    seat: side,
    ...state,
    experience: experience?.side === side ? experience : undefined,
    roster,
    ships,
    contacts,
    scans: state.scans.filter((scan) => scan.side === side),
    dice: { ...state.dice, draws: {} },
  }
}

/** The view of a frozen state, frozen in its turn. It shares the ships and the weather with the host's. */
export function seatState(situation: Situation, side: string): State {
  const { experience, ships, contacts, scans, dice, ...shared } = seatView(situation, side)
  return Object.freeze({
    ships: Object.freeze(ships),
    ...shared,
    ...frozenCopy({ experience, contacts, scans, dice }),
  })
}
