import type { Point } from '../svg/point.ts'
import { type Shape, shape, tenths } from '../svg/shape.ts'
import { textWidth } from '../svg/text-width.ts'
import { shortened } from '../svg/words.ts'
import { HEAD, inView } from './camera.ts'
import type { Canvas } from './canvas.ts'

/** A name tag for something on the map. */
export interface Label {
  readonly at: Point
  /** How far from `at` the thing itself reaches. */
  readonly clearance: number
  readonly name: string
  readonly detail: string
  readonly color: string
  /** From 0 to 1, drawn as a bar. */
  readonly gauge?: number
}

interface Box extends Point {
  readonly width: number
  readonly height: number
}

const PADDING = 7

/** The ways from a thing that its label may lie, best first. */
const DIRECTIONS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
] as const

const overlap = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height

const holds = (box: Box, point: Point): boolean => overlap(box, { ...point, width: 0, height: 0 })

function placesFor({ at, clearance, name, detail, gauge }: Label): Box[] {
  const width = Math.max(textWidth(name, 13), textWidth(detail, 10.5), 36) + 2 * PADDING
  const height = 23 + (detail ? 13 : 0) + (gauge === undefined ? 0 : 6)
  return DIRECTIONS.map(([across, down]) => ({
    x: at.x + across * (clearance + 3 + width / 2) - width / 2,
    y: at.y + down * (clearance + 3 + height / 2) - height / 2,
    width,
    height,
  }))
}

function drawLabel(
  { palette }: Canvas,
  { name, detail, color, gauge }: Label,
  { x, y, width, height }: Box,
): Shape {
  const bar = { x: PADDING, y: height - 9, height: 3, rx: 1.5, fill: color }
  const length = width - 2 * PADDING
  return shape(
    'g',
    { class: 'label', transform: `translate(${Math.round(x)} ${Math.round(y)})` },
    shape('rect', {
      width: tenths(width),
      height,
      rx: 5,
      fill: palette.skyEdge,
      'fill-opacity': 0.86,
      stroke: color,
      'stroke-opacity': 0.4,
    }),
    shape('text', { x: PADDING, y: 16, fill: palette.ink, 'font-size': 12.5, 'font-weight': 600 }, name),
    detail !== '' && shape('text', { x: PADDING, y: 29, fill: palette.faint, 'font-size': 10.5 }, detail),
    gauge !== undefined && [
      shape('rect', { ...bar, width: tenths(length), opacity: 0.25 }),
      shape('rect', { ...bar, width: tenths(length * gauge) }),
    ],
  )
}

/** Puts each label where it covers no other, and the fewest of the `busy` points. One with no room is left out. */
export function drawLabels(
  canvas: Canvas,
  labels: readonly Label[],
  busy: readonly Point[],
  foot: number,
): Shape[] {
  const { camera } = canvas
  const shown = labels.filter(({ at }) => inView(camera, at))
  const taken: Box[] = [
    { x: 0, y: 0, width: camera.width, height: HEAD },
    { x: 0, y: camera.height - foot, width: camera.width, height: foot },
    ...shown.map(({ at, clearance }) => ({
      x: at.x - clearance,
      y: at.y - clearance,
      width: 2 * clearance,
      height: 2 * clearance,
    })),
  ]
  const isFree = (box: Box) =>
    inView(camera, box) &&
    inView(camera, { x: box.x + box.width, y: box.y + box.height }) &&
    !taken.some((other) => overlap(box, other))
  return shown.flatMap((whole) => {
    const label = { ...whole, name: shortened(whole.name, 20) }
    const [best] = placesFor(label)
      .filter(isFree)
      .map((box) => ({ box, covered: busy.filter((point) => holds(box, point)).length }))
      .sort((a, b) => a.covered - b.covered)
    if (!best) return []
    taken.push(best.box)
    return drawLabel(canvas, label, best.box)
  })
}
