import type { Arc, Facing, Hex, Weapon } from '@aerobrake/events'
import { heading, offset, rotate } from './geometry.ts'

/** The ways in which a hex can lie from a ship, clockwise: in one arc, or on the border of two. */
export const SECTORS: readonly (readonly Arc[])[] = [
  ['forward'],
  ['forward', 'starboard'],
  ['starboard'],
  ['aft', 'starboard'],
  ['aft'],
  ['aft', 'port'],
  ['port'],
  ['forward', 'port'],
]

interface Placed {
  readonly position: Hex
  readonly facing: Facing
}

/** A hex's place in {@link SECTORS}. Forward and aft are 60° wide, the sides 120°. */
export function sectorToward(ship: Placed, hex: Hex): number {
  const { q, r } = rotate(offset(ship.position, hex), -heading(ship.facing))
  if (q === 0) return r > 0 ? 4 : 0
  const along = -(2 * r + q)
  const across = 3 * Math.abs(q)
  const fromBow = along > across ? 0 : along === across ? 1 : -along < across ? 2 : -along === across ? 3 : 4
  return q > 0 ? fromBow : (8 - fromBow) % 8
}

/** The arcs of a ship that hold a hex: one, or two on a border. */
export const arcsToward = (ship: Placed, hex: Hex): Arc[] => [...(SECTORS[sectorToward(ship, hex)] ?? [])]

type Mount = Weapon['arc']

const isEnd = (arc: Mount): boolean => arc === 'forward' || arc === 'aft'

/** Each end borders each side. */
export const areNeighbours = (a: Mount, b: Arc): boolean => isEnd(a) !== isEnd(b)
