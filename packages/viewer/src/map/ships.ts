import { heading } from '@aerobrake/core'
import { pathThrough, placedAt } from '../svg/point.ts'
import { type Shape, shape, tenths } from '../svg/shape.ts'
import { inView, pixelOf } from './camera.ts'
import { type Canvas, markerSize } from './canvas.ts'
import { sideColor } from './palette.ts'
import { silhouette } from './silhouette.ts'
import type { PlacedToken, Token } from './tokens.ts'

/** More hexes than any ship covers in a round. */
const LONGEST_TRAIL = 100

/** A ship in a sentence, for a tooltip or a screen reader. */
export function describeToken({ name, place, hull, status, hidden }: Token): string {
  const where = place
    ? [`at ${place.position.q},${place.position.r}`, `facing ${place.facing}`, `layer ${place.layer}`]
    : ['not on the map']
  const facts = [
    ...where,
    hull && `hull ${hull.left} of ${hull.most}`,
    status !== 'active' && status,
    hidden && 'hidden',
  ]
  return `${name}: ${facts.filter(Boolean).join(', ')}.`
}

export function drawTrail({ camera, palette }: Canvas, { trail, side }: Token): Shape | undefined {
  const points = trail.slice(-LONGEST_TRAIL).map((hex) => pixelOf(camera, hex))
  const [start] = points
  if (!start) return undefined
  const d = pathThrough(points)
  return shape(
    'g',
    {
      class: 'trail',
      fill: 'none',
      stroke: sideColor(palette, side),
      'stroke-linecap': 'round',
      'stroke-linejoin': 'round',
    },
    shape('path', { d, 'stroke-width': tenths(markerSize(camera) * 0.6), opacity: 0.14 }),
    shape('path', { d, 'stroke-width': 2.4, 'stroke-dasharray': '0.1 6' }),
    shape('circle', {
      cx: tenths(start.x),
      cy: tenths(start.y),
      r: 3.5,
      fill: palette.sky,
      'stroke-width': 1.5,
    }),
  )
}

export function drawShip(
  { camera, palette }: Canvas,
  token: PlacedToken,
  toMove: boolean,
): Shape | undefined {
  const at = pixelOf(camera, token.place.position)
  if (!inView(camera, at)) return undefined
  const size = markerSize(camera)
  const color = sideColor(palette, token.side)
  const circle = { cx: tenths(at.x), cy: tenths(at.y), r: tenths(size * 1.2) }
  return shape(
    'g',
    { class: 'ship' },
    shape('title', {}, describeToken(token)),
    token.status === 'active' && shape('circle', { ...circle, fill: color, opacity: 0.14 }),
    toMove && shape('circle', { ...circle, fill: 'none', stroke: color, 'stroke-width': 1.5 }),
    silhouette(palette, token, placedAt(at, 60 * heading(token.place.facing), size / 10)),
  )
}
