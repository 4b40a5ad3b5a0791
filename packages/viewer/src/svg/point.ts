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
