import type { Hex, Ship } from '@aerobrake/events'
import type { Origin, Play } from '../rule/play.ts'
import { isOffMap } from '../ships/fleet.ts'
import { firstIncident, runIncidents, watchersOf } from './incidents.ts'
import { firstLimit, surroundingsOf } from './surroundings.ts'

/** Moves a ship through some hexes against its will, as far as nothing bars them. It keeps its facing, and suffers no friction. */
export function shove(play: Play, ship: Ship, way: readonly Hex[], { rule, cause }: Origin): void {
  if (isOffMap(ship)) return
  const watchers = watchersOf(play, ship, ship.layer)
  const limit = firstLimit(surroundingsOf(play, ship.layer), ship.position, way, Number.POSITIVE_INFINITY)
  for (let left = way.slice(0, limit?.entered); ; ) {
    const met = firstIncident(watchers, ship.position, left)
    const hexes = left.slice(0, met?.entered)
    const position = hexes.at(-1)
    if (!position) return
    const { id, position: from, facing, layer } = ship
    play.emit({ type: 'moved', rule, cause, ship: id, from, hexes, position, facing, layer })
    if (!met || !runIncidents(play, ship, met.due)) return
    left = left.slice(met.entered)
  }
}

/** Puts a ship in a hex without crossing those between. One that was off the map comes back. */
export function setDown(
  play: Play,
  ship: Ship,
  {
    position,
    facing = ship.facing,
    layer = ship.layer,
  }: Pick<Ship, 'position'> & Partial<Pick<Ship, 'facing' | 'layer'>>,
  { rule, cause }: Origin,
): void {
  play.emit({ type: 'moved', rule, cause, ship: ship.id, hexes: [], position, facing, layer })
}
