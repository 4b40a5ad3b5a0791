import type { Ship } from '@aerobrake/events'
import { layerAbove } from '../planets/altitude.ts'
import { isLiftingOff } from '../planets/climb.ts'
import { crash } from '../planets/crash.ts'
import { sinksToward } from '../planets/falling.ts'
import type { Play } from '../play/play.ts'
import { isActive } from '../ships/fleet.ts'
import { halfSpeed, STAY, whyPinned } from './helm.ts'
import { makeMove } from './move.ts'

/** Moves a ship that nobody can fly. */
export function moveUnpiloted(play: Play, ship: Ship): void {
  if (isLiftingOff(ship))
    makeMove(play, ship, { rule: 'lift-off', allowance: STAY, path: '', toward: layerAbove(ship) })
  else if (isActive(ship) || whyPinned(play.state, ship))
    makeMove(play, ship, { rule: 'stay', allowance: STAY, path: '' })
  else coast(play, ship)
}

/** A disabled ship drifts on at half speed, and sinks if it is over a planet. */
function coast(play: Play, ship: Ship): void {
  const toward = sinksToward(play.state, ship)
  const hexes = halfSpeed(ship)
  if (toward === 'ground') crash(play, ship)
  else makeMove(play, ship, { rule: 'coast', allowance: { hexes }, path: 'F'.repeat(hexes), toward })
}
