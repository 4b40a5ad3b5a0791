import type { Hex } from '../vocabulary/fields.ts'
import { isGasGiant, type Layer, type PlanetClass, type Size, sizeClass } from '../vocabulary/vocabulary.ts'

/** As much of a scenario or a state as says which layers exist. */
export interface World {
  readonly atmosphere?: object
  readonly planet?: { readonly class: PlanetClass }
}

export const defaultLayer = ({ atmosphere, planet }: World): Layer =>
  atmosphere && !planet ? 'highest' : 'space'

export const isAerodynamic = (ship: { readonly size: Size; readonly aerodynamic?: boolean }): boolean =>
  ship.aerodynamic ?? sizeClass(ship.size) <= sizeClass('large')

/** Why a ship cannot be in a layer, if it cannot. */
export function whyNotIn(
  layer: Layer,
  ship: { readonly aerodynamic: boolean; readonly buffaloWings?: boolean },
  { atmosphere, planet }: World,
): string | undefined {
  if (layer === 'space') return undefined
  if (!planet && layer === 'ground') return 'there is no ground without a planet'
  if (!planet) return atmosphere ? undefined : 'there is no atmosphere or planet here'
  if (!isGasGiant(planet)) return undefined
  if (layer === 'ground') return 'a gas giant has no ground'
  return ship.aerodynamic || ship.buffaloWings
    ? undefined
    : 'only an aerodynamic or Buffalo-Winged ship can enter a gas giant'
}

/** The ground and a gas giant's air hide the ships in them. */
export const conceals = (layer: Layer, { planet }: World): boolean =>
  layer === 'ground' || (layer !== 'space' && planet !== undefined && isGasGiant(planet))

export const sameHex = (a: Hex, b: Hex): boolean => a.q === b.q && a.r === b.r

/** The hexes from one hex to another. */
export function distance(a: Hex, b: Hex): number {
  const q = a.q - b.q
  const r = a.r - b.r
  return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r))
}

/** A state's world, with the planet's plan standing in until it is formed. */
export const worldOf = ({
  atmosphere,
  planet,
  planetPlan,
}: World & { readonly planetPlan?: World['planet'] }): World => ({
  atmosphere,
  planet: planet ?? planetPlan,
})
