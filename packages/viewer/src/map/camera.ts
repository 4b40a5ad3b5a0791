import { nearestHex } from '@aerobrake/core'
import type { Hex } from '@aerobrake/events'
import { clamp, type Point } from '../svg/point.ts'

export const ROOT_3 = Math.sqrt(3)

/** The pixels at the top that are kept for the caption. */
export const HEAD = 44

/** Radii in pixels. Below the least, one cell of the grid stands for several hexes. */
const leastCell = (width: number, height: number): number => Math.max(4.5, width / 200, height / 200)
const LARGEST_FITTED_HEX = 34
const LARGEST_HEX = 80
/** Small enough for the widest map that a scenario may hold. */
const SMALLEST_HEX = 1e-6

/** A picture's size in pixels. */
export interface Viewport {
  readonly width: number
  readonly height: number
  /** The pixels at the foot that a legend covers. */
  readonly foot: number
}

/** Which part of the map to show. */
export interface View {
  /** The middle, in hex radii from 0,0. */
  readonly center: Point
  /** A hex's radius in pixels. */
  readonly hexSize: number
}

export interface Camera extends Viewport, View {
  /** How many hexes one cell of the grid spans. It bounds the cells in a picture, however far out it is. */
  readonly stride: number
  /** Where hex 0,0 falls. */
  readonly origin: Point
}

export const onPlane = ({ q, r }: Hex): Point => ({ x: 1.5 * q, y: ROOT_3 * (r + q / 2) })

export const middleOf = ({ width, height, foot }: Viewport): Point => ({
  x: width / 2,
  y: (HEAD + height - foot) / 2,
})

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

/** The closest view that holds some points of the plane, with room for the markers at its edges. */
export function viewOver({ width, height, foot }: Viewport, points: readonly Point[]): View {
  const across = extent(points.map(({ x }) => x))
  const down = extent(points.map(({ y }) => y))
  const clear = height - foot - HEAD
  const hexSize = Math.min(
    LARGEST_FITTED_HEX,
    (0.8 * width) / (across.span + 3),
    Math.max(1, Math.min(0.92 * clear, clear - 32)) / (down.span + 3),
  )
  return { center: { x: across.middle, y: down.middle }, hexSize }
}

/** Magnifies a view, keeping still the point that lies some pixels from its middle. */
export function zoomed({ center, hexSize }: View, factor: number, about: Point = { x: 0, y: 0 }): View {
  const next = clamp(hexSize * factor, SMALLEST_HEX, LARGEST_HEX)
  const shift = 1 / hexSize - 1 / next
  return { center: { x: center.x + about.x * shift, y: center.y + about.y * shift }, hexSize: next }
}

/** The view once the map is dragged by some pixels. */
export const dragged = ({ center, hexSize }: View, by: Point): View => ({
  center: { x: center.x - by.x / hexSize, y: center.y - by.y / hexSize },
  hexSize,
})

export function aimCamera(viewport: Viewport, { center, hexSize }: View): Camera {
  const { x, y } = middleOf(viewport)
  return {
    ...viewport,
    center,
    hexSize,
    stride: roundedUp(leastCell(viewport.width, viewport.height) / hexSize),
    origin: { x: x - center.x * hexSize, y: y - center.y * hexSize },
  }
}

export function pixelOf({ origin, hexSize }: Camera, hex: Hex): Point {
  const { x, y } = onPlane(hex)
  return { x: origin.x + x * hexSize, y: origin.y + y * hexSize }
}

/** The hex under a point of the picture. */
export function hexAt({ origin, hexSize }: Camera, { x, y }: Point): Hex {
  const q = (x - origin.x) / (1.5 * hexSize)
  return nearestHex(q, (y - origin.y) / (ROOT_3 * hexSize) - q / 2)
}

/** Whether a point is in the picture, and clear of the caption and the legend. */
export const inView = ({ width, height, foot }: Viewport, { x, y }: Point): boolean =>
  x >= 0 && x <= width && y >= HEAD && y <= height - foot

/** The view, moved as little as will bring a point of the plane some pixels inside it. */
export function holding(viewport: Viewport, { center, hexSize }: View, { x, y }: Point, margin: Point): View {
  const middle = middleOf(viewport)
  const across = Math.max(0, middle.x - margin.x) / hexSize
  const down = Math.max(0, middle.y - HEAD - margin.y) / hexSize
  return {
    center: { x: clamp(center.x, x - across, x + across), y: clamp(center.y, y - down, y + down) },
    hexSize,
  }
}
