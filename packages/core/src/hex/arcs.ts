import type { Arc, Facing, Hex, Weapon } from '@aerobrake/events'
import { heading, offset, rotate } from './geometry.ts'

/** The arcs of a ship that hold a hex: one, or two on a border. Forward and aft are 60° wide, the sides 120°. */
export function arcsToward(ship: { readonly position: Hex; readonly facing: Facing }, hex: Hex): Arc[] {
  const { q, r } = rotate(offset(ship.position, hex), -heading(ship.facing))
  if (q === 0) return [r > 0 ? 'aft' : 'forward']
  const along = -(2 * r + q)
  const across = 3 * Math.abs(q)
  const end = along > 0 ? 'forward' : 'aft'
  const side = q > 0 ? 'starboard' : 'port'
  if (Math.abs(along) === across) return [end, side]
  return [Math.abs(along) > across ? end : side]
}

type Mount = Weapon['arc']

const isEnd = (arc: Mount): boolean => arc === 'forward' || arc === 'aft'

/** Each end borders each side. */
export const areNeighbours = (a: Mount, b: Arc): boolean => isEnd(a) !== isEnd(b)
