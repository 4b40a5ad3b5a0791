import { remembered } from '@aerobrake/events'
import type { Chart, Leg } from './chart.ts'

/** The best path to a place in a chart, and what it has met on the way. */
export interface Route {
  readonly path: string
  readonly damagingHexes: number
  readonly provoked: readonly string[]
  /** The waypoint that its last leg starts from. */
  readonly from: number
}

/** What each hex of a chart holds: damaging air, and an enemy that would fire. */
interface Perils {
  readonly damaging: readonly boolean[]
  readonly threats: readonly (string | undefined)[]
}

interface Routes {
  readonly waypoints: readonly Route[]
  readonly ends: readonly Route[]
}

const START: Route = { path: '', damagingHexes: 0, provoked: Object.freeze([]), from: 0 }

/** Ranks routes: by damaging air, then by free attacks, then by turns. */
const costOf = ({ damagingHexes, provoked, path }: Route): number =>
  damagingHexes * 2 ** 20 + provoked.length * 2 ** 10 + path.length

const inClearSkies = new WeakMap<Chart, Routes>()

/** The best route to each of a chart's ends. */
export function bestRoutes(chart: Chart, perils: Perils): readonly Route[] {
  const clear = remembered(inClearSkies, chart, () => search(chart, { damaging: [], threats: [] }))
  const isClear = !perils.damaging.includes(true) && !perils.threats.some(Boolean)
  return (isClear ? clear : search(chart, perils, clear)).ends
}

/** Perils only make routes dearer, so the best in `clear` skies stays the best wherever it meets none. */
function search(chart: Chart, { damaging, threats }: Perils, clear?: Routes): Routes {
  const waypoints: Route[] = []
  const ifUntouched = (usual: Route | undefined) =>
    usual && waypoints[usual.from] === clear?.waypoints[usual.from] ? usual : undefined

  for (const { hex, legs } of chart.waypoints) {
    const route = ifUntouched(clear?.waypoints[waypoints.length]) ?? cheapest(legs, waypoints)
    waypoints.push(route === START ? route : entering(route, damaging[hex], threats[hex]))
  }
  const ends = chart.ends.map(({ legs }, end) => ifUntouched(clear?.ends[end]) ?? cheapest(legs, waypoints))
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
  const { path, damagingHexes, provoked } = waypoints[best.from] ?? START
  return { path: path + best.letters, damagingHexes, provoked, from: best.from }
}

function entering(route: Route, isDamaging: boolean | undefined, threat: string | undefined): Route {
  if (!isDamaging && !threat) return route
  const { path, damagingHexes, provoked, from } = route
  return {
    path,
    damagingHexes: damagingHexes + (isDamaging ? 1 : 0),
    provoked: threat && !provoked.includes(threat) ? [...provoked, threat] : provoked,
    from,
  }
}
