import type { CommandOf, GameEvent } from '@aerobrake/events'
import { proceed } from '../machine/proceed.ts'
import { holdStill, whyNotLayer } from '../movement/fly.ts'
import { layerAbove } from '../planets/altitude.ts'
import { note } from '../play/effects.ts'
import type { Play } from '../play/play.ts'
import { isRefusal, type Refusal, refusal } from '../play/refusal.ts'
import { findShip, isLanded, shipOf } from '../ships/fleet.ts'
import { turnKey } from './host.ts'

/** Whether an event gives somebody something to decide. */
function needsDecision(event: GameEvent): boolean {
  if (event.type === 'damaged') return event.hull > 0
  if (event.type === 'rolled')
    return event.rule === 'sensor-sweep' && event.success === true && !event.discarded
  return event.type === 'effect-began' && event.effect.kind === 'overlay' && event.effect.lasting === true
}

/** Plays rounds in which nobody acts. Hazards still roll, and it stops early when something needs a decision. */
export function wait(play: Play, { rounds, climb = [] }: CommandOf<'wait'>): Refusal | undefined {
  const { state, events } = play
  for (const id of climb) {
    const ship = findShip(state, id)
    if (isRefusal(ship)) return ship
    if (isLanded(ship)) return refusal('cannot-act', `${ship.name} must lift off before it can climb.`)
    if (ship.layer === 'space') return refusal('illegal-layer', `${ship.name} is already in space.`)
  }

  const lastRound = state.round + rounds - 1
  const hasArrived = () => climb.some((id) => shipOf(state, id).layer === 'space')
  while (state.phase !== 'ended' && state.round <= lastRound) {
    const seen = events.length
    if (state.turn === null) proceed(play, 'advance')
    else {
      const ship = shipOf(state, state.turn)
      const climbs = climb.includes(ship.id) && !whyNotLayer(state, ship, layerAbove(ship))
      const stuck = holdStill(play, ship, climbs ? layerAbove(ship) : undefined)
      if (stuck) return stuck
      proceed(play, 'moved')
    }
    if (hasArrived() || events.slice(seen).some(needsDecision)) {
      if (state.round <= lastRound && !state.outcome)
        note(play, undefined, { rule: 'wait' }, 'The wait ends early')
      break
    }
  }
  turnKey(play)
  return undefined
}
