import type { CommandOf, CrewMember, Role, Ship, State } from '@aerobrake/events'
import { helmsmanOf, holdStill } from '../movement/fly.ts'
import type { Play } from '../play/play.ts'
import { isRefusal, type Refusal, refusal } from '../play/refusal.ts'
import { ableCrew, bestAt, findCrew, nameOf } from '../ships/crew.ts'
import { findShip, isActive, shipsOf } from '../ships/fleet.ts'
import { hasActionLeft, ROLE_POSTS } from './requirements.ts'
import { whyNotBesidePilot } from './science-officer.ts'

/** A crew member who has neither acted nor passed. */
export interface Awaited {
  readonly ship: string
  readonly crew: string
  readonly role: Role
}

/** The one who must fly or pass before the turn moves on. */
const dueAtHelm = (state: State, ship: Ship): string | undefined =>
  state.turn === ship.id ? (helmsmanOf(ship) ?? bestAt('piloting', ableCrew(ship))?.id) : undefined

function isDue(state: State, ship: Ship, crew: CrewMember): boolean {
  const { role } = crew
  if (
    crew.down ||
    role === 'none' ||
    role === 'pilot' ||
    (ROLE_POSTS[role].phase ?? state.phase) !== state.phase
  )
    return false
  const settled = ship.deeds.some((deed) =>
    deed.rule === 'pass'
      ? deed.crew === crew.id && deed.phase === state.phase
      : deed.minor && deed.role === role,
  )
  return (
    !settled &&
    hasActionLeft(ship, crew) &&
    !(role === 'science-officer' && whyNotBesidePilot({ state, ship }))
  )
}

export function dueAboard(state: State, ship: Ship): CrewMember[] {
  if (!isActive(ship) || state.phase === 'ended') return []
  const helm = dueAtHelm(state, ship)
  return ship.crew.filter((crew) => crew.id === helm || isDue(state, ship, crew))
}

/** Who may act now, and has neither acted nor passed. */
export function waitingOn(state: State, side?: string): Awaited[] {
  const awaited: Awaited[] = []
  for (const ship of shipsOf(state)) {
    if (side !== undefined && ship.side !== side) continue
    for (const { id, role } of dueAboard(state, ship)) awaited.push({ ship: ship.id, crew: id, role })
  }
  return awaited
}

/** Tells the host not to wait. It binds nobody but the helm, whose ship then stays where it is. */
export function pass(play: Play, command: CommandOf<'pass'>): Refusal | undefined {
  const { state } = play
  const ship = findShip(state, command.ship)
  if (isRefusal(ship)) return ship
  const named = command.crew === undefined ? undefined : findCrew(ship, command.crew)
  if (named && isRefusal(named)) return named
  const passing = dueAboard(state, ship).filter((crew) => !named || crew === named)
  if (passing.length === 0)
    return refusal('cannot-act', `Nothing is waiting on ${named ? nameOf(named) : ship.name}.`)

  const helm = dueAtHelm(state, ship)
  for (const { id, role } of passing) {
    // A pilot's pass is a flight of no hexes, which records itself.
    if (role !== 'pilot')
      play.emit({ type: 'acted', rule: 'pass', ship: ship.id, crew: id, role, phase: state.phase })
  }
  return passing.some(({ id }) => id === helm) ? holdStill(play, ship) : undefined
}
