import type { Destination } from '@aerobrake/core'
import { type Ship, type State, shipName } from '@aerobrake/events'
import { spoken } from './words.ts'

/** What a move would cost the ship, each as a phrase. A safe move has none. */
export const moveCosts = (
  state: State,
  { friction, damagingAir, provokes, risks = [] }: Destination,
): string[] => [
  ...(friction ? [`${friction} friction damage`] : []),
  ...(damagingAir ? [`${damagingAir} hull damage from the air`] : []),
  ...risks.map((rule) => `a risk of damage from the ${spoken(rule)}`),
  ...provokes.map((id) => `${shipName(state, id)} may fire`),
]

/** The most Hull Points that a move's costs could take, once the shields have had their share. */
export function hullAtRisk(
  { rulings }: State,
  { shields }: Ship,
  { friction, damagingAir }: Destination,
): number {
  return damagingAir + Math.max(0, friction - (rulings.frictionBypassesShields ? 0 : shields.forward))
}

/** How many things might harm a ship on a move, beyond its sure costs. */
export const chancesOfHarm = ({ provokes, risks = [] }: Destination): number => provokes.length + risks.length

const turnsIn = ({ path, hexes }: Destination): number => path.length - hexes

/** Those that cross the target that the pilot has named come first. Then the least harmful, the straightest and the longest. */
export const safestFirst = (moves: readonly Destination[]): Destination[] =>
  moves.toSorted(
    (a, b) =>
      Number(b.flyby ?? 0) - Number(a.flyby ?? 0) ||
      a.friction + a.damagingAir - b.friction - b.damagingAir ||
      chancesOfHarm(a) - chancesOfHarm(b) ||
      turnsIn(a) - turnsIn(b) ||
      b.hexes - a.hexes,
  )
