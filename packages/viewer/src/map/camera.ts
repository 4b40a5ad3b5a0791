import type { Hex } from '@aerobrake/events'
import type { Point } from '../svg/point.ts'

export const ROOT_3 = Math.sqrt(3)

/** The pixels at the top that are kept for the caption. */
export const HEAD = 44

/** Radii in pixels. Below the least, one cell of the grid stands for several hexes. */
const leastCell = (width: number, height: number): number => Math.max(4.5, width / 200, height / 200)
const LARGEST_FITTED_HEX = 34
const LARGEST_HEX = 80

/** Which part of the map a picture shows. */
export interface Camera {
  readonly width: number
  readonly height: number
  /** A hex's radius in pixels. */
  readonly hexSize: number
  /** How many hexes one cell of the grid spans. It bounds the cells in a picture, however far out it is. */
  readonly stride: number
  /** Where hex 0,0 falls. */
  readonly origin: Point
  /** The middle of the view, in hex radii from 0,0. */
  readonly center: Point
}

interface Framing {
  readonly width: number
  readonly height: number
  /** The hexes to keep in view. */
  readonly subjects: readonly Hex[]
  readonly center?: Hex
  readonly zoom: number
  /** The pixels at the foot that the legend covers. */
  readonly foot: number
}

const onPlane = ({ q, r }: Hex): Point => ({ x: 1.5 * q, y: ROOT_3 * (r + q / 2) })

function extent(values: readonly number[]): { middle: number; span: number } {
  const [first = 0] = values
  const least = values.reduce((a, b) => Math.min(a, b), first)
  const most = values.reduce((a, b) => Math.max(a, b), first)
  return { middle: (least + most) / 2, span: most - least }
}

/** The least of 1, 2, 5, 10, 20... that reaches a number. */
export function roundedUp(number: number): number {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(number)))
  return power * ([1, 2, 5].find((step) => step * power >= number) ?? 10)
}

export function aimCamera({ width, height, subjects, center, zoom, foot }: Framing): Camera {
  const points = subjects.map(onPlane)
  const across = extent(points.map(({ x }) => x))
  const down = extent(points.map(({ y }) => y))
  const clear = height - foot - HEAD
  const fitted = Math.min(
    LARGEST_FITTED_HEX,
    (0.8 * width) / (across.span + 3),
    (0.92 * clear) / (down.span + 3),
  )
  const hexSize = Math.min(LARGEST_HEX, fitted * zoom)
  const { x, y } = center ? onPlane(center) : { x: across.middle, y: down.middle }
  return {
    width,
    height,
    hexSize,
    stride: roundedUp(leastCell(width, height) / hexSize),
    origin: { x: width / 2 - x * hexSize, y: HEAD + clear / 2 - y * hexSize },
    center: { x, y },
  }
}

export function pixelOf({ origin, hexSize }: Camera, hex: Hex): Point {
  const { x, y } = onPlane(hex)
  return { x: origin.x + x * hexSize, y: origin.y + y * hexSize }
}

/** The place, between hexes, that comes to the middle when the map is dragged by some pixels. */
export function draggedCenter({ center, hexSize }: Camera, by: Point): Hex {
  const q = (center.x - by.x / hexSize) / 1.5
  return { q, r: (center.y - by.y / hexSize) / ROOT_3 - q / 2 }
}

export const inView = ({ width, height }: Camera, { x, y }: Point): boolean =>
  x >= 0 && x <= width && y >= 0 && y <= height
