import type { Arc, Hex, Ship, State } from '@aerobrake/events'
import { arcsToward } from '../hex/arcs.ts'
import { distance } from '../hex/geometry.ts'
import { ownSide } from '../play/status.ts'
import { firstOf } from '../rule/first-of.ts'
import type { Rulebook } from '../rule/rulebook.ts'
import { shipsSeenBy } from '../ships/fleet.ts'

/** How a target lies from a ship, whichever weapon is to fire. */
export interface Bearing {
  readonly ship: Ship
  readonly from: Hex
  readonly target: Ship
  readonly hexes: number
  /** The ship's arcs that may fire on it. */
  readonly arcs: readonly Arc[]
  /** It lies in two arcs, and an earlier shot has chosen between them. */
  readonly settled: boolean
  /** The arc that may fire on it as if from the next hex. */
  readonly closeArc: Arc | undefined
}

export const arcItem = (target: Ship, arc: Arc): string => `arc:${target.id}:${arc}`

export function bearingOn(rules: Rulebook, ship: Ship, target: Ship): Bearing {
  const holding = arcsToward(ship, target.position).map((arc) => ownSide(rules, ship, arc))
  const chosen = holding.length > 1 && holding.find((arc) => ship.spent.includes(arcItem(target, arc)))
  return {
    ship,
    from: ship.position,
    target,
    hexes: distance(ship.position, target.position),
    arcs: chosen ? [chosen] : holding,
    settled: Boolean(chosen),
    closeArc: firstOf(rules.hooks.closeRange, (closeRange) => closeRange(ship, target)),
  }
}

/** The other ships that one can see, friend or foe. */
export const nearestFirst = (state: State, from: Ship): Ship[] =>
  shipsSeenBy(state, from.side)
    .filter((ship) => ship !== from)
    .sort((a, b) => distance(from.position, a.position) - distance(from.position, b.position))
