import type { CrewMember, Role, Ship } from '@aerobrake/events'
import { effectsOf } from '../play/effects.ts'
import type { Play } from '../play/play.ts'
import { type Refusal, refusal } from '../play/refusal.ts'
import { nameOf } from '../ships/crew.ts'
import { isActive } from '../ships/fleet.ts'
import { MALFUNCTIONING, systemName, worstSteps } from '../ships/systems.ts'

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
    return refusal('already-used', `Somebody has already acted as ${ship.name}'s ${role} this round.`)
  return ship.deeds.some((deed) => deed.minor && deed.crew === crew.id)
    ? refusal('already-used', `${nameOf(crew)} has already taken a minor action this round.`)
    : undefined
}

function whyNoAction(
  { role, oncePerRound }: Requirements,
  type: string,
  ship: Ship,
  crew: CrewMember,
): Refusal | undefined {
  if (crew.role !== role) return refusal('cannot-act', `${nameOf(crew)} is not the ${role}.`)
  if (!hasActionLeft(ship, crew))
    return refusal('already-used', `${nameOf(crew)} has already acted this round.`)
  for (const deed of ship.deeds) {
    if (deed.minor && deed.role === role)
      return refusal('already-used', `A ${deed.rule} has taken the ${role}'s place this round.`)
    if (deed.rule === type && (oncePerRound || deed.crew === crew.id))
      return refusal('already-used', `${type} has been used this round.`)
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
  const lacks = (what: string) =>
    refusal('cannot-act', `${nameOf(crew)} cannot take ${type}: it needs ${what}.`)
  if (needs.level && (crew.level ?? ship.stats.tier) < needs.level) return lacks(`level ${needs.level}`)
  if (needs.ranks && (crew.ranks[skill] ?? 0) < needs.ranks) return lacks(`${needs.ranks} ranks in ${skill}`)
  if (needs.costsResolve && (crew.resolve ?? ship.resolve) < 1) return lacks('a Resolve Point')
  if (needs.push && worstSteps(ship, systems) >= MALFUNCTIONING)
    return lacks(`${systemName(systems.join())} no worse than glitching`)
  return undefined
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
