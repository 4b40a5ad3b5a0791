import {
  type Arc,
  type CrewMember,
  type Hex,
  type Roll,
  type Ship,
  type State,
  shipName,
  sizeClass,
  type Weapon,
} from '@aerobrake/events'
import { defenseAgainst } from '../../engine/attack/defense.ts'
import { CRITICAL_FACE, isEvaded } from '../../engine/attack/hits.ts'
import { pullTrigger, workingWeapons } from '../../engine/attack/mounts.ts'
import { rollCheck } from '../../engine/check/check.ts'
import { dealDamage } from '../../engine/damage/damage.ts'
import { arcsToward } from '../../engine/hex/arcs.ts'
import { ahead } from '../../engine/hex/geometry.ts'
import { shove } from '../../engine/move/shove.ts'
import { ownSide } from '../../engine/play/status.ts'
import { isRefusal, type Refusal, refusal } from '../../engine/refusal.ts'
import type { Check } from '../../engine/rule/check.ts'
import type { Blow } from '../../engine/rule/damage.ts'
import type { Play } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import type { Rulebook } from '../../engine/rule/rulebook.ts'
import { findEnemy, isAfloat, isLanded, occupant } from '../../engine/ships/fleet.ts'
import { timesTier } from '../../engine/ships/tier.ts'
import { stopHiding } from '../planets/hiding.ts'
import { hexName } from '../text.ts'
import { openBreach } from './board-by-ram.ts'
import { bristle } from './spines.ts'

const ID = 'ramming'
export const GLANCING_BLOW = 'glancing-blow'
export const RECOIL = 'ramming-recoil'
const RANKS = 'piloting-ranks'
/** A ram pushes a ship that is at most so many sizes larger. */
const PUSHES_UP_TO = 1

/** A ship with no prow rams with its hull. */
const HULL = { ramming: true }

/** One ship about to strike another. */
export interface Ram {
  readonly ship: Ship
  readonly pilot: CrewMember | undefined
  readonly target: Ship
  /** The hex that it comes from. */
  readonly from: Hex
  readonly prow: Weapon | undefined
}

/** The ramming weapons that can be used, the hardest hitter first. */
export const prowsOf = (rules: Rulebook, ship: Ship): Weapon[] =>
  workingWeapons(rules, ship, GLANCING_BLOW).sort(
    (a, b) => rules.weapon(b).meanDamage - rules.weapon(a).meanDamage,
  )

/** An enemy that a ship may ram on this turn. The helm order says who has moved, since every side can see it. */
export function findRammable(state: State, ship: Ship, id: string): Ship | Refusal {
  const target = findEnemy(state, ship, id)
  if (isRefusal(target)) return target
  const name = shipName(state, id)
  if (isLanded(target)) return refusal('illegal-target', `${name} is on the ground.`)
  return state.helmOrder.slice(0, state.helmOrder.indexOf(ship.id)).includes(id)
    ? target
    : refusal('illegal-target', `${name} has not moved yet this round, so it cannot be rammed.`)
}

/** The ships are side by side, so one quadrant holds the hex. */
const quadrantOf = ({ target, from }: Ram): Arc => arcsToward(target, from)[0] ?? 'forward'

function ramCheck(rules: Rulebook, ram: Ram): Check {
  const { ship, pilot, target, prow } = ram
  const incoming = { from: ship, weapon: prow ?? HULL, defense: 'ac', quadrants: [quadrantOf(ram)] } as const
  const ranks = pilot?.skills.gunnery === undefined ? pilot?.ranks.piloting : undefined
  return {
    rule: ID,
    ship,
    crew: pilot,
    skill: 'gunnery',
    dc: defenseAgainst(rules, target, incoming),
    target,
    modifiers: ranks ? [{ source: RANKS, value: ranks }] : [],
  }
}

/** Rolls the attack, and says whether it hits. */
export function rollRam(play: Play, ram: Ram): { check: Roll; hits: boolean } {
  const { ship, target, prow } = ram
  stopHiding(play, ship)
  if (prow) pullTrigger(play, ship, prow)
  const check = rollCheck(play, ramCheck(play.rules, ram))
  return { check, hits: check.success === true && !isEvaded(play, ship, target, check) }
}

/** Deals the sum of some terms to the target, and pushes it. */
export function strike(play: Play, ram: Ram, check: Roll, terms: readonly Term[], cause = check.roll): void {
  const { state, rules } = play
  const { ship, target, prow } = ram
  const beyond = ahead(target.position, ship.facing)
  const pushes = sizeClass(target.stats.size) - sizeClass(ship.stats.size) <= PUSHES_UP_TO
  const isBlocked = pushes && occupant(state, beyond) !== undefined
  const sum = isBlocked ? [...terms, [timesTier(ship, 1)]] : terms
  const quadrant = quadrantOf(ram)
  const critical = check.faces[0] === CRITICAL_FACE
  let blow: Blow | undefined = {
    rule: ID,
    cause,
    by: ship.id,
    weapon: prow ?? HULL,
    amount: totalOf(sum),
    working: sum.flat().length > 1 ? sum.map((factors) => factors.join(' x ')).join(' + ') : undefined,
    quadrant,
    meetsThreshold: true,
    critical,
  }

  const landing = prow && {
    ship,
    target,
    weapon: prow,
    hit: { cause: check.roll, weapon: prow.id, target: target.id, quadrants: [quadrant], critical },
    quadrant,
    shielded: target.shields[ownSide(rules, target, quadrant)] > 0,
  }
  const { hooks = [], dice } = prow ? rules.weapon(prow) : {}
  for (const { shapes } of hooks) if (blow && landing && shapes) blow = shapes(blow, landing, dice)
  const hull = blow ? dealDamage(play, target, blow).hull : 0
  if (!isAfloat(target)) return
  for (const { onHit } of hooks) if (landing) onHit?.(play, landing, hull)
  if (hull > 0) openBreach(play, ship, target, cause)
  bristle(play, target, ship, 'forward')
  if (pushes && !isBlocked && isAfloat(target)) shove(play, target, [beyond], { rule: ID, cause })
}

/** Numbers that are multiplied together. */
export type Term = readonly number[]

export const totalOf = (terms: readonly Term[]): number =>
  terms.reduce((sum, factors) => sum + factors.reduce((product, factor) => product * factor), 0)

/** What a ram does to the ship that makes it. */
export function recoil(play: Play, ship: Ship, amount: number): void {
  if (isAfloat(ship) && amount > 0)
    dealDamage(play, ship, { rule: RECOIL, amount, weapon: HULL, quadrant: 'forward', meetsThreshold: true })
}

export const ramming = {
  name: ID,
  properties: [{ key: 'ramming', usedBy: GLANCING_BLOW }],

  source: 'Starship Operations Manual, pp. 16-17',
  text: `A ship can ram one that has already moved this round, by a glancing blow or at ramming speed. The pilot rolls gunnery against its AC. A hit pushes a target that is at most ${PUSHES_UP_TO} size larger one hex along the rammer's facing. If a ship is in the way it stays, and takes the rammer's tier as more damage. A \`ramming\` weapon is mounted forward, and cannot be fired.`,
  rulings: {
    'The damage lands at once, on the quadrant that the rammer came from, and a natural 20 is critical':
      'As for a free attack',
    'A pilot with no gunnery bonus listed uses Piloting ranks': 'Gunnery may be built on them',
    'A capital prow can ram a ship of any size, and layers do not matter, but a landed ship cannot be rammed':
      'It is the ship that strikes, in the hex that both would share',
  },
  rolls: {
    [ID]: {
      check: 'other',
      secrecy: { dc: 'defenses', seenByTarget: true },
      skill: 'gunnery',
      tell: ({ ship, target }) => `${ship} rams ${target}`,
      against: () => 'AC',
      results: () => ['hit', 'miss'],
    },
  },
  words: {
    [ID]: { move: (_, { position }) => `is pushed to ${hexName(position)}` },
    [RECOIL]: {
      name: 'its own ram',
      damage: 'Its own ram shakes',
      move: (_, { position }) => `rebounds to ${hexName(position)}`,
    },
    [RANKS]: { origin: ({ crew }) => `${crew}'s ranks, for want of a gunnery bonus` },
  },
} as const satisfies Rule
