import type { Ship } from '@aerobrake/events'
import { isLiftingOff, layerAbove } from '../planets/altitude.ts'
import { crash } from '../planets/crash.ts'
import { sinksToward } from '../planets/falling.ts'
import type { Play } from '../play/play.ts'
import { handlingOf } from '../ships/status.ts'
import { STAY, whyPinned } from './helm.ts'
import { makeMove } from './move.ts'
import { follow } from './path.ts'

/** Moves a ship that nobody can fly. A disabled one coasts at half speed, and sinks if it is over a planet. */
export function moveUnpiloted(play: Play, ship: Ship): void {
  const { state } = play
  if (ship.status !== 'disabled' || whyPinned(state, ship)) {
    const toward = isLiftingOff(ship) ? layerAbove(ship) : ship.layer
    makeMove(play, ship, {
      rule: isLiftingOff(ship) ? 'lift-off' : 'stay',
      allowance: STAY,
      path: '',
      flights: [],
      toward,
    })
    return
  }
  const toward = sinksToward(state, ship)
  if (toward === 'ground') {
    crash(play, ship)
    return
  }
  const allowance = { hexes: Math.floor(handlingOf(ship).speed / 2) }
  const path = 'F'.repeat(allowance.hexes)
  const flights = follow(path, allowance)
  if (typeof flights !== 'string') makeMove(play, ship, { rule: 'coast', allowance, path, flights, toward })
}
