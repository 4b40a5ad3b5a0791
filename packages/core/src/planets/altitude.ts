import { type Hex, LAYERS, type Layer, type Planet, type Ship, type State, whyNotIn } from '@aerobrake/events'
import { distance } from '../hex/geometry.ts'
import { counterOf, setCounter } from '../play/effects.ts'
import type { Play } from '../play/play.ts'
import { type Refusal, refusal } from '../play/refusal.ts'
import { isLanded } from '../ships/fleet.ts'
import { stepsInForce, WRECKED } from '../ships/systems.ts'

/** The rounds of climbing left before a ship leaves its layer. With none, it is at the top. */
const CLIMB = 'climb'

/** How many hexes out from a planet a ship in space is still near it. */
export const gravityWell = ({ size }: Pick<Planet, 'size'>): number => Math.ceil(size / 5)

/** In one of the planet's layers, or on it. */
export const isClose = ({ planet }: State, { layer }: { readonly layer: Layer }): boolean =>
  planet !== undefined && layer !== 'space'

export const isNear = (
  { planet }: State,
  { position, layer }: { readonly position: Hex; readonly layer: Layer },
): boolean =>
  planet !== undefined && (layer !== 'space' || distance(position, planet.position) <= gravityWell(planet))

/** The minutes from the ground to vacuum, which are also the rounds that a lift-off leaves a ship flat-footed. */
export const minutesToClimb = (planet: Planet, ship: Ship): number =>
  Math.max(1, planet.size - Math.floor(ship.stats.acceleration / 5))

function roundsPerLayer({ planet, rulings }: State, ship: Ship): number {
  return planet?.air && !rulings.fastClimb ? 2 * minutesToClimb(planet, ship) : 1
}

export const layerAbove = ({ layer }: Ship): Layer => LAYERS[LAYERS.indexOf(layer) - 1] ?? layer
export const layerBelow = ({ layer }: Ship): Layer => LAYERS[LAYERS.indexOf(layer) + 1] ?? layer

export const isLiftingOff = (ship: Ship): boolean => ship.effects.some(({ rule }) => rule === 'lift-off')

/** Why a flying ship cannot head for a layer, if it cannot. */
export function whyNotToward(state: State, ship: Ship, toward: Layer): Refusal | undefined {
  const illegal = (why: string) =>
    refusal('illegal-layer', `${ship.name} cannot go from ${ship.layer} to ${toward}: ${why}.`)
  if (toward !== layerAbove(ship) && toward !== layerBelow(ship))
    return illegal('a ship changes one layer a round')
  const barred = whyNotIn(toward, ship.stats, state)
  if (barred) return illegal(barred)
  if (toward === 'ground') return illegal('it must land')
  return ship.layer === 'space' && state.planet && !isNear(state, ship)
    ? illegal('it is outside the gravity well')
    : undefined
}

/** The layer that a ship is in after a round of heading for another. A climb may take many. */
export function layerReached(state: State, ship: Ship, toward: Layer): Layer {
  if (toward !== layerAbove(ship) || isLanded(ship)) return toward
  return counterOf(ship, CLIMB) > 1 || (isLiftingOff(ship) && roundsPerLayer(state, ship) === 1)
    ? ship.layer
    : toward
}

/** Counts a round of climbing or descent, before the move that it belongs to. */
export function changeLayer(play: Play, ship: Ship, toward: Layer): void {
  if (toward === ship.layer) return
  setCounter(play, ship, CLIMB, climbLeftAfter(play.state, ship, toward), { rule: 'climb' })
}

function climbLeftAfter(state: State, ship: Ship, toward: Layer): number {
  const wholeLayer = roundsPerLayer(state, ship)
  if (wholeLayer === 1 || toward !== layerAbove(ship)) return 0
  // The round of the lift-off is the first of the lowest layer's.
  if (isLanded(ship)) return wholeLayer - 1
  if (layerReached(state, ship, toward) !== toward) return counterOf(ship, CLIMB) - 1
  return toward === 'space' ? 0 : wholeLayer
}

/** Leaves a ship at the top of its layer. */
export const forgetClimb = (play: Play, ship: Ship): void =>
  setCounter(play, ship, CLIMB, 0, { rule: 'climb' })

export function whyNotLiftOff(ship: Ship): Refusal | undefined {
  const cannot = (why: string) => refusal('cannot-act', `${ship.name} cannot lift off: ${why}.`)
  if (!isLanded(ship)) return cannot('it is not on the ground')
  if (!ship.stats.aerodynamic) return cannot('it is not aerodynamic')
  return stepsInForce(ship, 'engines') === WRECKED ? cannot('its engines are wrecked') : undefined
}
