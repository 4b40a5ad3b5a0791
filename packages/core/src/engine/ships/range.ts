import { RANGE_INCREMENT, type Range, type Ship, type Weapon } from '@aerobrake/events'

export { RANGE_INCREMENT }

/** The hexes in one range increment of a ship's weapon, as things stand. */
export function incrementOf({ effects }: Ship, { id, range }: Weapon): number {
  let hexes = RANGE_INCREMENT[range]
  for (const effect of effects) if (effect.kind === 'mark' && effect.weapon === id) hexes += effect.range ?? 0
  return hexes
}

/** The range increment that a distance falls in, counted from 1. A number is the hexes in one. */
export const incrementsAt = (range: Range | number, hexes: number): number =>
  Math.max(1, Math.ceil(hexes / (typeof range === 'number' ? range : RANGE_INCREMENT[range])))
