import { ARCS, type CommandOf, type Ship, shipName, signed } from '@aerobrake/events'
import { byOwnTier } from '../../../engine/action/choices.ts'
import { hasTried } from '../../../engine/action/requirements.ts'
import type { ActionEffect } from '../../../engine/action/take-action.ts'
import { regainShields, shieldsMissing } from '../../../engine/damage/shields.ts'
import { beginEffect, roundEnd } from '../../../engine/play/effects.ts'
import { type Refusal, refusal } from '../../../engine/refusal.ts'
import { type Act, type Actor, action } from '../../../engine/rule/action.ts'
import type { Recharge, Shares } from '../../../engine/rule/damage.ts'
import { firstOf } from '../../../engine/rule/first-of.ts'
import type { Origin, Play } from '../../../engine/rule/play.ts'
import type { Rule } from '../../../engine/rule/rule.ts'
import type { Rulebook } from '../../../engine/rule/rulebook.ts'
import { markOf } from '../../../engine/ships/effects.ts'
import { dcText } from '../../text.ts'

const ID = 'divert'
const DC = 10
const BOOST = { speed: 2, science: 2, percentOfCore: 5 }

type Boost = CommandOf<typeof ID>['to']
type Boosting = CommandOf<'divert' | 'overpower'>

function rechargeOf(rules: Rulebook, ship: Ship): Recharge {
  const points = Math.floor((ship.stats.powerCore * BOOST.percentOfCore) / 100)
  return firstOf(rules.hooks('recharges'), (recharges) => recharges(ship)) ?? { points }
}

/** The Shield Points that one diversion of power gives, if the shields have room. */
export const shieldsPerDivert = (rules: Rulebook, ship: Ship): number => rechargeOf(rules, ship).points
const regainable = ({ rules, ship }: Actor): number =>
  Math.min(shieldsPerDivert(rules, ship), shieldsMissing(ship))

type Giving = (play: Play, ship: Ship, origin: Origin, placed?: Shares) => void

const boostShields: Giving = (play, ship, { rule, cause }, chosen) => {
  const recharge = rechargeOf(play.rules, ship)
  const placed = chosen ?? recharge.placed
  if (!placed) regainShields(play, ship, recharge.points, { rule, cause })
  else if (recharge.points > 0 && shieldsMissing(ship) > 0) {
    const shields = { ...ship.shields }
    for (const arc of ARCS) shields[arc] += placed[arc] ?? 0
    play.emit({ type: 'ship-changed', rule, cause, ship: ship.id, set: { shields } })
  }
}

/** A boost is the same effect, whatever gave it. */
const boost =
  (effect: ActionEffect): Giving =>
  (play, ship, { cause }) =>
    beginEffect(play, ship, { rule: ID, cause, until: roundEnd(play.state), ...effect })

export const BOOSTS: Record<Boost, Giving> = {
  engines: boost({ kind: 'handling', speed: BOOST.speed }),
  science: boost({ kind: 'bonus', value: BOOST.science, on: { role: 'science-officer' } }),
  weapons: boost({ kind: 'mark' }),
  shields: boostShields,
}
export const ALL_BOOSTS: Boost[] = ['engines', 'science', 'weapons', 'shields']

const boostsOf = ({ to }: Boosting): readonly Boost[] => (typeof to === 'string' ? [to] : to)

/** What divert and overpower share. A round may have one or the other. */
export const boosting = {
  role: 'engineer',
  family: ID,
  barred: (actor: Actor) =>
    hasTried(actor, ID)
      ? refusal(
          'already-used',
          `${shipName(actor.state, actor.ship.id)} has had its one divert or overpower this round.`,
        )
      : undefined,
  refuse(actor: Actor, command: Boosting): Refusal | undefined {
    const { state, rules, ship } = actor
    const boosts = boostsOf(command)
    if (new Set(boosts).size < boosts.length)
      return refusal('illegal-choice', 'The three boosts must differ.')
    const placed = ARCS.reduce((sum, arc) => sum + (command.shields?.[arc] ?? 0), 0)
    const most = boosts.includes('shields') ? regainable(actor) : 0
    const why =
      placed > most
        ? `${shipName(state, ship.id)} would regain ${most} SP, so it cannot place ${placed}.`
        : command.shields && rechargeOf(rules, ship).whyNot?.(command.shields)
    return why ? refusal('illegal-choice', why) : undefined
  },
  succeed(act: Act<Boosting>) {
    for (const each of boostsOf(act.command)) BOOSTS[each](act.play, act.ship, act, act.command.shields)
  },
  points: (actor: Actor, command: Boosting) =>
    boostsOf(command).includes('shields') ? regainable(actor) : undefined,
} as const

export const divert = {
  name: ID,
  actions: [
    action({
      type: ID,
      summary: `${signed(BOOST.speed)} speed, ${signed(BOOST.science)} science, 1s count as 2s on damage, or shields regained.`,
      ...boosting,
      choices: (_, who) => ALL_BOOSTS.map((to) => ({ ...who, to })),
      check: byOwnTier(DC),
      tell: (_, { to }) => `diverts power to ${to}`,
    }),
  ],
  weapons: {
    damageBonus: (ship, faces) =>
      markOf(ship, ID) && { source: ID, value: faces.filter((face) => face === 1).length },
  },
  traits: { crewAid: true },

  text: `Engineering, ${dcText(DC)}, boosts the engines, the science equipment, the weapons or the shields. A ship has one try a round at this or overpower.`,
  details: [
    [
      ['`to`', 'Boost'],
      ['`engines`', `${signed(BOOST.speed)} speed this round`],
      ['`science`', `${signed(BOOST.science)} to science officers' actions this round`],
      ['`weapons`', 'Each 1 on a damage die counts as 2 this round'],
      [
        '`shields`',
        `Regains ${BOOST.percentOfCore}% of the core's PCU in Shield Points, up to the ship's maximum. \`shields: { port: 3, aft: 2 }\` places them; otherwise the weakest quadrants fill first`,
      ],
    ],
  ],
  rulings: {
    "Only a ship's total Shield Points are capped":
      'The rules put a floor under each quadrant, and no ceiling',
  },
  words: {
    [ID]: {
      origin: () => 'diverted power makes each 1 a 2',
      mark: ({ ship }) => `${ship}'s damage dice count each 1 as a 2 this round`,
    },
  },
} as const satisfies Rule
