import {
  type Hazard,
  type Hex,
  type Layer,
  type Region,
  SEVERITIES,
  type Severity,
  type State,
} from '@aerobrake/events'
import { inRegion, regionNear } from '../hex/regions.ts'

/** The map is indexed in square sectors of this many hexes a side. */
const SECTOR = 8

type Sector = readonly { readonly hazard: Hazard; readonly region?: Region }[]

// The reducer replaces the list of hazards whenever it changes, so an index never goes stale.
const indexes = new WeakMap<readonly Hazard[], Map<number, Sector>>()

function sectorAt(hazards: readonly Hazard[], { q, r }: Hex): Sector {
  const column = Math.floor(q / SECTOR)
  const row = Math.floor(r / SECTOR)
  const key = column * 2 ** 24 + row
  let index = indexes.get(hazards)
  if (!index) {
    index = new Map()
    indexes.set(hazards, index)
  }
  let sector = index.get(key)
  if (!sector) {
    const middle = { q: (column + 0.5) * SECTOR, r: (row + 0.5) * SECTOR }
    sector = hazards.flatMap((hazard) => {
      const region = hazard.region && regionNear(hazard.region, middle, SECTOR)
      return hazard.region && !region ? [] : [{ hazard, region }]
    })
    index.set(key, sector)
  }
  return sector
}

/** A hazard's severity. The kinds that have none count as light. */
export const severityOf = (hazard: Hazard): Severity => hazard.severity ?? 'light'
const rank = (hazard: Hazard): number => SEVERITIES.indexOf(severityOf(hazard))

/** The worst hazard of a kind in a hex and layer. None reaches space, and the ground counts as the lowest layer. */
export function hazardAt(
  state: State,
  kind: string,
  { position, layer }: { readonly position: Hex; readonly layer: Layer },
): Hazard | undefined {
  const hazards = state.atmosphere?.hazards
  if (!hazards?.length || layer === 'space') return undefined
  const air = layer === 'ground' ? 'lowest' : layer
  let worst: Hazard | undefined
  for (const { hazard, region } of sectorAt(hazards, position)) {
    if (hazard.kind !== kind || (worst && rank(hazard) <= rank(worst))) continue
    if ((!hazard.layers || hazard.layers.includes(air)) && (!region || inRegion(region, position)))
      worst = hazard
  }
  return worst
}
