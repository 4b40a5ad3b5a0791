import type { Hex, Region } from '@aerobrake/events'
import { type Point, pathThrough } from '../svg/point.ts'
import { type Camera, ROOT_3 } from './camera.ts'

/** Cells of the grid that are in view, keyed by their place. */
export type Cells = Map<string, Hex>

const keyOf = (a: number, b: number): string => `${a},${b}`

/** Cells run this far past the picture, so that its edge is never drawn as a region's. */
const BLEED = 2

function viewOf({ origin, hexSize, stride, width, height }: Camera) {
  const size = hexSize * stride
  const row = (y: number, q: number) => Math.round((y - origin.y) / (ROOT_3 * size) - q / 2)
  const column = (x: number) => Math.round((x - origin.x) / (1.5 * size))
  return {
    left: column(0) - BLEED,
    right: column(width) + BLEED,
    top: (q: number) => row(0, q) - BLEED,
    bottom: (q: number) => row(height, q) + BLEED,
  }
}

/** The cells in view that some regions cover. The work follows the view's size, never a radius. */
export function cellsOf(camera: Camera, regions: readonly Region[]): Cells {
  const { left, right, top, bottom } = viewOf(camera)
  const coarse = (hexes: number) => Math.round(hexes / camera.stride)
  const cells: Cells = new Map()
  const addDisc = (center: Hex, radius: number) => {
    const middle = { q: coarse(center.q), r: coarse(center.r) }
    for (let q = Math.max(left, middle.q - radius); q <= Math.min(right, middle.q + radius); q++) {
      const lean = middle.q - q
      const first = Math.max(top(q), middle.r - radius + Math.max(0, lean))
      const last = Math.min(bottom(q), middle.r + radius + Math.min(0, lean))
      for (let r = first; r <= last; r++) cells.set(keyOf(q, r), { q, r })
    }
  }
  for (const { center, radius = 0, hexes = [] } of regions) {
    if (center) addDisc(center, coarse(radius))
    for (const hex of hexes) addDisc(hex, 0)
  }
  return cells
}

/** A cell's edges, clockwise from the top: the neighbour beyond, and the ends in half-radii across and half-heights down. */
const EDGES = [
  { q: 0, r: -1, from: [-1, -1], to: [1, -1] },
  { q: 1, r: -1, from: [1, -1], to: [2, 0] },
  { q: 1, r: 0, from: [2, 0], to: [1, 1] },
  { q: 0, r: 1, from: [1, 1], to: [-1, 1] },
  { q: -1, r: 1, from: [-1, 1], to: [-2, 0] },
  { q: -1, r: 0, from: [-2, 0], to: [-1, -1] },
] as const

/** The border of some cells, holes included, as path data. */
export function outlineOf({ origin, hexSize, stride }: Camera, cells: Cells): string {
  const half = (hexSize * stride) / 2
  // On a hex grid a border never touches itself, so each corner leads to just one other.
  const onward = new Map<string, Point>()
  for (const cell of cells.values()) {
    const [x, y] = [3 * cell.q, 2 * cell.r + cell.q]
    for (const { q, r, from, to } of EDGES) {
      if (cells.has(keyOf(cell.q + q, cell.r + r))) continue
      onward.set(keyOf(x + from[0], y + from[1]), { x: x + to[0], y: y + to[1] })
    }
  }
  let path = ''
  for (let key of onward.keys()) {
    const loop: Point[] = []
    for (let corner = onward.get(key); corner; corner = onward.get(key)) {
      onward.delete(key)
      loop.push({ x: origin.x + corner.x * half, y: origin.y + corner.y * ROOT_3 * half })
      key = keyOf(corner.x, corner.y)
    }
    path += `${pathThrough(loop)}Z`
  }
  return path
}
