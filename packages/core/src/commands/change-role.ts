import type { CommandOf, CrewMember, Role, Ship } from '@aerobrake/events'
import { hasActed, whyIdle } from '../engine/action/requirements.ts'
import { isRefusal, type Refusal, refusal } from '../engine/refusal.ts'
import type { Play } from '../engine/rule/play.ts'
import type { Rulebook } from '../engine/rule/rulebook.ts'
import { findCrew, inRole, nameOf } from '../engine/ships/crew.ts'
import { findShip } from '../engine/ships/fleet.ts'

export function whyNotRole(rules: Rulebook, ship: Ship, crew: CrewMember, role: Role): Refusal | undefined {
  const idle = whyIdle(ship, crew)
  if (idle) return idle
  if (hasActed(ship))
    return refusal('wrong-phase', 'Roles change at the start of a round, before anyone aboard acts.')
  if (crew.role === role) return refusal('illegal-choice', `${nameOf(crew)} already has that role.`)
  return hasFreeSeat(rules, ship, role)
    ? undefined
    : refusal('illegal-choice', `${ship.name} has no free seat for a ${role}.`)
}

const hasFreeSeat = (rules: Rulebook, ship: Ship, role: Role): boolean =>
  inRole(ship, role).length < (rules.roles.get(role)?.seats?.(ship) ?? Number.POSITIVE_INFINITY)

export function changeRole(play: Play, command: CommandOf<'change-role'>): Refusal | undefined {
  const ship = findShip(play.state, command.ship)
  if (isRefusal(ship)) return ship
  const crew = findCrew(ship, command.crew)
  if (isRefusal(crew)) return crew
  const { type: rule, role } = command
  const refused = whyNotRole(play.rules, ship, crew, role)
  if (refused) return refused
  play.emit({ type: 'crew-changed', rule, ship: ship.id, crew: crew.id, set: { role } })
  return undefined
}
