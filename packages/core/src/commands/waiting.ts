import {
  type CommandOf,
  type CrewMember,
  crewName,
  type Role,
  type Ship,
  type State,
  shipName,
} from '@aerobrake/events'
import { hasActionLeft, isOffered } from '../engine/action/requirements.ts'
import { whyCannotAct } from '../engine/action/take-action.ts'
import { holdStill } from '../engine/move/fly.ts'
import { isRefusal, type Refusal, refusal } from '../engine/refusal.ts'
import { TIMINGS, timingIn } from '../engine/rule/action.ts'
import { ENGINE, type Play, type Situation } from '../engine/rule/play.ts'
import type { Rulebook } from '../engine/rule/rulebook.ts'
import { ableCrew, bestAt, findCrew } from '../engine/ships/crew.ts'
import { findShip, isActive, isSidelined, shipsOf } from '../engine/ships/fleet.ts'
import { helmsmanOf } from '../engine/ships/handling.ts'
import { takes } from '../machine/transitions.ts'

/** A crew member who has neither acted nor passed. */
export interface Awaited {
  readonly ship: string
  readonly crew: string
  readonly role: Role
}

/** The one who must fly or pass before the turn moves on. */
export const dueAtHelm = (state: State, ship: Ship): string | undefined =>
  state.turn === ship.id ? (helmsmanOf(ship) ?? bestAt('piloting', ableCrew(ship)))?.id : undefined

const isSettled = ({ phase }: State, ship: Ship, { id, role }: CrewMember): boolean =>
  ship.deeds.some((deed) =>
    deed.rule === ENGINE.pass ? deed.crew === id && deed.phase === phase : deed.minor && deed.role === role,
  )

/** Whether a member can take an action that has its own time, and that play waits for. */
function hasAwaitedAction(state: State, rules: Rulebook, ship: Ship, crew: CrewMember): boolean {
  for (const action of rules.awaited) {
    if (action.role !== crew.role || !action.acts || !takes(state.step, action.acts)) continue
    const actor = { state, rules, ship, crew }
    if (isOffered(action, actor) && !whyCannotAct(action, actor)) return !isSettled(state, ship, crew)
  }
  return false
}

function isDue({ state, rules }: Situation, ship: Ship, crew: CrewMember): boolean {
  const { role } = crew
  const post = rules.roles.get(role)
  if (crew.down || !post || role === 'pilot') return false
  const acts = timingIn(post, state.phase)
  if ((TIMINGS[acts] ?? state.phase) !== state.phase) return hasAwaitedAction(state, rules, ship, crew)
  return (
    !isSettled(state, ship, crew) &&
    (acts !== 'on-turn' || state.turn === ship.id) &&
    takes(state.step, acts) &&
    hasActionLeft(rules, ship, crew) &&
    !post.barred?.(state, ship)
  )
}

export function dueAboard(situation: Situation, ship: Ship): CrewMember[] {
  const { state } = situation
  if (!isActive(ship) || isSidelined(ship) || state.phase === 'ended') return []
  const helm = dueAtHelm(state, ship)
  return ship.crew.filter((crew) => crew.id === helm || isDue(situation, ship, crew))
}

/** Who may act now, and has neither acted nor passed. */
export function waitingOn(situation: Situation, side?: string): Awaited[] {
  const awaited: Awaited[] = []
  for (const ship of shipsOf(situation.state)) {
    if (side !== undefined && ship.side !== side) continue
    for (const { id, role } of dueAboard(situation, ship)) awaited.push({ ship: ship.id, crew: id, role })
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
  const passing = dueAboard(play, ship).filter((crew) => !named || crew === named)
  if (passing.length === 0)
    return refusal(
      'cannot-act',
      `Nothing is waiting on ${named ? crewName(state, ship.id, named.id) : shipName(state, ship.id)}.`,
    )

  const helm = dueAtHelm(state, ship)
  for (const { id, role } of passing) {
    // A pilot's pass is a flight of no hexes, which records itself.
    if (role !== 'pilot')
      play.emit({ type: 'acted', rule: ENGINE.pass, ship: ship.id, crew: id, role, phase: state.phase })
  }
  return passing.some(({ id }) => id === helm) ? holdStill(play, ship) : undefined
}
