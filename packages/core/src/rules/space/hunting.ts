import { type Hazard, type Hex, hexesIn, type Ship, type State } from '@aerobrake/events'
import { along, distance, offset } from '../../engine/hex/geometry.ts'
import type { Play } from '../../engine/rule/play.ts'
import { effectOf } from '../../engine/ships/effects.ts'
import { shipsInSpace } from './space-hazards.ts'

/** The ships that a living hazard can find. Everyone sees it move, so it would give a hidden one away. */
export const preyIn = (state: State): Ship[] =>
  shipsInSpace(state).filter((ship) => !effectOf(ship, 'hidden'))

/** The nearest of some ships to a hazard, and the hazard's nearest hex. A tie goes to the first id in the alphabet. */
export function nearestTo(
  { region = {} }: Hazard,
  ships: readonly Ship[],
): { ship: Ship; from: Hex; hexes: number } | undefined {
  return ships
    .toSorted((a, b) => (a.id < b.id ? -1 : 1))
    .flatMap((ship) => hexesIn(region).map((from) => ({ ship, from, hexes: distance(from, ship.position) })))
    .sort((a, b) => a.hexes - b.hexes)[0]
}

/** Moves a hazard straight at the nearest ship, until it is `gap` hexes from it. */
export function chase(play: Play, hazard: Hazard, speed: number, gap: number): void {
  const prey = nearestTo(hazard, preyIn(play.state))
  if (!prey || prey.hexes <= gap) return
  const by = offset(prey.from, along(prey.from, prey.ship.position, Math.min(speed, prey.hexes - gap)))
  play.emit({ type: 'hazards-moved', rule: hazard.kind, hazards: [hazard.id], by })
}
