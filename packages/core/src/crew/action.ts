import type {
  Arc,
  CommandOf,
  CrewActionType,
  CrewMember,
  Role,
  Ship,
  Skill,
  State,
  System,
} from '@aerobrake/events'
import { computerUses, rollCheck } from '../checks/check.ts'
import type { Check, Play } from '../play/play.ts'
import { isRefusal, type Refusal, refusal } from '../play/refusal.ts'
import { marginOf } from '../play/roll.ts'
import { findCrew, nameOf } from '../ships/crew.ts'
import { findShip } from '../ships/fleet.ts'
import { type Requirements, ROLE_POSTS, spendResolve, whyBarred } from './requirements.ts'

/** A crew member who might act. */
export interface Actor {
  readonly state: State
  readonly ship: Ship
  readonly crew: CrewMember
}

/** An action as it takes effect. */
export interface Deed<Command> extends Actor {
  readonly play: Play
  readonly command: Command
  readonly rule: string
  /** Its roll, if it had one. */
  readonly cause?: number
  /** How far over the DC the check came. Negative for a failure. */
  readonly margin: number
}

/** What a choice leaves open, beyond the command itself. */
export interface Openings {
  /** The check to quote, for an action that rolls its own. */
  readonly check?: Check
  readonly quadrants?: readonly Arc[]
  readonly shots?: readonly {
    weapon: string
    target: string
    arc?: Arc
    quadrants: readonly Arc[]
    check: Check
  }[]
  readonly points?: number
}

export type ActionCommand = CommandOf<CrewActionType>

/** One crew action, declared. The same declaration lists its choices, judges a command and carries it out. */
export interface CrewAction<Command extends ActionCommand> extends Requirements {
  /** Why this member cannot take it now, whatever they choose. */
  barred?(actor: Actor): Refusal | undefined
  /** Every command worth judging. `refuse` weeds them. */
  choices(actor: Actor, who: { ship: string; crew: string }): Command[]
  refuse?(actor: Actor, command: Command): Refusal | undefined
  /** The skill defaults to the role's. */
  check?(actor: Actor, command: Command): (Partial<Check> & { dc: number }) | undefined
  /** Runs on a success, or when there is no check. */
  succeed(deed: Deed<Command>): void
  fail?(deed: Deed<Command>): void
  openings?(actor: Actor, command: Command): Openings
}

export type ActionOf<Type extends CrewActionType> = CrewAction<CommandOf<Type>>

/** The choices of an action that has nothing to choose. */
export const only =
  <Type extends CrewActionType>(type: Type) =>
  (_: Actor, who: { ship: string; crew: string }) => [{ type, ...who }]

export const whyCannotAct = <Command extends ActionCommand>(
  action: CrewAction<Command>,
  type: string,
  actor: Actor,
): Refusal | undefined => whyBarred(action, type, actor.ship, actor.crew) ?? action.barred?.(actor)

export function checkFor<Command extends ActionCommand>(
  action: CrewAction<Command>,
  actor: Actor,
  command: Command,
): Check | undefined {
  const particular = action.check?.(actor, command)
  if (!particular) return undefined
  const post: { skill: Skill; systems: readonly System[] } = ROLE_POSTS[action.role]
  const computer = 'computer' in command && command.computer
  return {
    rule: command.type,
    ship: actor.ship,
    crew: actor.crew,
    skill: post.skill,
    systems: post.systems,
    action,
    computer,
    ...particular,
  }
}

export function takeAction<Command extends ActionCommand>(
  play: Play,
  action: CrewAction<Command>,
  command: Command,
): Refusal | undefined {
  const { state } = play
  const ship = findShip(state, command.ship)
  if (isRefusal(ship)) return ship
  const crew = chooseCrew(state, ship, action, command)
  if (isRefusal(crew)) return crew
  const actor = { state, ship, crew }
  const refused =
    action.refuse?.(actor, command) ?? whyNoComputer(ship, 'computer' in command && command.computer ? 1 : 0)
  if (refused) return refused

  const rule = command.type
  const target = 'target' in command ? command.target : undefined
  const role: Role = action.role
  play.emit({
    type: 'acted',
    rule,
    ship: ship.id,
    crew: crew.id,
    role,
    phase: state.phase,
    minor: action.minor,
    target,
  })
  if (action.costsResolve) spendResolve(play, ship, crew, rule)

  const check = checkFor(action, actor, command)
  const roll = check && rollCheck(play, check)
  const deed = {
    state,
    ship,
    crew,
    play,
    command,
    rule,
    cause: roll?.roll,
    margin: roll ? marginOf(roll) : 0,
  }
  if (deed.margin >= 0) action.succeed(deed)
  else action.fail?.(deed)
  return undefined
}

export const whyNoComputer = (ship: Ship, wanted: number): Refusal | undefined =>
  wanted > 0 && wanted > computerUses(ship)
    ? refusal('already-used', `${ship.name}'s computer has ${computerUses(ship)} bonuses left this round.`)
    : undefined

function chooseCrew<Command extends ActionCommand>(
  state: State,
  ship: Ship,
  action: CrewAction<Command>,
  command: Command,
): CrewMember | Refusal {
  const why = (crew: CrewMember) => whyCannotAct(action, command.type, { state, ship, crew })
  if (command.crew !== undefined) {
    const named = findCrew(ship, command.crew)
    return isRefusal(named) ? named : (why(named) ?? named)
  }
  const posted = ship.crew.filter(({ role }) => action.minor || role === action.role)
  const [able, ...others] = posted.filter((crew) => !why(crew))
  if (able && others.length === 0) return able
  if (able)
    return refusal(
      'ambiguous-crew',
      `Say which of ${[able, ...others].map(nameOf).join(', ')} acts: give "crew".`,
    )
  return (posted[0] && why(posted[0])) ?? refusal('cannot-act', `${ship.name} has no ${action.role}.`)
}
