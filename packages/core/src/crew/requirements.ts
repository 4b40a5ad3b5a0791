import type { CrewMember, Role, Ship, System } from '@aerobrake/events'
import { effectsOf } from '../play/effects.ts'
import type { Play } from '../play/play.ts'
import { type Refusal, refusal } from '../play/refusal.ts'
import { nameOf } from '../ships/crew.ts'
import { isActive } from '../ships/fleet.ts'
import { conditionAt, MALFUNCTIONING, stepsInForce, systemName } from '../ships/systems.ts'
import { actionName, roleName } from './words.ts'

/** Each role's skill, the phase that it acts in, and the system that it relies on. A gunner's depends on the weapon. */
export const ROLE_POSTS = {
  captain: { skill: 'diplomacy', phase: undefined, systems: ['lifeSupport'] },
  engineer: { skill: 'engineering', phase: 'engineering', systems: ['powerCore'] },
  gunner: { skill: 'gunnery', phase: 'gunnery', systems: [] },
  pilot: { skill: 'piloting', phase: 'helm', systems: ['engines'] },
  'science-officer': { skill: 'computers', phase: 'helm', systems: ['sensors'] },
} as const

/** What an action asks of whoever takes it. */
export interface Requirements {
  readonly role: Exclude<Role, 'none'>
  /** Barred while its system is malfunctioning or wrecked. */
  readonly push?: boolean
  readonly costsResolve?: boolean
  readonly level?: number
  /** In the role's skill. */
  readonly ranks?: number
  readonly oncePerRound?: boolean
  /** Open to anyone, on top of their action, while nobody acts in the role. */
  readonly minor?: boolean
  /** No system's condition touches it. */
  readonly ignoresDamage?: boolean
}

const actionsTaken = (ship: Ship, crew: CrewMember) =>
  ship.deeds.filter((deed) => deed.crew === crew.id && !deed.minor && deed.rule !== 'pass')

/** One action a round, or two under the captain's orders. */
export function hasActionLeft(ship: Ship, crew: CrewMember): boolean {
  const taken = actionsTaken(ship, crew).length
  return (
    taken === 0 ||
    (taken === 1 && effectsOf(ship, 'mark').some((mark) => mark.rule === 'orders' && mark.crew === crew.id))
  )
}

export const hasActedIn = (ship: Ship, role: Role): boolean =>
  ship.deeds.some((deed) => deed.role === role && deed.rule !== 'pass')

export function whyIdle(ship: Ship, crew: CrewMember): Refusal | undefined {
  if (!isActive(ship)) return refusal('cannot-act', `${ship.name} is ${ship.status}.`)
  return crew.down ? refusal('cannot-act', `${nameOf(crew)} is down.`) : undefined
}

export function whyBarred(
  needs: Requirements,
  type: string,
  ship: Ship,
  crew: CrewMember,
): Refusal | undefined {
  return (
    whyIdle(ship, crew) ??
    (needs.minor ? whyNoMinorAction(needs, ship, crew) : whyNoAction(needs, type, ship, crew)) ??
    whyUnqualified(needs, type, ship, crew)
  )
}

function whyNoMinorAction({ role }: Requirements, ship: Ship, crew: CrewMember): Refusal | undefined {
  if (hasActedIn(ship, role))
    return refusal(
      'already-used',
      `Somebody has already acted as ${ship.name}'s ${roleName(role)} this round.`,
    )
  return ship.deeds.some((deed) => deed.minor && deed.crew === crew.id)
    ? refusal('already-used', `${nameOf(crew)} has already taken a minor action this round.`)
    : undefined
}

export const mustDiffer = (crew: CrewMember): Refusal =>
  refusal('already-used', `${nameOf(crew)}'s second action must differ from the first.`)

function whyNoAction(
  { role, oncePerRound }: Requirements,
  type: string,
  ship: Ship,
  crew: CrewMember,
): Refusal | undefined {
  if (crew.role !== role)
    return refusal('cannot-act', `${nameOf(crew)} is not ${ship.name}'s ${roleName(role)}.`)
  if (!hasActionLeft(ship, crew))
    return refusal('already-used', `${nameOf(crew)} has already acted this round.`)
  for (const deed of ship.deeds) {
    if (deed.minor && deed.role === role)
      return refusal(
        'already-used',
        `${actionName(deed.rule)} has taken the place of ${ship.name}'s ${roleName(role)} this round.`,
      )
    if (deed.rule !== type) continue
    if (deed.crew === crew.id) return mustDiffer(crew)
    if (oncePerRound)
      return refusal(
        'already-used',
        `${actionName(type)} has already been tried aboard ${ship.name} this round.`,
      )
  }
  return undefined
}

function whyUnqualified(
  needs: Requirements,
  type: string,
  ship: Ship,
  crew: CrewMember,
): Refusal | undefined {
  const { skill, systems } = ROLE_POSTS[needs.role]
  const lacks = (what: string) => refusal('cannot-act', `${actionName(type)} needs ${what}.`)
  const level = crew.level ?? Math.max(1, ship.stats.tier)
  const ranks = crew.ranks[skill] ?? 0
  if (level < (needs.level ?? 0)) return lacks(`level ${needs.level}, and ${nameOf(crew)} is level ${level}`)
  if (ranks < (needs.ranks ?? 0))
    return lacks(`${needs.ranks} ranks in ${skill}, and ${nameOf(crew)} has ${ranks}`)
  if (needs.costsResolve && (crew.resolve ?? ship.resolve) === 0)
    return lacks(`a Resolve Point, and ${crew.resolve === undefined ? ship.name : nameOf(crew)} has none`)
  return needs.push ? whyNoPush(type, ship, systems) : undefined
}

/** A push action is barred while a system that it relies on is malfunctioning or wrecked. */
export function whyNoPush(type: string, ship: Ship, systems: readonly System[]): Refusal | undefined {
  const broken = systems.find((system) => stepsInForce(ship, system) >= MALFUNCTIONING)
  if (!broken) return undefined
  const damage = `${conditionAt(stepsInForce(ship, broken))} ${systemName(broken)}`
  return refusal('cannot-act', `${actionName(type)} is a push action, barred by ${ship.name}'s ${damage}.`)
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
