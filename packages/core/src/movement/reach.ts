import { FACINGS, type Facing, type Hex, type Layer, type Ship, type State } from '@aerobrake/events'
import { frictionOn } from '../atmosphere/friction.ts'
import { hazardMap } from '../atmosphere/hazards.ts'
import { add, distance, heading, rotate, turned } from '../hex/geometry.ts'
import { isNear } from '../planets/altitude.ts'
import { shipsSeenBy } from '../ships/fleet.ts'
import { timesTier } from '../ships/tier.ts'
import { chartFor } from './chart.ts'
import { asSeenFrom } from './crossing.ts'
import { leastHexes } from './fly.ts'
import { allowanceOf } from './helm.ts'
import { provokes } from './move.ts'
import { closingTurns } from './path.ts'
import { bestRoutes, type Route } from './routes.ts'

/** A hex and facing within reach, the cheapest of the shortest paths to it, and what that path would cost. */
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
  /** The enemies that the path would give the chance of a free attack. */
  readonly provokes: readonly string[]
  /** The path crosses the hex of the flyby's target. */
  readonly flyby?: true
}

/** Gives everywhere that the ship whose turn it is can end its move, for each layer that it might fly in. */
export function reachOfMove(state: State, ship: Ship): (layer: Layer) => Destination[] {
  const allowance = allowanceOf(state, ship)
  const turns = heading(ship.facing)
  const inReach = shipsSeenBy(state, ship.side).filter(
    (other) => other !== ship && distance(ship.position, other.position) <= allowance.hexes,
  )
  const quarry = inReach.find(({ id }) => id === allowance.flyby?.target)
  const chart = chartFor(allowance, quarry && asSeenFrom(ship, quarry))

  const positions = chart.hexes.map((hex) => add(ship.position, rotate(hex, turns)))
  const occupants = positions.map((): Ship | undefined => undefined)
  for (const other of inReach) {
    const hex = chart.placeOf(asSeenFrom(ship, other))
    if (hex >= 0) occupants[hex] = other
  }
  const threats = occupants.map((other) => (other && provokes(ship, allowance, other) ? other.id : undefined))
  const facings = FACINGS.map((_, turn) => turned(ship.facing, turn + closingTurns(allowance)))
  const least = leastHexes(state, ship, allowance)
  let last: { damaging: boolean[]; routes: readonly Route[] } | undefined

  return (layer) => {
    const damagingAirAt = hazardMap(state, 'damaging', layer)
    const isDamaging = (position: Hex) => damagingAirAt(position) !== undefined
    const damaging = positions.map(isDamaging)
    // Damaging air mostly lies alike in neighbouring layers.
    if (!last?.damaging.every((was, hex) => was === damaging[hex]))
      last = { damaging, routes: bestRoutes(chart, { damaging, threats }) }
    // The air that a tractor beam has dragged the ship through is paid for along with its move.
    const towed = ship.trail.slice(1).filter(isDamaging).length
    const friction: number[] = []
    const damagingAir: number[] = []
    for (let hexes = 0; hexes <= allowance.hexes; hexes++) {
      friction.push(frictionOn(state, ship, layer, hexes).amount)
      damagingAir.push(timesTier(ship, towed + hexes))
    }

    const found: Destination[] = []
    last.routes.forEach(({ path, damagingHexes, provoked }, index) => {
      const end = chart.ends[index]
      const position = end && positions[end.hex]
      if (!position || occupants[end.hex] || end.flown < least) return
      if (allowance.near && !isNear(state, { position, layer })) return
      found.push({
        path,
        position,
        facing: facings[end.heading] ?? ship.facing,
        hexes: end.flown,
        friction: friction[end.flown] ?? 0,
        damagingAir: damagingAir[damagingHexes] ?? 0,
        provokes: provoked,
        flyby: end.crossed || undefined,
      })
    })
    return found
  }
}
