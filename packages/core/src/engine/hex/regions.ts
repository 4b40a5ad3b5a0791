import { type Hex, type Region, sameHex } from '@aerobrake/events'
import { distance } from './geometry.ts'

/** Whether a region holds a hex. */
export const inRegion = ({ center, radius = 0, hexes = [] }: Region, hex: Hex): boolean =>
  center ? distance(center, hex) <= radius : hexes.some((listed) => sameHex(listed, hex))

/** The part of a region that comes within some hexes of a hex, if any does. */
export function regionNear(region: Region, hex: Hex, reach: number): Region | undefined {
  const { center, radius = 0, hexes = [] } = region
  if (center) return distance(center, hex) <= radius + reach ? region : undefined
  const near = hexes.filter((listed) => distance(listed, hex) <= reach)
  return near.length ? { hexes: near } : undefined
}
