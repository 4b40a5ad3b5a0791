import {
  type Hazard,
  type Hex,
  hexesIn,
  type Layer,
  RADIATION_LEVELS,
  type Region,
  remembered,
  SEVERITIES,
  type Severity,
  type State,
} from '@aerobrake/events'
import { inRegion } from './regions.ts'

/** The worst hazard of one kind in each hex of one layer. */
export type HazardMap = (hex: Hex) => Hazard | undefined

/** Discs are indexed in square tiles of this many hexes a side. */
const TILE = 8
const CLEAR: HazardMap = () => undefined
const NONE: readonly Hazard[] = []

// The reducer replaces a list of hazards whenever it changes, so an index never goes stale.
const indexes = new WeakMap<readonly Hazard[], Map<string, Map<Layer, HazardMap>>>()
const kinds = new WeakMap<readonly Hazard[], Map<string, Hazard[]>>()

/** A hazard's severity. The kinds that have none count as light. */
export const severityOf = (hazard: Hazard): Severity => hazard.severity ?? 'light'
const rank = (hazard: Hazard): number =>
  hazard.radiation ? 1 + RADIATION_LEVELS.indexOf(hazard.radiation) : SEVERITIES.indexOf(severityOf(hazard))

/** The hazards of a kind that lie in space. */
export function hazardsInSpace({ hazards }: State, kind: string): readonly Hazard[] {
  if (!hazards) return NONE
  const byKind = remembered(kinds, hazards, () => {
    const groups = new Map<string, Hazard[]>()
    for (const hazard of hazards) remembered(groups, hazard.kind, () => []).push(hazard)
    return groups
  })
  return byKind.get(kind) ?? NONE
}

/** The worst hazard of a kind in a hex and layer. Weather does not reach space, and the ground counts as the lowest layer. */
export const hazardAt = (
  state: State,
  kind: string,
  { position, layer }: { readonly position: Hex; readonly layer: Layer },
): Hazard | undefined => hazardMap(state, kind, layer)(position)

export function hazardMap(state: State, kind: string, layer: Layer): HazardMap {
  const hazards = layer === 'space' ? state.hazards : state.atmosphere?.hazards
  if (!hazards) return CLEAR
  const byKind = remembered(indexes, hazards, () => new Map())
  const layers = remembered(byKind, kind, () => new Map())
  return remembered(layers, layer, () => {
    if (layer === 'space') return indexByHex(hazardsInSpace(state, kind))
    const air = layer === 'ground' ? 'lowest' : layer
    return indexByHex(hazards.filter((each) => each.kind === kind && (each.layers?.includes(air) ?? true)))
  })
}

const keyOf = (q: number, r: number): number => q * 2 ** 26 + r

/** Finds the worst of some hazards in a hex, or the first of those that are as bad. */
export function indexByHex(hazards: readonly Hazard[]): HazardMap {
  const worstFirst = hazards.toSorted((a, b) => rank(b) - rank(a))
  const [worst] = worstFirst
  if (!worst?.region) return () => worst

  /** By hex, the place of the first hazard that lists it. */
  const listed = new Map<number, number>()
  const wide: { place: number; region?: Region }[] = []
  for (const [place, { region }] of worstFirst.entries()) {
    if (!region || region.center) wide.push({ place, region })
    else for (const { q, r } of hexesIn(region)) remembered(listed, keyOf(q, r), () => place)
  }
  const tiles = new Map<number, typeof wide>()
  return (hex) => {
    const column = Math.floor(hex.q / TILE)
    const row = Math.floor(hex.r / TILE)
    const tile = remembered(tiles, keyOf(column, row), () => {
      const middle = { q: (column + 0.5) * TILE, r: (row + 0.5) * TILE }
      return wide.filter(
        ({ region }) => !region || inRegion({ ...region, radius: (region.radius ?? 0) + TILE }, middle),
      )
    })
    const covering = tile.find(({ region }) => !region || inRegion(region, hex))
    const none = worstFirst.length
    return worstFirst[Math.min(covering?.place ?? none, listed.get(keyOf(hex.q, hex.r)) ?? none)]
  }
}
