import { hexName } from '@aerobrake/core'
import { type Box, overlap } from '../svg/box.ts'
import { pathThrough } from '../svg/point.ts'
import { type Shape, shape, tenths } from '../svg/shape.ts'
import { textWidth } from '../svg/text-width.ts'
import { HEAD, pixelOf, ROOT_3, roundedUp } from './camera.ts'
import { type Canvas, idFor, SMALL_TEXT } from './canvas.ts'

/** The strokes of one tile of the grid, in radii across and heights down from a cell's centre. */
const TILE = [
  [
    [0, 0.5],
    [0.5, 0.5],
    [1, 0],
    [2, 0],
    [2.5, 0.5],
    [3, 0.5],
  ],
  [
    [0.5, 0.5],
    [1, 1],
    [2, 1],
    [2.5, 0.5],
  ],
] as const

const STAR_TILE = 499
const STARS = Array.from(
  { length: 26 },
  (_, index) =>
    `M${(index * index * 37 + index * 101) % STAR_TILE} ${(index ** 3 * 11 + index * 173) % STAR_TILE}h.1`,
).join('')

/** The sky and the grid, which is one repeated tile. */
export function drawBackdrop({ camera, palette }: Canvas, starry: boolean): (Shape | false)[] {
  const { width, height, origin } = camera
  const radius = camera.hexSize * camera.stride
  const tile = { width: 3 * radius, height: ROOT_3 * radius }
  const d = TILE.map((stroke) =>
    pathThrough(stroke.map(([x, y]) => ({ x: x * radius, y: y * tile.height }))),
  ).join('')
  const offset = { x: origin.x % tile.width, y: origin.y % tile.height }
  const grid = idFor(
    palette,
    `grid-${[radius, offset.x, offset.y].map((pixels) => Math.round(pixels * 100)).join('_')}`,
  )
  const [sky, stars] = [idFor(palette, 'sky'), idFor(palette, 'stars')]
  return [
    shape(
      'radialGradient',
      { id: sky, r: 0.75 },
      shape('stop', { offset: 0.2, 'stop-color': palette.sky }),
      shape('stop', { offset: 1, 'stop-color': palette.skyEdge }),
    ),
    shape(
      'pattern',
      { id: grid, ...offset, ...tile, patternUnits: 'userSpaceOnUse' },
      shape('path', { d, fill: 'none', stroke: palette.grid, 'stroke-width': Math.min(1, radius / 12) }),
    ),
    shape('rect', { width, height, fill: `url(#${sky})` }),
    shape(
      'pattern',
      { id: stars, width: STAR_TILE, height: STAR_TILE, patternUnits: 'userSpaceOnUse' },
      shape('path', { d: STARS, stroke: palette.faint, 'stroke-width': 1.5, 'stroke-linecap': 'round' }),
    ),
    starry &&
      palette.theme === 'dark' &&
      shape('rect', { width, height, fill: `url(#${stars})`, opacity: 0.6 }),
    shape('rect', { width, height, fill: `url(#${grid})` }),
  ]
}

/** The least pixels between hexes that show their coordinates. */
const COORDINATES_APART = 105

/** The coordinates of evenly spaced hexes, but for those that would lie under something else. */
export function drawCoordinates({ camera, palette }: Canvas, taken: readonly Box[]): Shape {
  const { width, height, foot, origin, hexSize } = camera
  const step = roundedUp(COORDINATES_APART / (1.5 * hexSize))
  /** The multiples of the step over some pixels, along an axis whose hexes are `pitch` pixels apart. */
  const multiples = (from: number, pixels: number, pitch: number) =>
    Array.from(
      { length: Math.ceil(pixels / pitch / step) },
      (_, index) => (Math.ceil(from / pitch / step) + index) * step,
    )
  const [across, down] = [1.5 * hexSize, ROOT_3 * hexSize]
  const texts: Shape[] = []
  for (const q of multiples(-origin.x, width, across)) {
    for (const r of multiples(HEAD + 8 - origin.y - (q * down) / 2, height, down)) {
      const { x, y } = pixelOf(camera, { q, r })
      if (y > height - foot - 20) break
      const name = hexName({ q, r })
      const half = textWidth(name, SMALL_TEXT) / 2
      const box = { x: x - half, y: y - 2, width: 2 * half, height: 18 }
      if (x < half || x > width - half || taken.some((other) => overlap(box, other))) continue
      texts.push(
        shape('circle', { cx: tenths(x), cy: tenths(y), r: 1.4 }),
        shape('text', { x: tenths(x), y: tenths(y + 15) }, name),
      )
    }
  }
  const style = { fill: palette.faint, opacity: 0.62, 'font-size': SMALL_TEXT, 'text-anchor': 'middle' }
  return shape('g', { class: 'coordinates', ...style }, texts)
}
