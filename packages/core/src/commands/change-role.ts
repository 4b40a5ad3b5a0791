import {
  type CommandOf,
  type CrewMember,
  capital,
  crewName,
  type Role,
  type Ship,
  shipName,
  spaced,
} from '@aerobrake/events'
import { hasActed, whyIdle } from '../engine/action/requirements.ts'
import { isRefusal, type Refusal, refusal } from '../engine/refusal.ts'
import type { Play, Situation } from '../engine/rule/play.ts'
import type { Rulebook } from '../engine/rule/rulebook.ts'
import { findCrew, inRole } from '../engine/ships/crew.ts'
import { findShip } from '../engine/ships/fleet.ts'

export function whyNotRole(
  { state, rules }: Situation,
  ship: Ship,
  crew: CrewMember,
  role: Role,
): Refusal | undefined {
  const idle = whyIdle(state, ship, crew)
  if (idle) return idle
  if (crew.roles ? !crew.roles.includes(role) : crew.builtIn)
    return refusal(
      'cannot-act',
      `${capital(crewName(state, ship.id, crew.id))} cannot ${crew.roles ? 'take that' : 'change'} role.`,
    )
  if (hasActed(ship))
    return refusal('wrong-phase', 'Roles change at the start of a round, before anyone aboard acts.')
  if (crew.role === role)
    return refusal('illegal-choice', `${capital(crewName(state, ship.id, crew.id))} already has that role.`)
  return hasFreeSeat(rules, ship, role)
    ? undefined
    : refusal('illegal-choice', `${shipName(state, ship.id)} has no free seat for a ${spaced(role)}.`)
}

const hasFreeSeat = (rules: Rulebook, ship: Ship, role: Role): boolean =>
  inRole(ship, role).length < (rules.roles.get(role)?.seats?.(ship) ?? Number.POSITIVE_INFINITY)

export function changeRole(play: Play, command: CommandOf<'change-role'>): Refusal | undefined {
  const ship = findShip(play.state, command.ship)
  if (isRefusal(ship)) return ship
  const crew = findCrew(ship, command.crew)
  if (isRefusal(crew)) return crew
  const { type: rule, role } = command
  const refused = whyNotRole(play, ship, crew, role)
  if (refused) return refused
  play.emit({ type: 'crew-changed', rule, ship: ship.id, crew: crew.id, set: { role } })
  return undefined
}
