import type { Hex, Planet, Ship, State } from '@aerobrake/events'
import { distance } from '../../engine/hex/geometry.ts'
import type { Place } from '../../engine/rule/move.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import { cannotGo } from '../atmosphere/layers.ts'

const SIZE_PER_HEX = 5

/** How many hexes out from a planet a ship in space is still near it. */
export const gravityWell = ({ size }: Pick<Planet, 'size'>): number => Math.ceil(size / SIZE_PER_HEX)

const inWell = (planet: Planet, hex: Hex): boolean => distance(hex, planet.position) <= gravityWell(planet)

/** In one of the planet's layers, or on it, and not sheltered inside another ship. */
export const isClose = ({ planet }: State, { layer, inside }: Pick<Ship, 'layer' | 'inside'>): boolean =>
  planet !== undefined && layer !== 'space' && inside === undefined

/** Close to the planet, or in space within its gravity well. */
export const isNear = ({ planet }: State, { position, layer }: Place): boolean =>
  planet !== undefined && (layer !== 'space' || inWell(planet, position))

export const gravity = {
  name: 'gravity-well',
  barsLayer: (state, ship, toward) =>
    state.planet && !isNear(state, ship)
      ? cannotGo(state, ship, toward, 'it is outside the gravity well')
      : undefined,
  terrain: { name: 'gravity well', character: '○', covers: inWell },

  text: `A ship is **close** to a planet in any layer or on the ground, air or no air. It is **near** if it is close, or in space within the gravity well, which reaches the planet's Size / ${SIZE_PER_HEX} hexes, rounded up (House). It can descend from space only when near. The planet's own hex blocks nothing.`,
} as const satisfies Rule
