import { ahead, distance, gravityWell, RANGE_INCREMENT, turned } from '@aerobrake/core'
import { FACINGS, type Hex } from '@aerobrake/events'
import { hitWorth, usualHit } from '../bridge/arsenal.ts'
import { type Bridge, best, type Foe, type Pose } from '../bridge/bridge.ts'
import { impatience } from '../bridge/tactic.ts'

/** Where a ship wants to be, priced in Hull Points. */
interface Course {
  progress(position: Hex): number
  /** What the turns still to make will cost. */
  offCourse(pose: Pose): number
  isAhead(pose: Pose): boolean
}

/** To come within some hexes of a place, or to get far from some. `pull` is a hex's worth, in usual hits. */
type Goal = { readonly pull: number } & (
  | { readonly toward: Hex; readonly within: number }
  | { readonly from: readonly Hex[] }
)

const ORIGIN = { q: 0, r: 0 }
const PULL = { closing: 0.03, errand: 0.12, chase: 0.2 }
const ADRIFT: Course = { progress: () => 0, offCourse: () => 0, isAhead: () => true }
const STEPS = new Map(FACINGS.map((facing) => [facing, ahead(ORIGIN, facing)]))

export function courseFor(bridge: Bridge): Course {
  const goal = goalOf(bridge)
  if (!goal) return ADRIFT
  const { state, ship } = bridge
  const perHex = goal.pull * usualHit(ship) * impatience(state)
  const perTurn = 2 * perHex * (ship.stats.turnDistance + 1)
  const hexesToGo = (position: Hex): number =>
    'toward' in goal
      ? Math.max(0, distance(position, goal.toward) - goal.within)
      : -goal.from.reduce((least, hex) => Math.min(least, distance(position, hex)), Number.POSITIVE_INFINITY)
  const alignment = (pose: Pose): number => {
    if ('from' in goal) return -cosine(pose, goal.from[0] ?? ORIGIN, -1)
    return hexesToGo(pose.position) === 0 && bridge.tactic !== 'fight' ? 1 : cosine(pose, goal.toward, 1)
  }
  return {
    progress: (position) => -perHex * hexesToGo(position),
    offCourse: (pose) => perTurn * (1 - alignment(pose)),
    isAhead: (pose) => alignment(pose) > 0.8,
  }
}

/** Of the angle between a ship's nose and a hex. */
function cosine({ position, facing }: Pose, hex: Hex, ifThere: number): number {
  const nose = STEPS.get(facing) ?? ORIGIN
  const q = hex.q - position.q
  const r = hex.r - position.r
  const length = Math.sqrt(q * q + q * r + r * r)
  return length ? (nose.q * q + nose.r * r + (nose.q * r + nose.r * q) / 2) / length : ifThere
}

function goalOf(bridge: Bridge): Goal | undefined {
  const { state, ship, tactic, foes, opposed } = bridge
  const { planet } = state
  if (tactic === 'fight') return foes[0] ? closeWith(bridge, foes[0]) : opposed ? search(bridge) : undefined
  if (tactic === 'flee' || tactic === 'climb') return getAway(bridge)
  return planet && ship.layer === 'space'
    ? { toward: planet.position, within: gravityWell(planet), pull: PULL.chase }
    : undefined
}

function closeWith({ state, rules, ship, weapons }: Bridge, foe: Foe): Goal {
  if (weapons.some(({ melee }) => melee) || ship.stats.weapons.some(({ ramming }) => ramming))
    return { toward: foe.place.position, within: 1, pull: PULL.errand }
  const { range = 'short' } = best(weapons, (weapon) => hitWorth(rules, weapon)) ?? {}
  const isRunning = state.escape?.side === foe.side
  return {
    toward: foe.place.position,
    within: isRunning ? 2 : Math.max(RANGE_INCREMENT.short, RANGE_INCREMENT[range] / impatience(state)) - 1,
    pull: isRunning ? PULL.chase : PULL.closing,
  }
}

/** Circles the planet in widening laps, since sensor sweeps are surer at close range. */
function search({ state, ship }: Bridge): Goal | undefined {
  const { planet, round, roster } = state
  if (!planet) return undefined
  const leg = Math.floor(round / 2)
  const lap = Math.floor(leg / 6) % 4
  const radius = Math.ceil(gravityWell(planet) / 2) + lap * RANGE_INCREMENT.short
  const toward = ahead(planet.position, turned('n', leg + 2 * roster.indexOf(ship.id)), radius)
  return { toward, within: 1, pull: PULL.errand }
}

function getAway({ state, ship, foes, opposed }: Bridge): Goal | undefined {
  const escaping = state.escape?.side === ship.side
  const mark = escaping ? (state.escape?.from ?? (opposed ? undefined : ORIGIN)) : undefined
  const lastSeen = opposed && state.planet ? [state.planet.position] : []
  const from = mark ? [mark] : foes.length > 0 ? foes.map(({ place }) => place.position) : lastSeen
  return from.length > 0 ? { from, pull: opposed ? PULL.chase : PULL.errand } : undefined
}
