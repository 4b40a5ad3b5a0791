import { type Hex, type Layer, type Ship, sameHex, whyNotIn, worldOf } from '@aerobrake/events'
import { nearestFreeHex } from '../../engine/move/free-hexes.ts'
import { setDown } from '../../engine/move/shove.ts'
import { surroundingsOf } from '../../engine/move/surroundings.ts'
import type { Origin, Play, Situation } from '../../engine/rule/play.ts'
import { outermost } from '../../engine/ships/fleet.ts'

/** Something that is no ship fills the hex. */
export const isBlocked = (situation: Situation, layer: Layer, hex: Hex): boolean =>
  surroundingsOf(situation, layer).barrier?.(hex) !== undefined

/** The nearest free hex to a ship's, for one that is inside it. */
export const berthBeside = (situation: Situation, { position, layer }: Ship): Hex =>
  nearestFreeHex(
    situation.state,
    position,
    (hex) => sameHex(hex, position) || isBlocked(situation, layer, hex),
  )

/** Puts a ship on the map, beside the one that it was inside and facing the same way. */
export function comeOut(play: Play, ship: Ship, from: Ship, origin: Origin): void {
  const { state, rules } = play
  const outer = outermost(state, from)
  const layer = whyNotIn(outer.layer, ship.stats, worldOf(state)) ? 'space' : outer.layer
  for (const hook of rules.hooks.onPlaced) hook(play, ship, layer)
  setDown(play, ship, { position: berthBeside(play, outer), facing: outer.facing, layer }, origin)
}
