import type { Facing, Hex, Layer, Ship, State } from '@aerobrake/events'
import { frictionOn } from '../atmosphere/friction.ts'
import { hazardAt } from '../atmosphere/hazards.ts'
import { distance, heading, offset, rotate, turned } from '../hex/geometry.ts'
import { isNear } from '../planets/altitude.ts'
import { shipsSeenBy } from '../ships/fleet.ts'
import { timesTier } from '../ships/tier.ts'
import { leastHexes } from './fly.ts'
import { allowanceOf } from './helm.ts'
import { onMap, provokes } from './move.ts'
import { routesFor } from './routes.ts'

/** A hex and facing within reach, a shortest path to it, and what that path would cost. */
export interface Destination {
  readonly path: string
  readonly position: Hex
  readonly facing: Facing
  /** The hexes flown. */
  readonly hexes: number
  /** Damage, before shields. */
  readonly friction: number
  /** Hull damage, before any drift. */
  readonly damagingAir: number
  /** The enemies that the path would give a free attack. */
  readonly provokes: readonly string[]
}

/** What a route has met by its last hex. */
interface Progress {
  readonly position: Hex
  readonly blocked: boolean
  readonly damagingHexes: number
  readonly provoked: readonly string[]
}

const hexKey = ({ q, r }: Hex): number => q * 1024 + r

/** Everywhere that the ship whose turn it is can end its move, flying in `layer`. */
export function destinations(state: State, ship: Ship, layer: Layer): Destination[] {
  const allowance = allowanceOf(state, ship)
  const asSeen = (other: Ship) => rotate(offset(ship.position, other.position), -heading(ship.facing))
  const inReach = shipsSeenBy(state, ship.side).filter(
    (other) => other !== ship && distance(ship.position, other.position) <= allowance.hexes,
  )
  const others = new Map(inReach.map((other) => [hexKey(asSeen(other)), other]))
  const quarry = inReach.find(({ id }) => id === allowance.flyby?.target)
  const least = leastHexes(state, ship, allowance)
  const friction = Array.from(
    { length: allowance.hexes + 1 },
    (_, flown) => frictionOn(state, ship, layer, flown).amount,
  )
  const facings = Array.from({ length: 9 }, (_, turns) => turned(ship.facing, turns))
  const mayDamage = state.atmosphere?.hazards.some(({ kind }) => kind === 'damaging')

  const start: Progress = { position: ship.position, blocked: false, damagingHexes: 0, provoked: [] }
  const enter = (from: Progress, hex: Hex): Progress => {
    const position = onMap(ship, hex)
    const other = others.get(hexKey(hex))
    const fires =
      other && other.side !== ship.side && provokes(allowance, other.id) && !from.provoked.includes(other.id)
    return {
      position,
      blocked: other !== undefined,
      damagingHexes:
        from.damagingHexes + (mayDamage && hazardAt(state, 'damaging', { position, layer }) ? 1 : 0),
      provoked: fires ? [...from.provoked, other.id] : from.provoked,
    }
  }

  const progress: Progress[] = []
  const found: Destination[] = []
  for (const route of routesFor(allowance, quarry && asSeen(quarry))) {
    const from = progress[route.parent] ?? start
    const here = route.entersHex ? enter(from, route.hex) : from
    progress.push(here)
    if (!route.best || here.blocked || route.flown < least) continue
    if (allowance.near && !isNear(state, { position: here.position, layer })) continue
    found.push({
      path: route.path,
      position: here.position,
      facing: facings[route.heading] ?? ship.facing,
      hexes: route.flown,
      friction: friction[route.flown] ?? 0,
      damagingAir: timesTier(ship, here.damagingHexes),
      provokes: here.provoked,
    })
  }
  return found
}
