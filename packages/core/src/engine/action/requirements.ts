import {
  type CrewMember,
  capital,
  crewName,
  type Role,
  type Ship,
  type Skill,
  type State,
  type System,
  shipName,
  spaced,
} from '@aerobrake/events'
import { conditionAt, MALFUNCTIONING, stepsInForce, systemName, withParts } from '../play/systems.ts'
import { type Refusal, refusal } from '../refusal.ts'
import type { Actor, AnyAction, Requirements, RoleRule } from '../rule/action.ts'
import { ENGINE, type Play } from '../rule/play.ts'
import type { Rulebook } from '../rule/rulebook.ts'
import { bonusIn } from '../ships/crew.ts'
import { isActive, isSidelined } from '../ships/fleet.ts'
import { actionName } from './names.ts'

const isAction = ({ rule, free }: Ship['deeds'][number]): boolean => rule !== ENGINE.pass && !free

/** Whether a member's role lets them take an action. */
export const isOpenTo = (crew: CrewMember, { minor, role }: AnyAction): boolean =>
  minor || role === crew.role || role === 'none'

/** Whether an action is a minor one for a member. */
export function isMinorFor({ minor, role, type }: AnyAction, actor: Actor): boolean {
  if (minor || role === actor.crew.role) return minor === true
  for (const makesMinor of actor.rules.hooks.makesMinor) if (makesMinor(actor, type)) return true
  return false
}

function isWithheld({ type }: Pick<AnyAction, 'type'>, actor: Actor): boolean {
  for (const withholds of actor.rules.hooks.withholds) if (withholds(actor, type)) return true
  return false
}

/** Whether a menu should list an action for a member at all. */
export const isOffered = (action: AnyAction, actor: Actor): boolean =>
  (isOpenTo(actor.crew, action) || isMinorFor(action, actor)) &&
  !isWithheld(action, actor) &&
  (action.needs?.has(actor) ?? true)

/** One action a round, unless a rule gives more. */
export function hasActionLeft(rules: Rulebook, ship: Ship, crew: CrewMember): boolean {
  const taken = ship.deeds.filter((deed) => deed.crew === crew.id && !deed.minor && isAction(deed)).length
  return taken === 0 || taken <= rules.hooks.extraActions.reduce((sum, extra) => sum + extra(ship, crew), 0)
}

/** Whether a member has spent their action on an open one, and has none left for their role. */
export const isAwayFromPost = (rules: Rulebook, ship: Ship, crew: CrewMember): boolean =>
  ship.deeds.some(
    (deed) => deed.role === 'none' && deed.crew === crew.id && isAction(deed) && rules.actions.has(deed.rule),
  ) && !hasActionLeft(rules, ship, crew)

export const hasActed = (ship: Ship): boolean => ship.deeds.some(isAction)

export const hasActedIn = (ship: Ship, role: Role): boolean =>
  ship.deeds.some((deed) => deed.role === role && isAction(deed))

/** Whether anybody aboard has tried an action of a family this round. */
export const hasTried = ({ rules, ship }: Actor, family: string): boolean =>
  ship.deeds.some(({ rule }) => rules.actions.get(rule)?.family === family)

export function whyIdle(
  state: State,
  ship: Ship,
  crew: CrewMember,
  whileStowed = false,
): Refusal | undefined {
  if (!isActive(ship)) return refusal('cannot-act', `${shipName(state, ship.id)} is ${ship.status}.`)
  if (isSidelined(ship) && !(whileStowed && ship.unplaced === 'stowed'))
    return refusal('cannot-act', `${shipName(state, ship.id)} is off the map.`)
  return crew.down
    ? refusal('cannot-act', `${capital(crewName(state, ship.id, crew.id))} is down.`)
    : undefined
}

export const whyBarred = (action: AnyAction, actor: Actor): Refusal | undefined =>
  whyIdle(actor.state, actor.ship, actor.crew, action.whileStowed) ??
  (isMinorFor(action, actor) ? whyNoMinorAction(action, actor) : whyNoAction(action, actor)) ??
  whyUnqualified(action, actor)

function whyNoMinorAction({ role }: AnyAction, { state, ship, crew }: Actor): Refusal | undefined {
  if (hasActedIn(ship, role))
    return refusal(
      'already-used',
      `Somebody has already acted as ${shipName(state, ship.id)}'s ${spaced(role)} this round.`,
    )
  return ship.deeds.some((deed) => deed.minor && deed.crew === crew.id)
    ? refusal(
        'already-used',
        `${capital(crewName(state, ship.id, crew.id))} has already taken a minor action this round.`,
      )
    : undefined
}

export const mustDiffer = ({ state, ship, crew }: Pick<Actor, 'state' | 'ship' | 'crew'>): Refusal =>
  refusal(
    'already-used',
    `${capital(crewName(state, ship.id, crew.id))}'s second action must differ from the first.`,
  )

function whyNoAction(
  { type, role, oncePerRound, free }: AnyAction,
  { state, rules, ship, crew }: Actor,
): Refusal | undefined {
  if (crew.role !== role && role !== 'none')
    return refusal(
      'cannot-act',
      `${capital(crewName(state, ship.id, crew.id))} is not ${shipName(state, ship.id)}'s ${spaced(role)}.`,
    )
  if (free) return undefined
  if (!hasActionLeft(rules, ship, crew))
    return refusal(
      'already-used',
      `${capital(crewName(state, ship.id, crew.id))} has already acted this round.`,
    )
  for (const deed of ship.deeds) {
    if (deed.minor && deed.role === role)
      return refusal(
        'already-used',
        `${actionName(deed.rule)} has taken the place of ${shipName(state, ship.id)}'s ${spaced(role)} this round.`,
      )
    if (deed.rule !== type) continue
    if (deed.crew === crew.id) return mustDiffer({ state, ship, crew })
    if (oncePerRound)
      return refusal(
        'already-used',
        `${actionName(type)} has already been tried aboard ${shipName(state, ship.id)} this round.`,
      )
  }
  return undefined
}

/** The skill that a member rolls in a role. */
export const skillAt = ({ skill, orSkill }: Pick<RoleRule, 'skill' | 'orSkill'>, crew: CrewMember): Skill =>
  orSkill && bonusIn(crew, orSkill) > bonusIn(crew, skill) ? orSkill : skill

export function whyUnqualified(
  action: Requirements & Pick<AnyAction, 'type'>,
  actor: Actor,
): Refusal | undefined {
  const { state, rules, ship, crew } = actor
  const { skill, orSkill = skill, systems = [] } = rules.postOf(action)
  const lacks = (what: string) => refusal('cannot-act', `${actionName(action.type)} needs ${what}.`)
  if (isWithheld(action, actor))
    return refusal('cannot-act', `${actionName(action.type)} is not open to ${shipName(state, ship.id)}.`)
  if (action.needs && !action.needs.has(actor)) return lacks(action.needs.what)
  const level = crew.level ?? Math.max(1, ship.stats.tier)
  const ranks = Math.max(crew.ranks[skill] ?? 0, crew.ranks[orSkill] ?? 0)
  if (level < (action.level ?? 0))
    return lacks(`level ${action.level}, and ${crewName(state, ship.id, crew.id)} is level ${level}`)
  if (ranks < (action.ranks ?? 0))
    return lacks(
      `${action.ranks} ranks in ${orSkill === skill ? skill : `${skill} or ${orSkill}`}, and ${crewName(state, ship.id, crew.id)} has ${ranks}`,
    )
  if (action.costsResolve && (crew.resolve ?? ship.resolve) === 0)
    return lacks(
      `a Resolve Point, and ${crew.resolve === undefined ? shipName(state, ship.id) : crewName(state, ship.id, crew.id)} has none`,
    )
  return action.push ? whyNoPush(action.type, actor, systems) : undefined
}

/** A push action is barred while a system that it relies on is malfunctioning or wrecked. */
export function whyNoPush(
  type: string,
  { state, rules, ship }: Actor,
  systems: readonly System[],
  weapon?: string,
): Refusal | undefined {
  const broken = withParts(rules, ship, systems, rules.actions.get(type)?.role, weapon).find(
    (system) => stepsInForce(rules, ship, system) >= MALFUNCTIONING,
  )
  if (!broken) return undefined
  const damage = `${conditionAt(stepsInForce(rules, ship, broken))} ${systemName(broken)}`
  return refusal(
    'cannot-act',
    `${actionName(type)} is a push action, barred by ${shipName(state, ship.id)}'s ${damage}.`,
  )
}

/** A character spends their own Resolve, and an NPC the ship's. */
export function spendResolve(play: Play, ship: Ship, crew: CrewMember, rule: string): void {
  if (crew.resolve === undefined)
    play.emit({ type: 'ship-changed', rule, ship: ship.id, set: { resolve: ship.resolve - 1 } })
  else
    play.emit({
      type: 'crew-changed',
      rule,
      ship: ship.id,
      crew: crew.id,
      set: { resolve: crew.resolve - 1 },
    })
}
