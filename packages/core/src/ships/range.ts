import type { Modifier, Range, Ship } from '@aerobrake/events'
import { distance } from '../hex/geometry.ts'

/** The hexes in one range increment, for weapons and sensors alike. */
export const RANGE_INCREMENT: Readonly<Record<Range, number>> = Object.freeze({
  short: 5,
  medium: 10,
  long: 20,
})
const SENSOR_INCREMENTS = 5

export const rangePenalty = (range: Range, hexes: number): Modifier => ({
  source: 'range',
  value: 2 - 2 * Math.max(1, Math.ceil(hexes / RANGE_INCREMENT[range])),
})

export const inSensorRange = ({ stats: { sensors }, position }: Ship, target: Ship): boolean =>
  sensors && distance(position, target.position) <= SENSOR_INCREMENTS * RANGE_INCREMENT[sensors.range]
