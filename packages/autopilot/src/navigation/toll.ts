import { type Destination, hexesAlong } from '@aerobrake/core'
import type { Layer } from '@aerobrake/events'
import { usualHit } from '../bridge/arsenal.ts'
import type { Bridge } from '../bridge/bridge.ts'
import { impatience } from '../bridge/tactic.ts'

/** Shields come back, and Hull Points do not. */
const PRICE = { shield: 0.5, hull: 1.5, fatal: 1e6 }

/** What the way to a destination costs: what `legalCommands` quotes for it, and what the rules warn of. */
export function tollFor(bridge: Bridge, layer: Layer): (move: Destination) => number {
  const { state, rules, ship } = bridge
  const dangers = rules.hooks.pathDanger.flatMap((hook) => hook(state, ship, layer) ?? [])
  const hullPrice = (PRICE.hull * ship.stats.hull) / Math.max(ship.hull, ship.stats.hull / 3)
  const bow = state.rulings.frictionBypassesShields ? 0 : ship.shields.forward
  const freeAttack = usualHit(ship) / 2
  // Flying slower always avoids friction, so impatience is no reason to take more of it.
  const haste = impatience(state)

  return (move) => {
    const burnt = Math.max(0, move.friction - bow)
    const friction = (move.friction - burnt) * PRICE.shield + burnt * hullPrice
    return (
      (burnt + move.damagingAir >= ship.hull ? PRICE.fatal : 0) +
      friction * haste +
      move.damagingAir * hullPrice +
      move.provokes.length * freeAttack +
      (move.risks ? dangers.reduce((sum, danger) => sum + danger(hexesAlong(ship, move.path)), 0) : 0)
    )
  }
}
