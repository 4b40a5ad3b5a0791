import {
  type Hazard,
  type Hex,
  type Layer,
  type Region,
  remembered,
  SEVERITIES,
  type Severity,
  type State,
} from '@aerobrake/events'
import { inRegion, regionNear } from './regions.ts'

/** The worst hazard of one kind in each hex of one layer. */
type HazardMap = (hex: Hex) => Hazard | undefined

/** The map is indexed in square tiles of this many hexes a side. */
const TILE = 8
const CLEAR: HazardMap = () => undefined

// The reducer replaces the list of hazards whenever it changes, so a map never goes stale.
const indexes = new WeakMap<readonly Hazard[], Map<string, Map<Layer, HazardMap>>>()

/** A hazard's severity. The kinds that have none count as light. */
export const severityOf = (hazard: Hazard): Severity => hazard.severity ?? 'light'
const rank = (hazard: Hazard): number => SEVERITIES.indexOf(severityOf(hazard))

/** The worst hazard of a kind in a hex and layer. None reaches space, and the ground counts as the lowest layer. */
export const hazardAt = (
  state: State,
  kind: string,
  { position, layer }: { readonly position: Hex; readonly layer: Layer },
): Hazard | undefined => hazardMap(state, kind, layer)(position)

export function hazardMap({ atmosphere }: State, kind: string, layer: Layer): HazardMap {
  if (!atmosphere || layer === 'space') return CLEAR
  const { hazards } = atmosphere
  const byKind = remembered(indexes, hazards, () => new Map())
  const layers = remembered(byKind, kind, () => new Map())
  return remembered(layers, layer, () => {
    const air = layer === 'ground' ? 'lowest' : layer
    return indexByTile(hazards.filter((each) => each.kind === kind && (each.layers?.includes(air) ?? true)))
  })
}

function indexByTile(hazards: readonly Hazard[]): HazardMap {
  const worstFirst = hazards.toSorted((a, b) => rank(b) - rank(a))
  const [worst] = worstFirst
  if (!worst?.region) return () => worst

  const tiles = new Map<number, { hazard: Hazard; region?: Region }[]>()
  return (hex) => {
    const column = Math.floor(hex.q / TILE)
    const row = Math.floor(hex.r / TILE)
    const tile = remembered(tiles, column * 2 ** 24 + row, () => {
      const middle = { q: (column + 0.5) * TILE, r: (row + 0.5) * TILE }
      return worstFirst.flatMap((hazard) => {
        const region = hazard.region && regionNear(hazard.region, middle, TILE)
        return hazard.region && !region ? [] : [{ hazard, region }]
      })
    })
    return tile.find(({ region }) => !region || inRegion(region, hex))?.hazard
  }
}
