import type { CommandOf, CrewMember, Role, Ship } from '@aerobrake/events'
import type { Play } from '../play/play.ts'
import { isRefusal, type Refusal, refusal } from '../play/refusal.ts'
import { findCrew, inRole, nameOf } from '../ships/crew.ts'
import { findShip } from '../ships/fleet.ts'
import { whyIdle } from './requirements.ts'

const seatsFor = (ship: Ship, role: Role): number =>
  role === 'captain' || role === 'pilot'
    ? 1
    : role === 'gunner'
      ? ship.stats.weapons.length
      : Number.POSITIVE_INFINITY

export function whyNotRole(ship: Ship, crew: CrewMember, role: Role): Refusal | undefined {
  if (ship.deeds.some(({ rule }) => rule !== 'pass'))
    return refusal('wrong-phase', 'Roles change at the start of a round, before anyone aboard acts.')
  if (crew.role === role) return refusal('illegal-choice', `${nameOf(crew)} already has that role.`)
  if (inRole(ship, role).length >= seatsFor(ship, role))
    return refusal('illegal-choice', `${ship.name} has no room for another ${role}.`)
  return whyIdle(ship, crew)
}

export function changeRole(play: Play, command: CommandOf<'change-role'>): Refusal | undefined {
  const ship = findShip(play.state, command.ship)
  if (isRefusal(ship)) return ship
  const crew = findCrew(ship, command.crew)
  if (isRefusal(crew)) return crew
  const { type: rule, role } = command
  const refused = whyNotRole(ship, crew, role)
  if (refused) return refused
  // One who is down gives up a single seat, so that reviving them cannot fill it twice.
  for (const fallen of ship.crew.filter(
    (member) => member.down && member.role === role && seatsFor(ship, role) === 1,
  )) {
    play.emit({ type: 'crew-changed', rule, ship: ship.id, crew: fallen.id, set: { role: 'none' } })
  }
  play.emit({ type: 'crew-changed', rule, ship: ship.id, crew: crew.id, set: { role } })
  return undefined
}
