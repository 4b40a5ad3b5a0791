import type { Range } from '@aerobrake/events'

/** The hexes in one range increment, for weapons and sensors alike. */
export const RANGE_INCREMENT: Readonly<Record<Range, number>> = Object.freeze({
  short: 5,
  medium: 10,
  long: 20,
})

/** The range increment that a distance falls in, counted from 1. */
export const incrementsAt = (range: Range, hexes: number): number =>
  Math.max(1, Math.ceil(hexes / RANGE_INCREMENT[range]))
