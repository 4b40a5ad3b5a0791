import type { EffectOf, Hex, Ship, State } from '@aerobrake/events'
import { distance, line } from '../hex/geometry.ts'
import { shove } from '../movement/shove.ts'
import { effectsOf, endEffect, markOf } from '../play/effects.ts'
import type { Play } from '../play/play.ts'
import { inRole } from '../ships/crew.ts'
import { isHiddenFrom, occupant, shipsOf } from '../ships/fleet.ts'
import { handlingOf } from '../ships/status.ts'

const TOW = 2

/** The beams with which a ship is holding others. */
export const beamsOf = (ship: Ship): EffectOf<'mark'>[] =>
  effectsOf(ship, 'mark').filter(({ rule }) => rule === 'tractor-beam')

/** The first ship that has this one in a tractor beam. */
export const holderOf = (state: State, ship: Ship): Ship | undefined =>
  shipsOf(state).find((other) => markOf(other, 'tractor-beam', ship.id))

/** Ends every beam that one ship has on another. */
export function release(play: Play, holder: Ship, ship: Ship, cause?: number): void {
  for (const beam of beamsOf(holder)) if (beam.target === ship.id) endEffect(play, holder, beam, cause)
}

/** As the helm phase starts, each beam pushes, pulls, holds or lets go, as the standing orders say. */
export function workTractorBeams(play: Play, ship: Ship): void {
  const { tractor } = ship.orders
  for (const beam of beamsOf(ship)) {
    const held = play.state.ships[beam.target ?? '']
    if (!held || isHiddenFrom(ship.side, held) || tractor === 'release') endEffect(play, ship, beam)
    else if (tractor !== 'hold' && !handlingOf(held).flatFooted && inRole(ship, 'gunner').length > 0) {
      const way = towLine(ship.position, held.position, tractor)
      const blocked = way.findIndex((hex) => occupant(play.state, hex))
      shove(play, held, blocked < 0 ? way : way.slice(0, blocked), beam)
    }
  }
}

function towLine(holder: Hex, held: Hex, tractor: 'pull' | 'push'): Hex[] {
  return tractor === 'pull'
    ? line(held, holder, TOW)
    : line(holder, held, distance(holder, held) + TOW).slice(-TOW)
}
