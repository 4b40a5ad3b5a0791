import {
  ARCS,
  type Arc,
  type CommandOf,
  type Ship,
  SYSTEMS,
  type System,
  totalShields,
} from '@aerobrake/events'
import { patchCounters, undoPatch } from '../combat/criticals.ts'
import { beginEffect, counterOf, countUp, effectsOf, endEffects, roundEnd } from '../play/effects.ts'
import { type Refusal, refusal } from '../play/refusal.ts'
import { mendableSteps, stepsInForce, systemName } from '../ships/systems.ts'
import { tierDc } from '../ships/tier.ts'
import type { ActionOf, Actor, Deed } from './action.ts'

type Boost = CommandOf<'divert'>['to']
type Boosting = CommandOf<'divert' | 'overpower'>

/** 5% of the power core's PCU, up to the shields' maximum. */
const regainable = ({ stats, shields }: Ship): number =>
  Math.max(0, Math.min(Math.floor(stats.powerCore / 20), stats.shields - totalShields(shields)))

function regainShields({ play, ship, rule, cause, command }: Deed<Boosting>): void {
  if (regainable(ship) === 0) return
  const shields = { ...ship.shields }
  const weakest = () => ARCS.reduce((lowest: Arc, arc) => (shields[arc] < shields[lowest] ? arc : lowest))
  if (command.shields) for (const arc of ARCS) shields[arc] += command.shields[arc] ?? 0
  else for (let left = regainable(ship); left > 0; left--) shields[weakest()]++
  play.emit({ type: 'ship-changed', rule, cause, ship: ship.id, set: { shields } })
}

const forThisRound = ({ state, cause }: Deed<Boosting>) => ({ rule: 'divert', cause, until: roundEnd(state) })

const BOOSTS: Record<Boost, (deed: Deed<Boosting>) => void> = {
  engines: (deed) => beginEffect(deed.play, deed.ship, { kind: 'handling', ...forThisRound(deed), speed: 2 }),
  science: (deed) =>
    beginEffect(deed.play, deed.ship, {
      kind: 'bonus',
      ...forThisRound(deed),
      value: 2,
      on: { role: 'science-officer' },
    }),
  weapons: (deed) => beginEffect(deed.play, deed.ship, { kind: 'mark', ...forThisRound(deed) }),
  shields: regainShields,
}
const ALL_BOOSTS: Boost[] = ['engines', 'science', 'weapons', 'shields']

const boostsOf = ({ to }: Boosting): readonly Boost[] => (typeof to === 'string' ? [to] : to)

/** What divert and overpower share. A round may have one or the other. */
const boosting = {
  role: 'engineer',
  oncePerRound: true,
  barred: ({ ship }: Actor) =>
    ship.deeds.some(({ rule }) => rule === 'divert' || rule === 'overpower')
      ? refusal('already-used', `${ship.name}'s power has already been diverted this round.`)
      : undefined,
  refuse({ ship }: Actor, command: Boosting): Refusal | undefined {
    const boosts = boostsOf(command)
    if (new Set(boosts).size < boosts.length)
      return refusal('illegal-choice', 'The three boosts must differ.')
    const placed = ARCS.reduce((sum, arc) => sum + (command.shields?.[arc] ?? 0), 0)
    const most = boosts.includes('shields') ? regainable(ship) : 0
    return placed > most
      ? refusal('illegal-choice', `This regains ${most} Shield Points, not ${placed}.`)
      : undefined
  },
  succeed(deed: Deed<Boosting>) {
    for (const boost of boostsOf(deed.command)) BOOSTS[boost](deed)
  },
  openings: ({ ship }: Actor, command: Boosting) =>
    boostsOf(command).includes('shields') ? { points: regainable(ship) } : {},
} as const

export const divert: ActionOf<'divert'> = {
  ...boosting,
  choices: (_, who) => ALL_BOOSTS.map((to) => ({ type: 'divert', ...who, to })),
  check: ({ ship }) => ({ dc: tierDc(10, ship) }),
}

export const overpower: ActionOf<'overpower'> = {
  ...boosting,
  push: true,
  costsResolve: true,
  ranks: 6,
  choices: (_, who) =>
    ALL_BOOSTS.map((spared) => ({
      type: 'overpower',
      ...who,
      to: ALL_BOOSTS.filter((boost) => boost !== spared),
    })),
  check: ({ ship }) => ({ dc: tierDc(15, ship) }),
}

const nothingToMend = (system: System): Refusal =>
  refusal('illegal-choice', `There is no damage to the ${systemName(system)} that this can mend.`)
const mendable = (ship: Ship): System[] => SYSTEMS.filter((system) => mendableSteps(ship, system) > 0)

export const holdItTogether: ActionOf<'hold-it-together'> = {
  role: 'engineer',
  oncePerRound: true,
  ignoresDamage: true,
  choices: ({ ship }, who) =>
    SYSTEMS.filter((system) => stepsInForce(ship, system) > 0).map((system) => ({
      type: 'hold-it-together',
      ...who,
      system,
    })),
  refuse: ({ ship }, { system }) => (stepsInForce(ship, system) > 0 ? undefined : nothingToMend(system)),
  check: ({ ship }) => ({ dc: tierDc(15, ship) }),
  succeed: ({ play, state, ship, rule, cause, command: { system } }) =>
    beginEffect(play, ship, { kind: 'repair', rule, cause, until: roundEnd(state), system, steps: 2 }),
}

const HURRY_DC = 5

/** A patch takes one success for each step of damage, or one fewer if every check is hurried. */
export const patch: ActionOf<'patch'> = {
  role: 'engineer',
  ignoresDamage: true,
  choices: ({ ship }, who) =>
    mendable(ship).flatMap((system) => [
      { type: 'patch', ...who, system },
      { type: 'patch', ...who, system, hurry: true },
    ]),
  refuse({ ship }, { system, hurry }) {
    const steps = mendableSteps(ship, system)
    if (steps === 0) return nothingToMend(system)
    if (effectsOf(ship, 'repair').some((repair) => repair.rule === 'patch' && repair.system === system)) {
      return refusal('already-used', `A patch is already on the ${systemName(system)}.`)
    }
    return hurry && steps === 1
      ? refusal('illegal-choice', 'A patch of one action cannot be hurried.')
      : undefined
  },
  check: ({ ship }, { system, hurry }) => ({
    dc: tierDc(5 + 5 * mendableSteps(ship, system), ship) + (hurry ? HURRY_DC : 0),
  }),
  succeed({ play, ship, rule, cause, command: { system, hurry } }) {
    const steps = mendableSteps(ship, system)
    const { all, hurried } = patchCounters(system)
    if (counterOf(ship, all) + 1 >= steps || (hurry && counterOf(ship, hurried) + 1 >= steps - 1)) {
      undoPatch(play, ship, system, { rule, cause })
      beginEffect(play, ship, { kind: 'repair', rule, cause, system, steps: 1 })
    } else for (const counter of hurry ? [all, hurried] : [all]) countUp(play, ship, counter, { rule, cause })
  },
}

export const quickFix: ActionOf<'quick-fix'> = {
  role: 'engineer',
  oncePerRound: true,
  costsResolve: true,
  ranks: 12,
  choices: ({ ship }, who) => mendable(ship).map((system) => ({ type: 'quick-fix', ...who, system })),
  refuse: ({ ship }, { system }) => (mendableSteps(ship, system) > 0 ? undefined : nothingToMend(system)),
  check: ({ ship }) => ({ dc: tierDc(20, ship) }),
  succeed({ play, ship, rule, cause, command: { system } }) {
    play.emit({
      type: 'ship-changed',
      rule,
      cause,
      ship: ship.id,
      set: { conditions: { ...ship.conditions, [system]: 'nominal' } },
    })
    endEffects(play, ship, (effect) => effect.kind === 'scramble' && effect.system === system, cause)
    undoPatch(play, ship, system, { rule, cause })
  },
}
