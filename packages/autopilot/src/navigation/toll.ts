import { ahead, chanceToReach, type Destination, inRings, turned } from '@aerobrake/core'
import type { Layer, Planet, Ship } from '@aerobrake/events'
import { usualHit } from '../bridge/arsenal.ts'
import { type Bridge, seatedAs } from '../bridge/bridge.ts'
import { impatience } from '../bridge/tactic.ts'

/** Shields come back, and Hull Points do not. */
const PRICE = { shield: 0.5, hull: 1.5, fatal: 1e6 }

/** What the way to a destination costs: friction, damaging air, rings and free attacks. */
export function tollFor(bridge: Bridge, layer: Layer): (move: Destination) => number {
  const { state, ship } = bridge
  const rings = layer === 'space' && state.planet?.rings ? state.planet : undefined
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
      (rings && crossesRings(rings, ship, move.path) ? debris(rings, ship, move.hexes) : 0)
    )
  }
}

function crossesRings(planet: Planet, ship: Ship, path: string): boolean {
  let { position, facing } = ship
  for (const letter of path) {
    if (letter !== 'F') facing = turned(facing, letter === 'R' ? 1 : -1)
    else {
      position = ahead(position, facing)
      if (inRings(planet, position)) return true
    }
  }
  return false
}

/** The damage to expect from flying some hexes through rings. */
function debris({ rings }: Planet, ship: Ship, hexes: number): number {
  const piloting = seatedAs(ship, 'pilot')[0]?.skills.piloting ?? 0
  return (1 - chanceToReach(10 + rings + hexes, piloting)) * 3.5 * Math.min(rings, 3)
}
