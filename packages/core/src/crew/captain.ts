import { COMBAT_PHASES, type CrewMember, PHASES, type Skill } from '@aerobrake/events'
import { beginEffect, counterOf, countUp, roundEnd } from '../play/effects.ts'
import { isRefusal, type Refusal, refusal } from '../play/refusal.ts'
import { rollDice } from '../play/roll.ts'
import { bonusIn, findCrew, nameOf } from '../ships/crew.ts'
import { enemiesOf, isActive, shipOf, shipsOf } from '../ships/fleet.ts'
import { tierDc } from '../ships/tier.ts'
import { type ActionOf, type Actor, type Deed, only } from './action.ts'
import { hasActedIn, ROLE_POSTS, whyIdle } from './requirements.ts'
import { whyNotEnemy } from './targets.ts'

const crewmates = ({ ship, crew }: Actor): CrewMember[] => ship.crew.filter(({ id }) => id !== crew.id)

function whyNotCrewmate({ ship, crew }: Actor, id: string): Refusal | undefined {
  const mate = findCrew(ship, id)
  if (isRefusal(mate)) return mate
  return id === crew.id
    ? refusal('illegal-target', `${nameOf(crew)} must choose another crew member.`)
    : whyIdle(ship, mate)
}

function postOf({ ship }: Actor, id: string) {
  const role = ship.crew.find((member) => member.id === id)?.role ?? 'none'
  return { role, ...(role === 'none' ? { skill: undefined, phase: undefined } : ROLE_POSTS[role]) }
}

/** Counts the one try that the combat allows against a target. */
function useTry({ play, ship, rule, cause, command }: Deed<{ readonly target: string }>): void {
  countUp(play, ship, `${rule}:${command.target}`, { rule, cause })
}

const whyTried = (
  { ship }: Actor,
  { type, target }: { type: string; target: string },
): Refusal | undefined =>
  counterOf(ship, `${type}:${target}`)
    ? refusal('already-used', `${type} has been tried on ${target} in this combat.`)
    : undefined

export const demand: ActionOf<'demand'> = {
  role: 'captain',
  choices: (actor, who) => crewmates(actor).map(({ id }) => ({ type: 'demand', ...who, target: id })),
  refuse: (actor, command) => whyNotCrewmate(actor, command.target) ?? whyTried(actor, command),
  check: ({ ship }) => ({ skill: 'intimidate', dc: tierDc(15, ship) }),
  succeed(deed) {
    const { play, state, ship, rule, cause, command } = deed
    useTry(deed)
    beginEffect(play, ship, {
      kind: 'bonus',
      rule,
      cause,
      until: roundEnd(state),
      value: 4,
      on: { crew: command.target, rule: command.check },
      once: true,
    })
  },
  fail: useTry,
}

const encouragingSkills = (actor: Actor, id: string): Skill[] => [
  ...new Set<Skill>(['diplomacy', postOf(actor, id).skill ?? 'diplomacy']),
]
const encourageDc = (skill: Skill): number => (skill === 'diplomacy' ? 15 : 10)

export const encourage: ActionOf<'encourage'> = {
  role: 'captain',
  choices: (actor, who) =>
    crewmates(actor).flatMap(({ id }) =>
      encouragingSkills(actor, id).map((skill) => ({ type: 'encourage', ...who, target: id, skill })),
    ),
  refuse: (actor, { target, skill = 'diplomacy' }) =>
    whyNotCrewmate(actor, target) ??
    (encouragingSkills(actor, target).includes(skill)
      ? undefined
      : refusal(
          'illegal-choice',
          `Encouraging ${target} takes ${encouragingSkills(actor, target).join(' or ')}.`,
        )),
  check(actor, command) {
    const edge = (skill: Skill) => bonusIn(actor.crew, skill) - encourageDc(skill)
    const skill =
      command.skill ??
      encouragingSkills(actor, command.target).reduce((best, each) => (edge(each) > edge(best) ? each : best))
    return { skill, dc: encourageDc(skill) }
  },
  succeed: ({ play, state, ship, rule, cause, command }) =>
    beginEffect(play, ship, {
      kind: 'bonus',
      rule,
      cause,
      until: roundEnd(state),
      value: 2,
      on: { crew: command.target, only: 'actions' },
      once: true,
    }),
}

export const taunt: ActionOf<'taunt'> = {
  role: 'captain',
  push: true,
  choices: ({ state, ship }, who) =>
    enemiesOf(state, ship).flatMap(({ id }) =>
      COMBAT_PHASES.flatMap((phase) =>
        (['bluff', 'intimidate'] as const).map((skill) => ({
          type: 'taunt',
          ...who,
          target: id,
          phase,
          skill,
        })),
      ),
    ),
  refuse: (actor, command) => whyNotEnemy(actor, command) ?? whyTried(actor, command),
  check({ state, crew }, command) {
    const target = shipOf(state, command.target)
    const skill =
      command.skill ?? (bonusIn(crew, 'bluff') > bonusIn(crew, 'intimidate') ? 'bluff' : 'intimidate')
    return { skill, dc: tierDc(15, target), target }
  },
  succeed(deed) {
    const { play, state, ship, rule, cause, command } = deed
    const { phase, target } = command
    useTry(deed)
    const rounds = rollDice(play, { rule: 'taunt-duration', cause, ship, sides: 4 })
    // It covers the named phase that many times, starting with this round's unless that is over.
    const passed = PHASES.indexOf(phase) < PHASES.indexOf(state.phase)
    const lasting = {
      kind: 'bonus',
      rule,
      cause: rounds.roll,
      until: { round: state.round + rounds.total - (passed ? 0 : 1), phase },
    } as const
    beginEffect(play, shipOf(state, target), { ...lasting, value: -2, on: { phase, only: 'actions' } })
    beginEffect(play, shipOf(state, target), { ...lasting, value: -4, on: { phase, only: 'pushes' } })
  },
  fail: useTry,
}

export const orders: ActionOf<'orders'> = {
  role: 'captain',
  push: true,
  costsResolve: true,
  level: 6,
  choices: (actor, who) => crewmates(actor).map(({ id }) => ({ type: 'orders', ...who, target: id })),
  refuse(actor, { target }) {
    const { role, phase } = postOf(actor, target)
    const inTime = phase === actor.state.phase && !hasActedIn(actor.ship, role)
    return (
      whyNotCrewmate(actor, target) ??
      (inTime
        ? undefined
        : refusal('illegal-target', `Orders for ${target} must come as their role's phase begins.`))
    )
  },
  check: (actor, { target }) => ({
    skill: postOf(actor, target).skill ?? 'diplomacy',
    dc: tierDc(15, actor.ship),
  }),
  succeed: ({ play, state, ship, rule, cause, command }) =>
    beginEffect(play, ship, { kind: 'mark', rule, cause, until: roundEnd(state), crew: command.target }),
}

export const movingSpeech: ActionOf<'moving-speech'> = {
  role: 'captain',
  costsResolve: true,
  level: 12,
  choices: only('moving-speech'),
  check: ({ ship }) => ({ dc: tierDc(20, ship) }),
  succeed({ play, state, ship, rule, cause }) {
    const { round, phase } = state
    if (phase === 'ended') return
    for (const ally of shipsOf(state).filter((each) => each.side === ship.side && isActive(each))) {
      beginEffect(play, ally, {
        kind: 'luck',
        rule,
        cause,
        until: { round, phase },
        keep: 'better',
        on: { only: 'actions' },
      })
    }
  },
}
