import type { Hex, State } from '@aerobrake/events'
import { FACINGS } from '@aerobrake/events'
import { add, rotate } from '../hex/geometry.ts'
import { occupant } from '../ships/fleet.ts'

/** The six hexes about one, clockwise from north. */
export const neighboursOf = (hex: Hex): Hex[] =>
  FACINGS.map((_, turns) => add(hex, rotate({ q: 0, r: -1 }, turns)))

/** The hex itself if no ship is in it, or else the nearest that has none. */
export function nearestFreeHex(state: State, hex: Hex): Hex {
  const queue = new Map([[`${hex.q},${hex.r}`, hex]])
  for (const each of queue.values()) {
    if (!occupant(state, each)) return each
    for (const next of neighboursOf(each)) queue.set(`${next.q},${next.r}`, next)
  }
  return hex
}
