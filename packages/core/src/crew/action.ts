import type { Arc, CommandOf, CrewActionType, CrewMember, Ship, State } from '@aerobrake/events'
import { computerUses, rollCheck } from '../checks/check.ts'
import { beginEffect, type NewEffect, roundEnd } from '../play/effects.ts'
import type { Check, Play } from '../play/play.ts'
import { isRefusal, type Refusal, refusal } from '../play/refusal.ts'
import { marginOf } from '../play/roll.ts'
import { findCrew } from '../ships/crew.ts'
import { findShip } from '../ships/fleet.ts'
import { tierDc } from '../ships/tier.ts'
import { hasActionLeft, type Requirements, ROLE_POSTS, spendResolve, whyBarred } from './requirements.ts'
import { roleName } from './words.ts'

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

/** A command that would be accepted, and what it leaves open. */
interface Opening<Command> {
  readonly command: Command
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

/** The fields of a command that say who takes it. */
export interface Who {
  readonly ship: string
  readonly crew: string
}

type ActionCommand = CommandOf<CrewActionType>

/** One crew action, declared. The same declaration lists its choices, judges a command and carries it out. */
export type CrewAction<Command extends ActionCommand> = Conduct<Command> &
  (Choices<Command> | Openings<Command>)

interface Conduct<Command> extends Requirements {
  /** Why this member cannot take it now, whatever they choose. */
  barred?(actor: Actor): Refusal | undefined
  refuse?(actor: Actor, command: Command): Refusal | undefined
  /** The skill defaults to the role's. */
  check?(actor: Actor, command: Command): (Partial<Check> & { dc: number }) | undefined
  /** Runs on a success, or when there is no check. */
  succeed(deed: Deed<Command>): void
  fail?(deed: Deed<Command>): void
}

interface Choices<Command> {
  /** Every command worth judging. `refuse` weeds them. */
  choices(actor: Actor, who: Who): Command[]
  /** The most Shield Points that a choice may move or place. */
  points?(actor: Actor, command: Command): number | undefined
}

/** For an action that rolls its own checks, and knows which commands are legal as it finds them. */
interface Openings<Command> {
  openings(actor: Actor, who: Who): Opening<Command>[]
}

export type ActionOf<Type extends CrewActionType> = CrewAction<CommandOf<Type>>

/** The choices of an action that has nothing to choose. */
export const only =
  <Type extends CrewActionType>(type: Type) =>
  (_: Actor, who: Who) => [{ type, ...who }]

/** The check of an action whose DC grows with the ship's own tier. */
export const byOwnTier =
  (base: number) =>
  ({ ship }: Actor) => ({ dc: tierDc(base, ship) })

/** An effect, less what the deed that leaves it supplies. */
export type EffectTraits<Kind = NewEffect> = Kind extends unknown ? Omit<Kind, 'rule' | 'cause'> : never

/** Begins an action's effect, on its own ship and for the rest of the round unless told otherwise. */
export function leaveEffect(deed: Deed<unknown>, effect: EffectTraits, on: Ship = deed.ship): void {
  const { play, state, rule, cause } = deed
  beginEffect(play, on, { rule, cause, until: roundEnd(state), ...effect })
}

export const whyCannotAct = <Command extends ActionCommand>(
  action: CrewAction<Command>,
  type: string,
  actor: Actor,
): Refusal | undefined => whyBarred(action, type, actor.ship, actor.crew) ?? action.barred?.(actor)

const wantsComputer = (command: ActionCommand) => 'computer' in command && command.computer

/** Every way in which somebody who can take an action may take it. */
export function openingsOf<Command extends ActionCommand>(
  action: CrewAction<Command>,
  actor: Actor,
): Opening<Command>[] {
  const who = { ship: actor.ship.id, crew: actor.crew.id }
  if ('openings' in action) return action.openings(actor, who)
  return action
    .choices(actor, who)
    .filter((command) => !action.refuse?.(actor, command))
    .map((command) => ({
      command,
      check: checkFor(action, actor, command),
      points: action.points?.(actor, command),
    }))
}

function checkFor<Command extends ActionCommand>(
  action: CrewAction<Command>,
  actor: Actor,
  command: Command,
): Check | undefined {
  const particular = action.check?.(actor, command)
  if (!particular) return undefined
  const { role, push, minor, ignoresDamage } = action
  const { skill, systems } = ROLE_POSTS[role]
  return {
    rule: command.type,
    ship: actor.ship,
    crew: actor.crew,
    skill,
    systems,
    action: { type: command.type, role, push, minor, ignoresDamage },
    computer: wantsComputer(command),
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
  const refused = action.refuse?.(actor, command) ?? whyNoComputer(ship, wantsComputer(command) ? 1 : 0)
  if (refused) return refused

  const rule = command.type
  const { role, minor } = action
  const target = 'target' in command ? command.target : undefined
  play.emit({ type: 'acted', rule, ship: ship.id, crew: crew.id, role, phase: state.phase, minor, target })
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

export function whyNoComputer(ship: Ship, wanted: number): Refusal | undefined {
  const left = computerUses(ship)
  if (wanted <= left) return undefined
  if (!ship.stats.computer.bonus) return refusal('illegal-choice', `${ship.name}'s computer gives no bonus.`)
  const bonuses = left === 0 ? 'no bonus' : left === 1 ? 'only 1 bonus' : `only ${left} bonuses`
  return refusal('already-used', `${ship.name}'s computer has ${bonuses} left this round.`)
}

/** The member whom the command names, or else the only one who could take the action. */
function chooseCrew<Command extends ActionCommand>(
  state: State,
  ship: Ship,
  action: CrewAction<Command>,
  command: Command,
): CrewMember | Refusal {
  const judge = (crew: CrewMember) => whyCannotAct(action, command.type, { state, ship, crew }) ?? crew
  if (command.crew !== undefined) {
    const named = findCrew(ship, command.crew)
    return isRefusal(named) ? named : judge(named)
  }
  const posted = ship.crew.filter(({ role }) => action.minor || role === action.role)
  const able = posted.filter((crew) => !isRefusal(judge(crew)))
  if (able.length > 1) {
    const ids = able.map(({ id }) => id).join(', ')
    return refusal('ambiguous-crew', `Say who acts: give "crew" as one of ${ids}.`)
  }
  // If nobody can, the most telling reason is that of whoever comes nearest.
  const nearest =
    able[0] ??
    posted.find((crew) => !crew.down && hasActionLeft(ship, crew)) ??
    posted.find((crew) => !crew.down) ??
    posted[0]
  return nearest
    ? judge(nearest)
    : refusal('cannot-act', `${ship.name} has no ${action.minor ? 'crew' : roleName(action.role)}.`)
}
