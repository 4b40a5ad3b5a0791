import {
  type Arc,
  type Command,
  type CrewActionType,
  type CrewMember,
  LAYERS,
  type Layer,
  type PlainCommand,
  ROLES,
  type Role,
  type Ship,
  type State,
} from '@aerobrake/events'
import { computerUses } from '../checks/check.ts'
import { type Odds, oddsOf } from '../checks/odds.ts'
import { type Actor, openingsOf, whyCannotAct } from '../crew/action.ts'
import { CREW_ACTION_TYPES, CREW_ACTIONS, isCrewAction } from '../crew/actions.ts'
import { whyNotRole } from '../crew/roles.ts'
import { dueAboard } from '../crew/waiting.ts'
import { helmsmanOf, whyNotLayer } from '../movement/fly.ts'
import { type Destination, reachOfMove } from '../movement/reach.ts'
import { layerReached } from '../planets/climb.ts'
import type { Check, Table } from '../play/play.ts'
import { knowsDc } from '../seats/scans.ts'
import { isActive, shipsOf } from '../ships/fleet.ts'
import { isInPhase } from './handlers.ts'
import { whyNotAdvance } from './host.ts'

/** A shot that a `fire-at-will` or `broadside` may include. Two shots at one target cannot name different arcs. */
export interface ShotOption {
  readonly weapon: string
  readonly target: string
  readonly arc?: Arc
  readonly quadrants: readonly Arc[]
  readonly check: Odds
}

/** Something that may be done now. */
export interface LegalCommand {
  /** Accepted as it stands. The other fields say how it may be varied. */
  readonly command: PlainCommand
  /** For a minor action, which anybody may take: the role whose place it then takes for the round. */
  readonly standsInFor?: Role
  readonly check?: Odds
  /** The bonus that `computer: true` would add, while the ship has one left. */
  readonly computer?: number
  /** The quadrants that a shot may name. */
  readonly quadrants?: readonly Arc[]
  /** The shots that a volley may choose from, one for each weapon. */
  readonly shots?: readonly ShotOption[]
  /** The most Shield Points that may be moved or placed. */
  readonly points?: number
  /** For `fly`: everywhere that the move can end. */
  readonly moves?: readonly Destination[]
}

/** Narrows the list, which also saves the work of making the rest. */
export interface CommandFilter {
  readonly ship?: string
  readonly crew?: string
  readonly type?: Command['type']
  /** Keeps only the `fly` that heads for this layer. The ship's own layer is the one that stays. */
  readonly layer?: Layer
}

/** Who may do what now. Standing orders, entropy and the GM's hand are free-form, and are not listed. */
export function legalCommands(table: Table, filter: CommandFilter = {}, side?: string): LegalCommand[] {
  const { state } = table
  const wants = (type: Command['type']) => fits(filter.type, type) && isInPhase(state, type)
  const types = (filter.type ? [filter.type].filter(isCrewAction) : CREW_ACTION_TYPES).filter(wants)
  const legal: LegalCommand[] = []

  for (const ship of shipsOf(state)) {
    if (!isActive(ship) || !fits(filter.ship, ship.id) || !fits(side, ship.side)) continue
    if (wants('fly') && state.turn === ship.id && fits(filter.crew, helmsmanOf(ship)))
      legal.push(...flights(state, ship, filter.layer))
    const due = wants('pass') ? dueAboard(state, ship) : []
    const mayChangeRoles = wants('change-role')
    for (const crew of ship.crew) {
      if (!fits(filter.crew, crew.id)) continue
      for (const type of types) legal.push(...actions(table, type, { state, ship, crew }, side))
      if (due.includes(crew)) legal.push({ command: { type: 'pass', ship: ship.id, crew: crew.id } })
      if (mayChangeRoles) legal.push(...roleChanges(ship, crew))
    }
  }

  if (side === undefined && filter.ship === undefined && filter.crew === undefined) {
    if (wants('advance') && !whyNotAdvance(state)) legal.push({ command: { type: 'advance' } })
    if (wants('wait')) legal.push({ command: { type: 'wait', rounds: 1 } })
    if (wants('end')) legal.push({ command: { type: 'end' } })
  }
  return legal
}

/** What is not asked for lets everything through. */
const fits = <Value>(asked: Value | undefined, value: Value): boolean =>
  asked === undefined || asked === value

const roleChanges = (ship: Ship, crew: CrewMember): LegalCommand[] =>
  ROLES.filter((role) => !whyNotRole(ship, crew, role)).map((role) => ({
    command: { type: 'change-role', ship: ship.id, crew: crew.id, role },
  }))

/** One entry for staying in the ship's layer, then one for each layer that it may head for. */
function flights(state: State, ship: Ship, only?: Layer): LegalCommand[] {
  const reachIn = reachOfMove(state, ship)
  return [ship.layer, ...LAYERS.filter((layer) => layer !== ship.layer)]
    .filter((layer) => fits(only, layer) && !whyNotLayer(state, ship, layer))
    .flatMap((layer) => {
      const moves = reachIn(layerReached(state, ship, layer))
      if (!moves[0]) return []
      const command = { type: 'fly', ship: ship.id, path: moves[0].path } as const
      return { command: layer === ship.layer ? command : { ...command, layer }, moves }
    })
}

function actions<Type extends CrewActionType>(
  table: Table,
  type: Type,
  actor: Actor,
  side?: string,
): LegalCommand[] {
  const action = CREW_ACTIONS[type]
  const { state, ship, crew } = actor
  if ((!action.minor && action.role !== crew.role) || whyCannotAct(action, type, actor)) return []

  const odds = (check: Check): Odds => {
    const { bonus, modifiers: own, dc, chance } = oddsOf(table, check)
    // Rules reuse their modifiers from check to check, so the caller gets copies.
    const modifiers = own.map(({ source, value }) => ({ source, value }))
    return side === undefined || knowsDc(state, side, check.rule, check.target?.id)
      ? { bonus, modifiers, dc, chance }
      : { bonus, modifiers }
  }
  return openingsOf(action, actor).map(({ command, check, shots, quadrants, points }) => {
    const legal: { -readonly [Key in keyof LegalCommand]: LegalCommand[Key] } = { command }
    if (action.minor) legal.standsInFor = action.role
    if (check) legal.check = odds(check)
    if ((check || shots) && computerUses(ship) > 0) legal.computer = ship.stats.computer.bonus
    if (quadrants) legal.quadrants = [...quadrants]
    if (shots)
      legal.shots = shots.map(({ weapon, target, arc, quadrants, check }) => ({
        weapon,
        target,
        arc,
        quadrants: [...quadrants],
        check: odds(check),
      }))
    if (points !== undefined) legal.points = points
    return legal
  })
}
