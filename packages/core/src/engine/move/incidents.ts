import { type Allowance, type Hex, type Layer, type Ship, sameHex } from '@aerobrake/events'
import type { Incident, Watcher } from '../rule/move.ts'
import type { Play, Situation } from '../rule/play.ts'
import { isAfloat, isOffMap } from '../ships/fleet.ts'

export function watchersOf(situation: Situation, ship: Ship, layer: Layer, allowance?: Allowance): Watcher[] {
  const watchers: Watcher[] = []
  for (const watches of situation.rules.hooks.watchesMove) {
    const watcher = watches(situation, ship, allowance, layer)
    if (watcher) watchers.push(watcher)
  }
  return watchers
}

/** How many of some hexes a ship enters before something happens to it, and what that is. */
export function firstIncident(watchers: readonly Watcher[], from: Hex, hexes: readonly Hex[]) {
  if (watchers.length === 0) return undefined
  for (const [index, to] of hexes.entries()) {
    const due = watchers.flatMap((watcher) => watcher(hexes[index - 1] ?? from, to) ?? [])
    if (due.length > 0) return { entered: index + 1, due }
  }
  return undefined
}

/** Runs what is due in a hex, and says whether the ship goes on. One that it puts out of action, or moves, does not. */
export function runIncidents(play: Play, ship: Ship, due: readonly Incident[]): boolean {
  const { status, position } = ship
  const isThere = () => isAfloat(ship) && !isOffMap(ship) && sameHex(ship.position, position)
  const stops = due.map((happen) => isThere() && happen(play) === 'stop')
  return isThere() && ship.status === status && !stops.includes(true)
}
