import { FACINGS, type Facing, type Hex, type Layer, type Ship, type State } from '@aerobrake/events'
import { frictionOn } from '../atmosphere/friction.ts'
import { hazardAt } from '../atmosphere/hazards.ts'
import { add, distance, heading, rotate, turned } from '../hex/geometry.ts'
import { isNear } from '../planets/altitude.ts'
import { shipsSeenBy } from '../ships/fleet.ts'
import { timesTier } from '../ships/tier.ts'
import { type Chart, chartFor, type Leg } from './chart.ts'
import { asSeenFrom } from './crossing.ts'
import { leastHexes } from './fly.ts'
import { allowanceOf } from './helm.ts'
import { provokes } from './move.ts'
import { closingTurns } from './path.ts'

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

/** The best path to a waypoint, and what it has met on the way. */
interface Route {
  readonly path: string
  readonly damagingHexes: number
  readonly provoked: readonly string[]
  /** Ranks routes: by damaging air, then by free attacks, then by turns. */
  readonly cost: number
}

const COST = { damagingHex: 2 ** 20, freeAttack: 2 ** 10 }
const NOBODY = Object.freeze([])
const START: Route = { path: '', damagingHexes: 0, provoked: NOBODY, cost: 0 }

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
  const keyOf = ({ q, r }: Hex): number => 1024 * (q - ship.position.q) + r - ship.position.r
  const byHex = new Map(inReach.map((other) => [keyOf(other.position), other]))
  const occupants = positions.map((position) => byHex.get(keyOf(position)))
  const threats = occupants.map((other) => (other && provokes(ship, allowance, other) ? other.id : undefined))
  const facings = FACINGS.map((_, turn) => turned(ship.facing, turn + closingTurns(allowance)))
  const least = leastHexes(state, ship, allowance)

  return (layer) => {
    const isDamaging = (position: Hex) => hazardAt(state, 'damaging', { position, layer }) !== undefined
    const routes = bestRoutes(chart, positions.map(isDamaging), threats)
    // The air that a tractor beam has dragged the ship through is paid for along with its move.
    const towed = ship.trail.slice(1).filter(isDamaging).length
    const friction: number[] = []
    const damagingAir: number[] = []
    for (let hexes = 0; hexes <= allowance.hexes; hexes++) {
      friction.push(frictionOn(state, ship, layer, hexes).amount)
      damagingAir.push(timesTier(ship, towed + hexes))
    }

    const found: Destination[] = []
    for (const { hex, heading, flown, crossed, legs } of chart.ends) {
      const position = positions[hex]
      const leg = cheapest(legs, routes)
      if (!position || !leg || occupants[hex] || flown < least) continue
      if (allowance.near && !isNear(state, { position, layer })) continue
      const { path, damagingHexes, provoked } = routes[leg.from] ?? START
      found.push({
        path: path + leg.letters,
        position,
        facing: facings[heading] ?? ship.facing,
        hexes: flown,
        friction: friction[flown] ?? 0,
        damagingAir: damagingAir[damagingHexes] ?? 0,
        provokes: provoked,
        flyby: crossed || undefined,
      })
    }
    return found
  }
}

/** The best route to each waypoint. `damaging` and `threats` say what each hex of the chart holds. */
function bestRoutes(
  { waypoints }: Chart,
  damaging: readonly boolean[],
  threats: readonly (string | undefined)[],
): Route[] {
  const routes: Route[] = []
  for (const { hex, legs } of waypoints) {
    const leg = cheapest(legs, routes)
    const before = leg && routes[leg.from]
    if (!before) {
      routes.push(START)
      continue
    }
    const path = before.path + leg.letters
    const damagingHexes = before.damagingHexes + (damaging[hex] ? 1 : 0)
    const threat = threats[hex]
    const provoked =
      threat && !before.provoked.includes(threat) ? [...before.provoked, threat] : before.provoked
    const cost = damagingHexes * COST.damagingHex + provoked.length * COST.freeAttack + path.length
    routes.push({ path, damagingHexes, provoked, cost })
  }
  return routes
}

function cheapest(legs: readonly Leg[], routes: readonly Route[]): Leg | undefined {
  if (legs.length === 1) return legs[0]
  let best: Leg | undefined
  let lowest = Number.POSITIVE_INFINITY
  for (const leg of legs) {
    const cost = (routes[leg.from] ?? START).cost + leg.letters.length
    if (cost >= lowest) continue
    best = leg
    lowest = cost
  }
  return best
}
