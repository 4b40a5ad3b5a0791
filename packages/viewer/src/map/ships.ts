import { hexName } from '@aerobrake/core'
import { gap, pathThrough, placedAt } from '../svg/point.ts'
import { type Shape, shape } from '../svg/shape.ts'
import { pixelOf } from './camera.ts'
import { type Canvas, circleAt } from './canvas.ts'
import type { Marker } from './markers.ts'
import { type Palette, sideColor } from './palette.ts'
import { silhouette } from './silhouette.ts'
import { type PlacedToken, poseOf, type Token } from './tokens.ts'

/** More hexes than any ship covers in a round. */
const LONGEST_TRAIL = 100
export const HEXAGON = 'M1 0 .5 .866-.5 .866-1 0-.5-.866 .5-.866Z'
const BRACKETS = 'M-10-5V-10H-5M5-10H10V-5M10 5V10H5M-5 10H-10V5'
const POINTER = 'M0-8 7 1 7 5 0-1-7 5-7 1Z'
const EXHAUST = 'M-2.6 8Q0 26 2.6 8Z'

/** A ship in a sentence, for a tooltip or a screen reader. */
export function describeToken({ name, place, hull, status, hidden }: Token): string {
  const where = place
    ? [`at ${hexName(place.position)}`, `facing ${place.facing}`, `layer ${place.layer}`]
    : ['not on the map']
  const facts = [
    ...where,
    hull && `hull ${hull.left} of ${hull.most}`,
    status !== 'active' && status,
    hidden && 'hidden',
  ]
  return `${name}: ${facts.filter(Boolean).join(', ')}.`
}

export const trailShapes = ({ sky }: Palette, color: string, points: Marker['at'][]): Shape =>
  shape(
    'g',
    { class: 'trail', fill: 'none', stroke: color, 'stroke-linecap': 'round', 'stroke-linejoin': 'round' },
    shape('path', { d: pathThrough(points), 'stroke-width': 7, opacity: 0.13 }),
    shape('path', { d: pathThrough(points), 'stroke-width': 2.4, 'stroke-dasharray': '0.1 6' }),
    points[0] && circleAt(points[0], 3.5, { fill: sky, 'stroke-width': 1.5 }),
  )

/** The trail as far as the ship has come. */
export function drawTrail({ camera, palette, progress }: Canvas, token: PlacedToken): Shape | undefined {
  const { trail, flight, side } = token
  if (trail.length === 0) return undefined
  // A turn is a second pose in the same hex.
  const ahead = new Set(flight.slice(Math.floor(progress * (flight.length - 1))).map((pose) => pose.position))
  const flown = trail.slice(0, Math.max(0, trail.length - Math.max(0, ahead.size - 1)))
  const hexes = [...flown, poseOf(token, progress).position].slice(-LONGEST_TRAIL)
  const points = hexes.map((hex) => pixelOf(camera, hex))
  return trailShapes(palette, sideColor(palette, side), points)
}

/** Tints a ship's hex, and ties a marker that stands aside to it. */
export function drawHex({ camera, palette }: Canvas, { token, hex, at, outOfView }: Marker): Shape[] {
  if (outOfView) return []
  const color = sideColor(palette, token.side)
  const tint = { d: HEXAGON, transform: placedAt(hex, 0, camera.hexSize), fill: color, opacity: 0.22 }
  const tie = [
    shape('path', { d: pathThrough([hex, at]), stroke: color, 'stroke-width': 1.2 }),
    circleAt(hex, 2.2, { fill: color }),
  ]
  return [
    ...(camera.stride === 1 && token.status === 'active' ? [shape('path', tint)] : []),
    ...(gap(hex, at) > 3 ? tie : []),
  ]
}

export const brackets = ({ ink }: Palette, transform?: string): Shape =>
  shape('path', {
    d: BRACKETS,
    transform,
    fill: 'none',
    stroke: ink,
    'stroke-width': 2,
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
    'vector-effect': 'non-scaling-stroke',
  })

export const pointer = ({ sky }: Palette, color: string, transform?: string): Shape =>
  shape('path', { d: POINTER, transform, fill: color, stroke: sky, 'stroke-width': 1.5, opacity: 0.85 })

export function drawShip({ palette, progress, followed }: Canvas, marker: Marker, toMove: boolean): Shape {
  const { token, at, degrees, radius } = marker
  const color = sideColor(palette, token.side)
  const title = shape('title', {}, describeToken(token))
  if (marker.outOfView)
    return shape('g', { class: 'pointer' }, title, pointer(palette, color, placedAt(at, degrees)))
  const isFollowed = token.id === followed
  const placed = placedAt(at, degrees, radius / 13)
  const blast = { fill: palette.harm, 'fill-opacity': 0.25, stroke: palette.harm, 'stroke-opacity': 0.6 }
  return shape(
    'g',
    { class: 'ship', 'data-followed': isFollowed ? '' : undefined },
    title,
    isFollowed && circleAt(at, radius, { fill: palette.sky, opacity: 0.75 }),
    toMove && circleAt(at, radius + 1, { fill: 'none', stroke: color, 'stroke-width': 1.5 }),
    progress < 1 &&
      token.flight.length > 1 &&
      shape('path', { d: EXHAUST, transform: placed, fill: palette.fire }),
    token.lost > 0 && circleAt(at, radius * (1.15 + 1.2 * Math.sin(Math.PI * progress)), blast),
    silhouette(palette, token, placed),
    isFollowed && brackets(palette, placedAt(at, 0, (radius + 3) / 10)),
  )
}
