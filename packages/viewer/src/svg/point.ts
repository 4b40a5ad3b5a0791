import { tenths } from './shape.ts'

export interface Point {
  readonly x: number
  readonly y: number
}

export const pathThrough = (points: readonly Point[]): string =>
  `M${points.map(({ x, y }) => `${tenths(x)} ${tenths(y)}`).join(' ')}`

export const gap = (a: Point, b: Point): number => Math.hypot(b.x - a.x, b.y - a.y)

/** Degrees clockwise from the top of the picture. */
export const bearing = (from: Point, to: Point): number =>
  (Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI

export const placedAt = ({ x, y }: Point, degrees = 0, scale = 1): string =>
  `translate(${tenths(x)} ${tenths(y)}) rotate(${tenths(degrees)}) scale(${scale.toFixed(2)})`

export const plus = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y })
export const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y })

/** The point some way from another along a bearing. */
export function toward({ x, y }: Point, degrees: number, length: number): Point {
  const angle = (degrees * Math.PI) / 180
  return { x: x + length * Math.sin(angle), y: y - length * Math.cos(angle) }
}

export const clamp = (value: number, least: number, most: number): number =>
  Math.min(most, Math.max(least, value))

export const mix = (from: number, to: number, share: number): number => from + (to - from) * share

export const between = (from: Point, to: Point, share: number): Point => ({
  x: mix(from.x, to.x, share),
  y: mix(from.y, to.y, share),
})
