import { DENSITIES, type Layer, type Ship, type State } from '@aerobrake/events'
import { dealDamage } from '../../engine/damage/damage.ts'
import { LOGGED } from '../../engine/play/logged-text.ts'
import type { Play } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import { timesTier } from '../../engine/ships/tier.ts'

import { tableOf } from '../text.ts'
import { ATMOSPHERES } from './hazards.ts'

const ID = 'friction'

const FRICTION = {
  highest: { safeSpeed: 7, none: 0, thin: 0, normal: 1.5, thick: 1.5 },
  second: { safeSpeed: 5, none: 0, thin: 1.5, normal: 1.5, thick: 2 },
  third: { safeSpeed: 3, none: 0, thin: 1.5, normal: 2, thick: 2 },
  fourth: { safeSpeed: 2, none: 0, thin: 2, normal: 2, thick: 3 },
  lowest: { safeSpeed: 1, none: 1.5, thin: 2, normal: 3, thick: 4 },
}

/** The multiplier that siccatite armour leaves of each. */
const UNDER_SICCATITE: Readonly<Record<number, number>> = { 4: 3, 3: 2, 2: 1.5 }

/** What flying some hexes in a layer would cost a ship. */
function frictionOn(state: State, ship: Ship, layer: Layer, flown: number) {
  const density = state.atmosphere?.density
  if (!density || layer === 'space' || layer === 'ground') return { amount: 0, multiplier: 0, excess: 0 }
  const { safeSpeed, [density]: usual } = FRICTION[layer]
  const multiplier = ship.stats.materials?.armor === 'siccatite' ? (UNDER_SICCATITE[usual] ?? 0) : usual
  const excess = Math.max(0, flown - safeSpeed)
  return { amount: timesTier(ship, multiplier * excess), multiplier, excess }
}

function burn(play: Play, ship: Ship): void {
  const { amount, multiplier, excess } = frictionOn(play.state, ship, ship.layer, ship.flown ?? 0)
  if (amount === 0) return
  dealDamage(play, ship, {
    rule: ID,
    amount,
    working: LOGGED.overSafeSpeed(excess, multiplier, ship),
    quadrant: play.state.rulings.frictionBypassesShields ? undefined : 'forward',
  })
}

function example(tier: number, flown: number): string {
  const { safeSpeed, normal } = FRICTION.highest
  const excess = flown - safeSpeed
  return `A tier ${tier} ship that flies ${flown} hexes in the highest layer of normal air takes ${tier} x ${normal} x ${excess}, which rounds down to ${Math.floor(tier * normal * excess)}.`
}

export const friction = {
  name: ID,
  steps: [{ step: 'move-end', affect: burn }],
  speedToll: (state, ship, layer, hexes) => frictionOn(state, ship, layer, hexes).amount,

  source: ATMOSPHERES,
  text: "When a ship's move ends, its forward quadrant takes its tier x the multiplier for the air's density x the hexes flown over the layer's safe speed.",
  details: [
    tableOf(['Layer', 'Safe speed', ...DENSITIES], FRICTION, (row) => [
      row.safeSpeed,
      ...DENSITIES.map((density) => row[density] || '-'),
    ]),
    "A dash is no friction. The figure for the lowest layer of an airless world is the book's.",
    example(3, 10),
  ],
  rulings: {
    'Forward shields absorb it first. The switch `frictionBypassesShields` sends it to the hull':
      'The book names a quadrant, and says only of damaging air that it passes shields. Some tables read "Hull Point damage" the other way',
    'The Damage Threshold does not apply':
      'It is worded for attacks, and the book puts warships at as much risk as small craft',
    "Stunts and a disabled ship's coasting count as hexes flown. Wind drift and a tractor beam's pull do not":
      'A drifting ship moves with the air, and a towed one is not flying',
  },
  words: { [ID]: { damage: 'Friction burns' } },
} as const satisfies Rule
