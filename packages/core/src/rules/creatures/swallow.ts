import { type Creature, parseDamage, type Ship, type State, shipName, sizeValue } from '@aerobrake/events'
import { noChoice } from '../../engine/action/choices.ts'
import { dealSpread } from '../../engine/damage/spread.ts'
import { rollDice } from '../../engine/play/roll.ts'
import { refusal } from '../../engine/refusal.ts'
import { action } from '../../engine/rule/action.ts'
import type { Play } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import type { Strike } from '../../engine/rule/weapon.ts'
import { isAfloat, shipsInside } from '../../engine/ships/fleet.ts'
import { comeOut } from '../carriers/come-out.ts'
import { hexName } from '../text.ts'
import { pulse } from '../weapons/emp.ts'
import { CREATURE, CREATURE_SOURCE } from './creature.ts'
import { abilityOf } from './critical-tables.ts'
import { endHold, gripOf, isBite } from './hold.ts'

const ID = 'swallow'
const DIGEST = 'digest'
const DIGESTION = 'digestion'
const SPAT_OUT = 'spat-out'

export const isSwallowed = ({ unplaced, inside }: Ship): boolean =>
  unplaced === 'away' && inside !== undefined

export const swallowedBy = (state: State, ship: Ship): Ship[] =>
  shipsInside(state, ship).filter((each) => isSwallowed(each) && isAfloat(each))

/** The creature that has swallowed a ship, and the figures for its inside. */
export function bellyAround(
  state: State,
  { inside = '' }: Ship,
): (NonNullable<Creature['swallow']> & { readonly of: Ship }) | undefined {
  const of = state.ships[inside]
  const figures = of?.stats.creature?.swallow
  return of && figures && { ...figures, of }
}

/** The room for one ship holds two of the next size down. */
const bulkOf = (size: Ship['stats']['size']): number => 2 ** sizeValue(size)

function gulp(play: Play, strike: Strike, hullLost: number): void {
  const {
    ship,
    target,
    hit: { cause },
  } = strike
  const belly = abilityOf(ship, ID)
  if (!belly || !isBite(strike)) return
  const isCaught = belly.atOnce
    ? hullLost > 0
    : gripOf(ship)?.target === target.id && sizeValue(target.stats.size) < sizeValue(ship.stats.size)
  const load = [target, ...swallowedBy(play.state, ship)].reduce(
    (sum, { stats }) => sum + bulkOf(stats.size),
    0,
  )
  if (!isCaught || load > bulkOf(belly.holds)) return
  endHold(play, target, cause)
  play.emit({ type: 'left-map', rule: ID, cause, ship: target.id, as: 'away', inside: ship.id })
}

function digest(play: Play, ship: Ship): void {
  for (const prey of swallowedBy(play.state, ship)) {
    const belly = abilityOf(ship, ID)
    const dice = belly && parseDamage(belly.damage)
    if (!dice) return
    const { count, sides, plus, times } = dice
    const modifiers = plus ? [{ source: DIGESTION, value: plus }] : []
    const { total, roll: cause } = rollDice(play, { rule: DIGESTION, ship, count, sides, modifiers })
    const shielded = Object.values(prey.shields).every((points) => points > 0)
    dealSpread(play, prey, {
      rule: DIGESTION,
      cause,
      amount: Math.max(1, total) * times,
      meetsThreshold: true,
    })
    if (belly.emp && isAfloat(prey)) pulse(play, { target: prey, shielded, hit: { cause } })
  }
}

function digestUnbidden(play: Play, ship: Ship): void {
  if (ship.stats.creature?.swallow?.eachRound) digest(play, ship)
}

function digestAsOrdered(play: Play, ship: Ship): void {
  if (ship.deeds.some(({ rule }) => rule === DIGEST)) digest(play, ship)
}

function spitOut(play: Play, ship: Ship, cause?: number): void {
  for (const prey of swallowedBy(play.state, ship)) comeOut(play, prey, ship, { rule: SPAT_OUT, cause })
}

export const swallow = {
  name: ID,
  systems: [
    { key: CREATURE, step: 'engineering', affect: digestUnbidden },
    { key: CREATURE, step: 'gunnery-end', affect: digestAsOrdered },
    { key: CREATURE, step: 'ceasefire', affect: digestAsOrdered },
  ],
  actions: [
    action({
      type: DIGEST,
      summary: 'Damage every ship inside, with no roll to hit.',
      role: 'gunner',
      oncePerRound: true,
      needs: {
        what: 'a belly that works at will',
        has: ({ ship }) => abilityOf(ship, ID) !== undefined && !ship.stats.creature?.swallow?.eachRound,
      },
      barred: ({ state, ship }) =>
        swallowedBy(state, ship).length > 0
          ? undefined
          : refusal('cannot-act', `${shipName(state, ship.id)} has swallowed nothing.`),
      choices: noChoice,
      // The damage lands with the phase's hits.
      succeed: () => undefined,
      tell: () => 'grinds what has been swallowed',
    }),
  ],
  properties: [{ key: 'melee', onHit: gulp }],
  onPutOut: spitOut,
  onRemoved(play, ship, removed) {
    if (ship.id === removed) spitOut(play, ship)
  },

  source: CREATURE_SOURCE,
  text: 'With `creature.swallow`, a bite on a held ship that is smaller than the creature takes it inside. With `atOnce`, any melee hull damage does. There is room for one ship of the size that it `holds`, or two of the next size down. Each takes its `damage`, spread over the quadrants, and perhaps `emp`. That comes when a gunner takes the `digest` action, or with `eachRound` as each round starts.',
  details: ['A swallowed ship is off the map. It still takes its turns, and can `fire-inside` or `escape`.'],
  rulings: {
    'It may `digest` once a round': 'So may any weapon fire',
    'Shields block the EMP only while every quadrant has some': 'It comes from all sides',
    'When the creature is put out of action or removed, each ship comes out in a free adjacent hex':
      'Nothing keeps it in',
  },
  rolls: { [DIGESTION]: { tell: ({ ship }) => `${ship} digests` } },
  words: {
    [ID]: { leave: ({ target }) => `is swallowed by ${target}` },
    [DIGESTION]: { damage: 'Digestion burns', origin: () => 'the damage formula of its belly' },
    [SPAT_OUT]: { move: (_, { position }) => `tumbles out, at ${hexName(position)}` },
  },
} as const satisfies Rule
