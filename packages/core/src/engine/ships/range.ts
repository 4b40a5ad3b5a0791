import type { Range, Ship, Weapon } from '@aerobrake/events'

/** The hexes in one range increment, for weapons and sensors alike. */
export const RANGE_INCREMENT: Readonly<Record<Range, number>> = Object.freeze({
  short: 5,
  medium: 10,
  long: 20,
})

/** The hexes in one range increment of a ship's weapon, as things stand. */
export function incrementOf({ effects }: Ship, { id, range }: Weapon): number {
  let hexes = RANGE_INCREMENT[range]
  for (const effect of effects) if (effect.kind === 'mark' && effect.weapon === id) hexes += effect.range ?? 0
  return hexes
}

/** The range increment that a distance falls in, counted from 1. */
export const incrementsAt = (range: Range, hexes: number): number =>
  Math.max(1, Math.ceil(hexes / RANGE_INCREMENT[range]))
