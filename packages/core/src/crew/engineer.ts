import { ARCS, type Arc, type CommandOf, type Ship, totalShields } from '@aerobrake/events'
import { type Refusal, refusal } from '../play/refusal.ts'
import { type ActionOf, type Actor, byOwnTier, type Deed, type EffectTraits, leaveEffect } from './action.ts'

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

/** A boost is the same effect, whether it was diverted or overpowered. */
const boost = (effect: EffectTraits) => (deed: Deed<Boosting>) =>
  leaveEffect({ ...deed, rule: 'divert' }, effect)

const BOOSTS: Record<Boost, (deed: Deed<Boosting>) => void> = {
  engines: boost({ kind: 'handling', speed: 2 }),
  science: boost({ kind: 'bonus', value: 2, on: { role: 'science-officer' } }),
  weapons: boost({ kind: 'mark' }),
  shields: regainShields,
}
const ALL_BOOSTS: Boost[] = ['engines', 'science', 'weapons', 'shields']

const boostsOf = ({ to }: Boosting): readonly Boost[] => (typeof to === 'string' ? [to] : to)

/** What divert and overpower share. A round may have one or the other. */
const boosting = {
  role: 'engineer',
  barred: ({ ship }: Actor) =>
    ship.deeds.some(({ rule }) => rule === 'divert' || rule === 'overpower')
      ? refusal('already-used', `${ship.name} has had its one divert or overpower this round.`)
      : undefined,
  refuse({ ship }: Actor, command: Boosting): Refusal | undefined {
    const boosts = boostsOf(command)
    if (new Set(boosts).size < boosts.length)
      return refusal('illegal-choice', 'The three boosts must differ.')
    const placed = ARCS.reduce((sum, arc) => sum + (command.shields?.[arc] ?? 0), 0)
    const most = boosts.includes('shields') ? regainable(ship) : 0
    return placed > most
      ? refusal('illegal-choice', `${ship.name} would regain ${most} SP, so it cannot place ${placed}.`)
      : undefined
  },
  succeed(deed: Deed<Boosting>) {
    for (const each of boostsOf(deed.command)) BOOSTS[each](deed)
  },
  points: ({ ship }: Actor, command: Boosting) =>
    boostsOf(command).includes('shields') ? regainable(ship) : undefined,
} as const

export const divert: ActionOf<'divert'> = {
  ...boosting,
  choices: (_, who) => ALL_BOOSTS.map((to) => ({ type: 'divert', ...who, to })),
  check: byOwnTier(10),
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
      to: ALL_BOOSTS.filter((each) => each !== spared),
    })),
  check: byOwnTier(15),
}
