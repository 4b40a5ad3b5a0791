import { pathThrough } from '../svg/point.ts'
import { type Shape, shape } from '../svg/shape.ts'
import { ROOT_3 } from './camera.ts'
import type { Canvas } from './canvas.ts'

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

/** The sky and the grid, which is one repeated tile. */
export function drawBackdrop({ camera, palette, prefix }: Canvas): Shape[] {
  const { width, height, origin } = camera
  const radius = camera.hexSize * camera.stride
  const tile = { width: 3 * radius, height: ROOT_3 * radius }
  const d = TILE.map((stroke) =>
    pathThrough(stroke.map(([x, y]) => ({ x: x * radius, y: y * tile.height }))),
  ).join('')
  const offset = { x: origin.x % tile.width, y: origin.y % tile.height }
  const grid = `${prefix}-grid-${[radius, offset.x, offset.y].map((pixels) => Math.round(pixels * 100)).join('_')}`
  return [
    shape(
      'radialGradient',
      { id: `${prefix}-sky`, r: 0.75 },
      shape('stop', { offset: 0.2, 'stop-color': palette.sky }),
      shape('stop', { offset: 1, 'stop-color': palette.skyEdge }),
    ),
    shape(
      'pattern',
      { id: grid, ...offset, ...tile, patternUnits: 'userSpaceOnUse' },
      shape('path', { d, fill: 'none', stroke: palette.grid, 'stroke-width': Math.min(1, radius / 12) }),
    ),
    shape('rect', { width, height, fill: `url(#${prefix}-sky)` }),
    shape('rect', { width, height, fill: `url(#${grid})` }),
  ]
}
