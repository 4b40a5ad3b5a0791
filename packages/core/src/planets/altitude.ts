import { type Hex, LAYERS, type Layer, type Planet, type Ship, type State, whyNotIn } from '@aerobrake/events'
import { distance } from '../hex/geometry.ts'
import { type Refusal, refusal } from '../play/refusal.ts'

/** How many hexes out from a planet a ship in space is still near it. */
export const gravityWell = ({ size }: Pick<Planet, 'size'>): number => Math.ceil(size / 5)

/** In one of the planet's layers, or on it. */
export const isClose = ({ planet }: State, { layer }: Pick<Ship, 'layer'>): boolean =>
  planet !== undefined && layer !== 'space'

/** Close to the planet, or in space within its gravity well. */
export const isNear = ({ planet }: State, { position, layer }: { position: Hex; layer: Layer }): boolean =>
  planet !== undefined && (layer !== 'space' || distance(position, planet.position) <= gravityWell(planet))

export const layerAbove = ({ layer }: Ship): Layer => LAYERS[LAYERS.indexOf(layer) - 1] ?? layer
export const layerBelow = ({ layer }: Ship): Layer => LAYERS[LAYERS.indexOf(layer) + 1] ?? layer

/** Why a flying ship cannot head for another layer, if it cannot. */
export function whyNotToward(state: State, ship: Ship, toward: Layer): Refusal | undefined {
  const illegal = (why: string) =>
    refusal('illegal-layer', `${ship.name} cannot go from ${ship.layer} to ${toward}: ${why}.`)

  const barred = whyNotIn(toward, ship.stats, state)
  if (barred) return illegal(barred)
  if (toward === 'ground') return illegal('it must land')
  if (toward !== layerAbove(ship) && toward !== layerBelow(ship))
    return illegal('a ship changes one layer a round')
  if (state.planet && !isNear(state, ship)) return illegal('it is outside the gravity well')
  return undefined
}
