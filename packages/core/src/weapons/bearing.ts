import type { Arc, Hex, Ship } from '@aerobrake/events'
import { arcsToward } from '../hex/arcs.ts'
import { along, distance } from '../hex/geometry.ts'
import { markOf } from '../play/effects.ts'
import { asRolled } from '../ships/status.ts'

/** How a target lies from a ship, whichever weapon is to fire. */
export interface Bearing {
  readonly from: Hex
  readonly target: Ship
  readonly hexes: number
  /** The ship's arcs that may fire on it. */
  readonly arcs: readonly Arc[]
  /** It lies in two arcs, and an earlier shot has chosen between them. */
  readonly settled: boolean
  /** The arc that a flyby has brought to close range. */
  readonly flyby: Arc | undefined
}

export const arcItem = (target: Ship, arc: Arc): string => `arc:${target.id}:${arc}`

export function bearingOn(ship: Ship, target: Ship): Bearing {
  const holding = arcsToward(ship, target.position).map((arc) => asRolled(ship, arc))
  const chosen = holding.length > 1 && holding.find((arc) => ship.spent.includes(arcItem(target, arc)))
  return {
    from: ship.position,
    target,
    hexes: distance(ship.position, target.position),
    arcs: chosen ? [chosen] : holding,
    settled: Boolean(chosen),
    flyby: markOf(ship, 'flyby', target.id)?.arc,
  }
}

/** A projectile strikes the quadrant that holds the last hex of its flight. */
export const quadrantsOnImpact = (from: Hex, target: Ship): Arc[] =>
  arcsToward(target, along(from, target.position, distance(from, target.position) - 1))
