import { type Hex, type Region, sameHex } from '@aerobrake/events'
import { distance } from './geometry.ts'

/** Whether a region holds a hex. */
export const inRegion = ({ center, radius = 0, hexes = [] }: Region, hex: Hex): boolean =>
  center ? distance(center, hex) <= radius : hexes.some((listed) => sameHex(listed, hex))
