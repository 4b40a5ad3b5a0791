import type { Facing, Hex, Ship, State } from '@aerobrake/events'
import { ahead, distance, spiral, turned } from '../hex/geometry.ts'
import { effectOf } from '../play/effects.ts'
import type { Play } from '../play/play.ts'
import { rollDice } from '../play/roll.ts'
import { occupant, shipsOf } from '../ships/fleet.ts'

const APART = { count: 3, sides: 6, modifiers: [{ source: 'starting distance', value: 5 }] }

/** Sets down the ships that were given no position: sides 3d6+5 hexes apart, and allies together. */
export function startingPositions(play: Play): void {
  const { state } = play
  for (const side of state.sides) {
    const unplaced = byTier(shipsOf(state).filter((ship) => ship.side === side && ship.unplaced))
    const [lead] = unplaced
    if (!lead) continue
    const rally = rallyPoint(play, lead)
    const facing = unplaced.some(lacksFacing) ? rollDirection(play, lead, 'start-facing') : undefined
    for (const ship of unplaced) {
      play.emit({
        type: 'moved',
        rule: 'starting-position',
        cause: rally.cause ?? facing?.roll,
        ship: ship.id,
        hexes: [],
        position: nearestFree(state, rally.hex),
        facing: facing && lacksFacing(ship) ? facing.direction : ship.facing,
        layer: ship.layer,
      })
    }
  }
}

const byTier = (ships: readonly Ship[]): Ship[] => ships.toSorted((a, b) => b.stats.tier - a.stats.tier)
const lacksFacing = (ship: Ship): boolean => ship.unplaced === 'position-and-facing'

/** The hex that a side gathers at: beside a placed ally, or else the rolled distance from the nearest enemy flagship. */
function rallyPoint(play: Play, lead: Ship): { readonly hex: Hex; readonly cause?: number } {
  const { state } = play
  const centre = state.planet?.position ?? { q: 0, r: 0 }
  const placed = shipsOf(state).filter((ship) => !ship.unplaced)
  if (placed.length === 0) return { hex: centre }

  // A hidden ship is no landmark: a roll measured from it would give it away.
  const seen = byTier(placed.filter((ship) => !effectOf(ship, 'hidden')))
  const flagships = seen.filter((ship) => ship === seen.find(({ side }) => side === ship.side))
  const ally = flagships.find(({ side }) => side === lead.side)
  if (ally) return { hex: ally.position }

  const apart = rollDice(play, { rule: 'start-distance', ship: lead, ...APART })
  const bearing = rollDirection(play, lead, 'start-bearing', apart.roll)
  let hex = ahead(flagships[0]?.position ?? centre, bearing.direction, apart.total)
  while (flagships.some(({ position }) => distance(position, hex) < apart.total))
    hex = ahead(hex, bearing.direction)
  return { hex, cause: bearing.roll }
}

/** 1 is the top of the map, then clockwise. */
function rollDirection(
  play: Play,
  ship: Ship,
  rule: string,
  cause?: number,
): { readonly direction: Facing; readonly roll: number } {
  const { total, roll } = rollDice(play, { rule, cause, ship, sides: 6 })
  return { direction: turned('n', total - 1), roll }
}

function nearestFree(state: State, center: Hex): Hex {
  const hexes = spiral(center)
  for (;;) {
    const { value } = hexes.next()
    if (!occupant(state, value)) return value
  }
}
