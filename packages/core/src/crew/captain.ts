import { COMBAT_PHASES, type CrewMember, PHASES, type Skill } from '@aerobrake/events'
import { counterOf, countUp } from '../play/effects.ts'
import { isRefusal, type Refusal, refusal } from '../play/refusal.ts'
import { rollDice } from '../play/roll.ts'
import { bonusIn, findCrew, nameOf } from '../ships/crew.ts'
import { isActive, shipOf, shipsOf } from '../ships/fleet.ts'
import { tierDc } from '../ships/tier.ts'
import { type ActionOf, type Actor, byOwnTier, type Deed, leaveEffect, only, type Who } from './action.ts'
import { hasActedIn, ROLE_POSTS, whyIdle } from './requirements.ts'
import { type Aimed, eachEnemy, whyNotEnemy } from './targets.ts'

const eachCrewmate =
  <Type extends string>(type: Type) =>
  ({ ship }: Actor, who: Who) =>
    ship.crew.map(({ id }) => ({ type, ...who, target: id }))

/** Refuses all but another crew member who can act, and then whatever `why` finds against them. */
function whyNotCrewmate(
  { ship, crew }: Actor,
  { target }: Aimed,
  why: (mate: CrewMember) => Refusal | undefined,
): Refusal | undefined {
  const mate = findCrew(ship, target)
  if (isRefusal(mate)) return mate
  if (target === crew.id) return refusal('illegal-target', `${nameOf(crew)} must choose another crew member.`)
  return whyIdle(ship, mate) ?? why(mate)
}

/** The skill of a crewmate's role. One who has no role can only be talked to. */
function skillOf({ ship }: Actor, { target }: Aimed): Skill {
  const role = ship.crew.find(({ id }) => id === target)?.role ?? 'none'
  return role === 'none' ? 'diplomacy' : ROLE_POSTS[role].skill
}

export const tryCounter = (rule: string, { target }: Aimed): string => `${rule}:${target}`

/** Counts the one try that a combat allows against a target. */
function useTry({ play, ship, rule, cause, command }: Deed<Aimed>): void {
  countUp(play, ship, tryCounter(rule, command), { rule, cause })
}

export const demand: ActionOf<'demand'> = {
  role: 'captain',
  choices: eachCrewmate('demand'),
  refuse: (actor, command) =>
    whyNotCrewmate(actor, command, (mate) =>
      counterOf(actor.ship, tryCounter('demand', command))
        ? refusal('already-used', `A demand has already been made of ${nameOf(mate)} in this combat.`)
        : undefined,
    ),
  check: ({ ship }) => ({ skill: 'intimidate', dc: tierDc(15, ship) }),
  succeed(deed) {
    const { target, check } = deed.command
    useTry(deed)
    leaveEffect(deed, { kind: 'bonus', value: 4, on: { crew: target, rule: check }, once: true })
  },
  fail: useTry,
}

const encouragingSkills = (actor: Actor, command: Aimed): Skill[] => [
  ...new Set<Skill>(['diplomacy', skillOf(actor, command)]),
]
const encourageDc = (skill: Skill): number => (skill === 'diplomacy' ? 15 : 10)

export const encourage: ActionOf<'encourage'> = {
  role: 'captain',
  choices: (actor, who) =>
    eachCrewmate('encourage')(actor, who).flatMap((command) =>
      encouragingSkills(actor, command).map((skill) => ({ ...command, skill })),
    ),
  refuse: (actor, command) =>
    whyNotCrewmate(actor, command, (mate) => {
      const skills = encouragingSkills(actor, command)
      return command.skill && !skills.includes(command.skill)
        ? refusal('illegal-choice', `Encouraging ${nameOf(mate)} takes ${skills.join(' or ')}.`)
        : undefined
    }),
  check(actor, command) {
    const skill = command.skill ?? likelierSkill(actor, command)
    return { skill, dc: encourageDc(skill) }
  },
  succeed(deed) {
    const { command } = deed
    const used = command.skill ?? likelierSkill(deed, command)
    // The lower DC is for help with that same skill.
    const skill = used === 'diplomacy' ? undefined : used
    const on = { crew: command.target, skill, only: 'actions' } as const
    leaveEffect(deed, { kind: 'bonus', value: 2, on, once: true })
  },
}

function likelierSkill(actor: Actor, command: Aimed): Skill {
  const edge = (skill: Skill) => bonusIn(actor.crew, skill) - encourageDc(skill)
  const same = skillOf(actor, command)
  return edge(same) > edge('diplomacy') ? same : 'diplomacy'
}

const TAUNT = [
  { value: -2, only: 'actions' },
  { value: -4, only: 'pushes' },
] as const

export const taunt: ActionOf<'taunt'> = {
  role: 'captain',
  push: true,
  choices: (actor, who) =>
    eachEnemy('taunt')(actor, who).flatMap((command) =>
      COMBAT_PHASES.flatMap((phase) =>
        (['bluff', 'intimidate'] as const).map((skill) => ({ ...command, phase, skill })),
      ),
    ),
  refuse(actor, command) {
    const { state, ship } = actor
    const tried = shipsOf(state).some(
      (ally) => ally.side === ship.side && counterOf(ally, tryCounter('taunt', command)),
    )
    const name = state.ships[command.target]?.name
    return (
      whyNotEnemy(actor, command) ??
      (tried ? refusal('already-used', `${name} has already been taunted in this combat.`) : undefined)
    )
  },
  check({ state, crew }, command) {
    const target = shipOf(state, command.target)
    const skill =
      command.skill ?? (bonusIn(crew, 'bluff') > bonusIn(crew, 'intimidate') ? 'bluff' : 'intimidate')
    return { skill, dc: tierDc(15, target), target }
  },
  succeed(deed) {
    const { play, state, ship, cause, command } = deed
    const { phase, target } = command
    useTry(deed)
    const rounds = rollDice(play, { rule: 'taunt-duration', cause, ship, sides: 4 })
    // It covers the named phase that many times, starting with this round's unless that is over.
    const first = state.round + (PHASES.indexOf(phase) < PHASES.indexOf(state.phase) ? 1 : 0)
    const until = { round: first + rounds.total - 1, phase }
    for (const { value, only } of TAUNT) {
      const penalty = { kind: 'bonus', until, value, on: { phase, only } } as const
      leaveEffect({ ...deed, cause: rounds.roll }, penalty, shipOf(state, target))
    }
  },
  fail: useTry,
}

export const orders: ActionOf<'orders'> = {
  role: 'captain',
  push: true,
  costsResolve: true,
  level: 6,
  choices: eachCrewmate('orders'),
  refuse: (actor, command) =>
    whyNotCrewmate(actor, command, (mate) => {
      const { role } = mate
      if (role === 'none') return refusal('illegal-target', `${nameOf(mate)} has no role to take orders in.`)
      const { phase } = ROLE_POSTS[role]
      return phase === actor.state.phase && !hasActedIn(actor.ship, role)
        ? undefined
        : refusal('illegal-target', `Orders for ${nameOf(mate)} must come as the ${phase} phase begins.`)
    }),
  check: (actor, command) => ({ skill: skillOf(actor, command), dc: tierDc(15, actor.ship) }),
  succeed: (deed) => leaveEffect(deed, { kind: 'mark', crew: deed.command.target }),
}

export const movingSpeech: ActionOf<'moving-speech'> = {
  role: 'captain',
  costsResolve: true,
  level: 12,
  choices: only('moving-speech'),
  check: byOwnTier(20),
  succeed(deed) {
    const { state, ship } = deed
    const { round, phase } = state
    if (phase === 'ended') return
    const luck = { kind: 'luck', until: { round, phase }, keep: 'better', on: { only: 'actions' } } as const
    for (const ally of shipsOf(state))
      if (ally.side === ship.side && isActive(ally)) leaveEffect(deed, luck, ally)
  },
}
