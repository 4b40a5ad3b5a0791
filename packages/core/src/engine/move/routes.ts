import { remembered } from '@aerobrake/events'
import type { Leg, PathGraph } from './path-graph.ts'

/** The best path to a place in a graph, and what it has met on the way. */
export interface Route {
  readonly path: string
  readonly toll: number
  readonly provoked: readonly string[]
  /** The waypoint that its last leg starts from. */
  readonly from: number
}

/** What each hex of a graph holds: a toll for entering it, and an enemy that would fire. */
interface Perils {
  readonly tolls: readonly number[]
  readonly threats: readonly (string | undefined)[]
}

interface Routes {
  readonly waypoints: readonly Route[]
  readonly ends: readonly Route[]
}

const START: Route = { path: '', toll: 0, provoked: Object.freeze([]), from: 0 }

/** Ranks routes: by their tolls, then by free attacks, then by turns. */
const costOf = ({ toll, provoked, path }: Route): number =>
  toll * 2 ** 20 + provoked.length * 2 ** 10 + path.length

const inClearSkies = new WeakMap<PathGraph, Routes>()

/** The best route to each of a graph's ends. */
export function bestRoutes(graph: PathGraph, perils: Perils): readonly Route[] {
  const clear = remembered(inClearSkies, graph, () => search(graph, { tolls: [], threats: [] }))
  const isClear = !perils.tolls.some(Boolean) && !perils.threats.some(Boolean)
  return (isClear ? clear : search(graph, perils, clear)).ends
}

/** Perils only make routes dearer, so the best in `clear` skies stays the best wherever it meets none. */
function search(graph: PathGraph, { tolls, threats }: Perils, clear?: Routes): Routes {
  const waypoints: Route[] = []
  const ifUntouched = (usual: Route | undefined) =>
    usual && waypoints[usual.from] === clear?.waypoints[usual.from] ? usual : undefined

  for (const { hex, legs } of graph.waypoints) {
    const route = ifUntouched(clear?.waypoints[waypoints.length]) ?? cheapest(legs, waypoints)
    waypoints.push(route === START ? route : entering(route, tolls[hex] ?? 0, threats[hex]))
  }
  const ends = graph.ends.map(({ legs }, end) => ifUntouched(clear?.ends[end]) ?? cheapest(legs, waypoints))
  return { waypoints, ends }
}

function cheapest(legs: readonly Leg[], waypoints: readonly Route[]): Route {
  let best: Leg | undefined
  let lowest = Number.POSITIVE_INFINITY
  for (const leg of legs) {
    const cost = costOf(waypoints[leg.from] ?? START) + leg.letters.length
    if (cost >= lowest) continue
    best = leg
    lowest = cost
  }
  if (!best) return START
  const { path, toll, provoked } = waypoints[best.from] ?? START
  return { path: path + best.letters, toll, provoked, from: best.from }
}

function entering(route: Route, hexToll: number, threat: string | undefined): Route {
  if (!hexToll && !threat) return route
  const { path, toll, provoked, from } = route
  return {
    path,
    toll: toll + hexToll,
    provoked: threat && !provoked.includes(threat) ? [...provoked, threat] : provoked,
    from,
  }
}
