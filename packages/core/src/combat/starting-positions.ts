import type { Facing, Hex, Ship } from '@aerobrake/events'
import { ahead, spiral, turned } from '../hex/geometry.ts'
import { effectOf } from '../play/effects.ts'
import type { Play } from '../play/play.ts'
import { rollDice } from '../play/roll.ts'
import { occupant, shipsOf, sidesOf } from '../ships/fleet.ts'

/** Sets down the ships that were given no position: sides 3d6+5 hexes apart, and allies together. */
export function startingPositions(play: Play): void {
  const { state } = play
  for (const side of sidesOf(state)) {
    // A hidden ship is no landmark: a roll measured from it would give it away.
    const landmarks = byTier(shipsOf(state).filter((ship) => !ship.unplaced && !effectOf(ship, 'hidden')))
    const unplaced = byTier(shipsOf(state).filter((ship) => ship.side === side && ship.unplaced))
    const [lead] = unplaced
    if (!lead) continue
    const ally = landmarks.find((ship) => ship.side === side)
    const rally = ally ? { hex: ally.position } : rallyPoint(play, lead, landmarks[0])
    const facing =
      unplaced.some((ship) => ship.unplaced === 'position-and-facing') &&
      rollDirection(play, lead, 'start-facing')
    for (const ship of unplaced) {
      play.emit({
        type: 'moved',
        rule: 'starting-position',
        cause: rally.cause,
        ship: ship.id,
        hexes: [],
        position: nearestFree(play, rally.hex),
        facing: facing && ship.unplaced === 'position-and-facing' ? facing.direction : ship.facing,
        layer: ship.layer,
      })
    }
  }
}

const byTier = (ships: readonly Ship[]): Ship[] => ships.toSorted((a, b) => b.stats.tier - a.stats.tier)

function rallyPoint(play: Play, lead: Ship, enemy: Ship | undefined): { hex: Hex; cause?: number } {
  if (!enemy) return { hex: play.state.planet?.position ?? { q: 0, r: 0 } }
  const modifiers = [{ source: 'starting distance', value: 5 }]
  const apart = rollDice(play, { rule: 'start-distance', ship: lead, count: 3, sides: 6, modifiers })
  const bearing = rollDirection(play, lead, 'start-bearing', apart.roll)
  return { hex: ahead(enemy.position, bearing.direction, apart.total), cause: bearing.roll }
}

/** 1 is the top of the map, then clockwise. */
function rollDirection(
  play: Play,
  ship: Ship,
  rule: string,
  cause?: number,
): { direction: Facing; roll: number } {
  const { total, roll } = rollDice(play, { rule, cause, ship, sides: 6 })
  return { direction: turned('n', total - 1), roll }
}

function nearestFree(play: Play, center: Hex): Hex {
  const hexes = spiral(center)
  for (;;) {
    const { value } = hexes.next()
    if (!occupant(play.state, value)) return value
  }
}
