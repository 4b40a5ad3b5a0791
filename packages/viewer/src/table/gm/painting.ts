import { distance, hexName, nearestHex } from '@aerobrake/core'
import { type Hex, type Region, sameHex } from '@aerobrake/events'
import { mix } from '../../svg/point.ts'
import type { Dab } from './task.ts'

/** On a map that is zoomed far out, a short drag crosses any number of hexes. */
const LONGEST_STEP = 100

/** Some dabs, and more along the line between two hexes, since a quick drag reports few of those that it crosses. */
export function stroked(dabs: readonly Dab[], from: Hex, to: Hex, radius: number): readonly Dab[] {
  const steps = Math.min(LONGEST_STEP, distance(from, to))
  const line = Array.from({ length: steps + 1 }, (_, step) => {
    const share = steps === 0 ? 0 : step / steps
    return nearestHex(mix(from.q, to.q, share), mix(from.r, to.r, share))
  })
  const isNew = (center: Hex) => !dabs.some((dab) => dab.radius >= radius && sameHex(dab.center, center))
  return [...dabs, ...line.filter(isNew).map((center) => ({ center, radius }))]
}

/** One dab keeps its centre and radius. More become a list of hexes. */
export function regionOf(dabs: readonly Dab[]): Region | undefined {
  if (dabs.length < 2) return dabs[0]
  const hexes = new Map<string, Hex>()
  for (const { center, radius } of dabs)
    for (let q = center.q - radius; q <= center.q + radius; q++)
      for (let r = center.r - radius; r <= center.r + radius; r++)
        if (distance(center, { q, r }) <= radius) hexes.set(hexName({ q, r }), { q, r })
  return { hexes: [...hexes.values()] }
}
