import { bearing, clamp, gap, minus, type Point, plus, toward } from '../svg/point.ts'
import { type Camera, HEAD, inView, middleOf, pixelOf } from './camera.ts'
import type { Canvas } from './canvas.ts'
import { isPlaced, type PlacedToken, poseOf, type Token } from './tokens.ts'

/** A ship in the picture. */
export interface Marker {
  readonly token: PlacedToken
  /** Where its hex is. */
  readonly hex: Point
  /** Where it is drawn: aside from its hex in a crowd, and at the picture's edge if it is out of view. */
  readonly at: Point
  /** The way that it faces or, if it is out of view, the way to it. */
  readonly degrees: number
  readonly radius: number
  readonly outOfView: boolean
}

/** How far each ship is moved aside. */
export type Nudges = ReadonlyMap<string, Point>

const NONE = { x: 0, y: 0 }
/** More pointers than this to ships out of view would be a fence. */
const MOST_POINTERS = 8
/** In a fleet of more ships than this, markers may be smaller. */
const FLEET = 40
const EDGE = 16

/** Steps of one marker's width from a hex, nearest first. */
const SPOTS = [1, 2, 3, 4, 5, 6, 7, 8].flatMap((ring) =>
  Array.from({ length: 6 * ring }, (_, index) => toward(NONE, 90 + (index * 60) / ring, ring * 1.01)),
)

function atEdge(camera: Camera, point: Point): Point {
  const middle = middleOf(camera)
  const { x, y } = minus(point, middle)
  const share = Math.min((middle.x - EDGE) / Math.abs(x), (middle.y - HEAD - EDGE) / Math.abs(y))
  return plus(middle, { x: x * share, y: y * share })
}

/** The ships' markers, the most important first. */
export function markersOf(canvas: Canvas, tokens: readonly Token[], nudges?: Nudges): Marker[] {
  const { camera, progress, followed } = canvas
  const size = clamp(camera.hexSize * 0.84, tokens.length > FLEET ? 9 : 13, 40)
  const rank = ({ id, status }: Token) => (id === followed ? 0 : status === 'active' ? 1 : 2)
  let pointers = 0
  return tokens
    .filter(isPlaced)
    .sort((a, b) => rank(a) - rank(b))
    .flatMap((token) => {
      const { position, degrees } = poseOf(token, progress)
      const hex = pixelOf(camera, position)
      const outOfView = !inView(camera, hex)
      if (outOfView && (token.status !== 'active' || ++pointers > MOST_POINTERS)) return []
      const at = plus(outOfView ? atEdge(camera, hex) : hex, nudges?.get(token.id) ?? NONE)
      const look = outOfView
        ? { degrees: bearing(middleOf(camera), hex), radius: 9 }
        : { degrees, radius: size }
      return { token, hex, at, outOfView, ...look }
    })
}

/** Moves each marker off those before it, as little as will do. One with no room nearby stays put. */
export function spreadOut(camera: Camera, markers: readonly Marker[]): Nudges {
  const settled: { at: Point; radius: number }[] = []
  const nudges = new Map<string, Point>()
  for (const { token, at, radius } of markers) {
    const near = settled.filter((other) => gap(other.at, at) < 20 * radius)
    const blocker = (spot: Point) => near.find((other) => gap(other.at, spot) < radius + other.radius - 0.01)
    const hasRoom = ({ x, y }: Point) =>
      [-radius, radius].every((by) => inView(camera, { x: x + by, y: y + by }))
    const first = blocker(at)
    let spot = at
    if (first) {
      // Straight away from the marker in the way keeps the two in their true order.
      const apart = gap(first.at, at)
      const push = apart > 0 ? (radius + first.radius) / apart - 1 : 0
      const away = { x: at.x + (at.x - first.at.x) * push, y: at.y + (at.y - first.at.y) * push }
      const around = SPOTS.map(({ x, y }) => ({ x: at.x + 2 * radius * x, y: at.y + 2 * radius * y }))
      spot = [away, ...around].find((each) => hasRoom(each) && !blocker(each)) ?? at
      nudges.set(token.id, minus(spot, at))
    }
    settled.push({ at: spot, radius })
  }
  return nudges
}
