import type { CommandOf, CrewMember, Role, Ship } from '@aerobrake/events'
import type { Play } from '../play/play.ts'
import { isRefusal, type Refusal, refusal } from '../play/refusal.ts'
import { findCrew, inRole, nameOf } from '../ships/crew.ts'
import { findShip } from '../ships/fleet.ts'
import { whyIdle } from './requirements.ts'

/** One captain, one pilot, a gunner for each weapon, and any number of the rest. */
function seatsFor(ship: Ship, role: Role): number {
  if (role === 'captain' || role === 'pilot') return 1
  return role === 'gunner' ? ship.stats.weapons.length : Number.POSITIVE_INFINITY
}

export function whyNotRole(ship: Ship, crew: CrewMember, role: Role): Refusal | undefined {
  const idle = whyIdle(ship, crew)
  if (idle) return idle
  if (ship.deeds.some(({ rule }) => rule !== 'pass'))
    return refusal('wrong-phase', 'Roles change at the start of a round, before anyone aboard acts.')
  if (crew.role === role) return refusal('illegal-choice', `${nameOf(crew)} already has that role.`)
  return inRole(ship, role).length < seatsFor(ship, role)
    ? undefined
    : refusal('illegal-choice', `${ship.name} has no free seat for a ${role}.`)
}

export function changeRole(play: Play, command: CommandOf<'change-role'>): Refusal | undefined {
  const ship = findShip(play.state, command.ship)
  if (isRefusal(ship)) return ship
  const crew = findCrew(ship, command.crew)
  if (isRefusal(crew)) return crew
  const { type: rule, role } = command
  const refused = whyNotRole(ship, crew, role)
  if (refused) return refused
  play.emit({ type: 'crew-changed', rule, ship: ship.id, crew: crew.id, set: { role } })
  return undefined
}
