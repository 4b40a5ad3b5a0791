import {
  ARCS,
  type Arc,
  type DamageFormula,
  type Hazard,
  type Hex,
  LIMITS,
  parseDamage,
  type Ship,
  type State,
} from '@aerobrake/events'
import { dealDamage } from '../../engine/damage/damage.ts'
import { distance, nearestHex } from '../../engine/hex/geometry.ts'
import { hazardMap, hazardsInSpace } from '../../engine/hex/hazards.ts'
import { LOGGED } from '../../engine/play/logged-text.ts'
import { pickAtRandom, rollDice } from '../../engine/play/roll.ts'
import type { Blow } from '../../engine/rule/damage.ts'
import type { Play, Situation } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import type { RollRule } from '../../engine/rule/words.ts'
import { isAfloat, shipsOf } from '../../engine/ships/fleet.ts'
import { tierDc } from '../../engine/ships/tier.ts'

export const SPACE_HAZARDS = 'Starship Operations Manual, pp. 134-137'
const ID = 'space-hazards'
/** The first is told with the damage that follows it, and the second by itself. */
const ROLL = { blow: 'hazard-quadrant', other: 'hazard-side' } as const

/** For a hazard that needs a region, and works on it hex by hex. */
export const ANY_SIZE = [1, LIMITS.regionHexes] as const

export const dice = (count: number, sides: number, times = 1): DamageFormula => ({
  count,
  sides,
  plus: 0,
  times,
})

/** The dice that a scenario gives, or else the book's. */
export const diceOr = (typed: string | undefined, usual: DamageFormula): DamageFormula =>
  (typed && parseDamage(typed)) || usual

/** One die for so many of a ship's tiers, and at least one. */
export const perTiers = (ship: Ship, tiers: number): number =>
  Math.max(1, Math.floor(ship.stats.tier / tiers))

export const dcOf = (hazard: Hazard | undefined, base: number, ship: Ship): number =>
  hazard?.dc ?? tierDc(base, ship)

export const isInSpace = (ship: Ship): boolean => ship.layer === 'space' && !ship.unplaced && isAfloat(ship)

export const shipsInSpace = (state: State): Ship[] => shipsOf(state).filter(isInSpace)

/** Rolls a hazard's damage against a ship. The roll and the blow both carry `rule`. */
export function rollBlow(
  play: Play,
  ship: Ship,
  hazard: Hazard,
  { count, sides, plus, times }: DamageFormula,
  { rule = hazard.kind, cause }: { readonly rule?: string; readonly cause?: number } = {},
): Blow {
  const modifiers = plus ? [{ source: ID, value: plus }] : []
  const { total, roll } = rollDice(play, { rule, cause, ship, count, sides, modifiers, hazard })
  const sum = Math.max(1, total)
  const working = times > 1 ? LOGGED.multiplied(sum, times) : undefined
  return { rule, cause: roll, amount: sum * times, working, meetsThreshold: true, fromHazard: true }
}

export function randomQuadrant(
  play: Play,
  ship: Ship,
  hazard: Hazard,
  after?: number,
  rule: string = ROLL.other,
): { quadrant: Arc; cause?: number } {
  const { picked = 'forward', cause } = pickAtRandom(play, { rule, ship, hazard, cause: after }, ARCS)
  return { quadrant: picked, cause }
}

export function dealToRandomQuadrant(play: Play, ship: Ship, hazard: Hazard, blow: Blow): void {
  dealDamage(play, ship, { ...blow, ...randomQuadrant(play, ship, hazard, blow.cause, ROLL.blow) })
}

const QUADRANT_ROLL: RollRule = {
  sides: ARCS.length,
  text: `A d${ARCS.length} picks the quadrant that a hazard strikes: ${ARCS.map((arc, index) => `${index + 1} ${arc}`).join(', ')}.`,
  tell: ({ ship }, { total }) => `The hazard finds ${ship}'s ${ARCS[total - 1]} quadrant`,
}

/** The words for the damage that `rollBlow` rolls. `strikes` takes the ship, as in `Protons burn`. */
export const damageWords = (id: string, strikes: string, text: string) => ({
  rolls: { [id]: { text, tell: ({ ship }) => `${strikes} ${ship}` } } satisfies Rule['rolls'],
  words: { [id]: { damage: strikes } },
})

/** Whether something solid lies between two hexes. Where the line runs along an edge, it must lie on both sides. */
function isBlocked({ state, rules }: Situation, from: Hex, to: Hex): boolean {
  const maps = [...rules.hazards.values()]
    .filter(({ kind, solid }) => solid && hazardsInSpace(state, kind).length > 0)
    .map(({ kind }) => hazardMap(state, kind, 'space'))
  const hexes = distance(from, to)
  const isSolid = (share: number, nudge: number) => {
    const { q, r } = nearestHex((to.q - from.q) * share + nudge, (to.r - from.r) * share + 2 * nudge)
    return maps.some((hazardIn) => hazardIn({ q: from.q + q, r: from.r + r }))
  }
  for (let step = 1; step < hexes; step++)
    if (isSolid(step / hexes, 1e-8) && isSolid(step / hexes, -1e-8)) return true
  return false
}

export const spaceHazards = {
  name: ID,
  barsShot: (situation, ship, weapon, { position, layer }) =>
    situation.state.hazards &&
    !weapon.tracking &&
    ship.layer === 'space' &&
    layer === 'space' &&
    isBlocked(situation, ship.position, position)
      ? 'is behind an asteroid'
      : undefined,

  title: 'Hazards in space',
  source: SPACE_HAZARDS,
  text: "A scenario's own `hazards` lie in the layer `space`, and need no atmosphere. The book's figures are defaults: a hazard's `damage`, `dc` and other fields replace them. Asteroids of every kind block direct fire, and projectiles steer round them.",
  rulings: {
    'Damage lands at once, and meets shields and then the Damage Threshold, unless its rule says otherwise':
      'Lightning does so',
    'Spread damage gives each quadrant a quarter, and the spare points go forward and then clockwise':
      'The book shares the damage to a swallowed ship so',
    'Dice that grow with tier round down, to at least one, and go by the ship at risk':
      'Every ship meets some danger',
    'Overlapping hazards of one kind apply once: that with the highest stated `radiation`, or else the first listed':
      'One danger counts once',
    'A line of fire along the edge of a hex is blocked only by asteroids on both sides':
      'It crosses neither hex',
  },
  rolls: { [ROLL.blow]: { ...QUADRANT_ROLL, part: 'quadrant' }, [ROLL.other]: QUADRANT_ROLL },
  words: { [ID]: { origin: () => "the hazard's own figures" } },
} as const satisfies Rule
