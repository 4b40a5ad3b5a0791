import type { Modifier, Range, Ship } from '@aerobrake/events'
import { distance } from '../hex/geometry.ts'

/** The hexes in one range increment, for weapons and sensors alike. */
export const RANGE_INCREMENT: Readonly<Record<Range, number>> = Object.freeze({
  short: 5,
  medium: 10,
  long: 20,
})
const SENSOR_INCREMENTS = 5

/** The range increment that a distance falls in, counted from 1. */
export const incrementsAt = (range: Range, hexes: number): number =>
  Math.max(1, Math.ceil(hexes / RANGE_INCREMENT[range]))

export const rangePenalty = (range: Range, hexes: number): Modifier => ({
  source: 'range',
  value: 2 - 2 * incrementsAt(range, hexes),
})

export const inSensorRange = ({ stats: { sensors }, position }: Ship, target: Ship): boolean =>
  sensors && distance(position, target.position) <= SENSOR_INCREMENTS * RANGE_INCREMENT[sensors.range]
