import type { Hex, Ship } from '@aerobrake/events'
import type { Origin, Play } from '../rule/play.ts'

/** Moves a ship through some hexes against its will. It keeps its facing, and suffers no friction. */
export function shove(play: Play, ship: Ship, hexes: readonly Hex[], { rule, cause }: Origin): void {
  const position = hexes.at(-1)
  if (!position) return
  play.emit({
    type: 'moved',
    rule,
    cause,
    ship: ship.id,
    from: ship.position,
    hexes,
    position,
    facing: ship.facing,
    layer: ship.layer,
  })
}
