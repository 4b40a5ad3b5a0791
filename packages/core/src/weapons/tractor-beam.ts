import type { Ship, State } from '@aerobrake/events'
import { distance, line } from '../hex/geometry.ts'
import { shove } from '../movement/shove.ts'
import { effectsOf, endEffect, endEffects, markOf } from '../play/effects.ts'
import type { Play } from '../play/play.ts'
import { inRole } from '../ships/crew.ts'
import { isAfloat, isHiddenFrom, isLanded, occupant, shipsOf } from '../ships/fleet.ts'

const TOW = 2

/** The first ship that has this one in a tractor beam. */
export const holderOf = (state: State, ship: Ship): Ship | undefined =>
  shipsOf(state).find((other) => markOf(other, 'tractor-beam', ship.id))

export function release(play: Play, holder: Ship, ship: Ship, cause?: number): void {
  endEffects(
    play,
    holder,
    (effect) => effect.kind === 'mark' && effect.rule === 'tractor-beam' && effect.target === ship.id,
    cause,
  )
}

/** As the helm phase starts, each beam pushes, pulls, holds or lets go, as the standing orders say. */
export function workTractorBeams(play: Play, ship: Ship): void {
  const { tractor } = ship.orders
  for (const beam of effectsOf(ship, 'mark')) {
    if (beam.rule !== 'tractor-beam') continue
    const held = play.state.ships[beam.target ?? '']
    if (!held || !isAfloat(held) || isHiddenFrom(ship.side, held) || tractor === 'release')
      endEffect(play, ship, beam)
    else if (tractor !== 'hold' && !isLanded(held) && inRole(ship, 'gunner').length > 0) {
      const apart = distance(ship.position, held.position)
      const way =
        tractor === 'pull'
          ? line(held.position, ship.position, Math.min(TOW, apart))
          : line(ship.position, held.position, apart + TOW).slice(apart)
      const blocked = way.findIndex((hex) => occupant(play.state, hex))
      shove(play, held, blocked < 0 ? way : way.slice(0, blocked), beam)
    }
  }
}
