import type { Layer, Ship, State } from '@aerobrake/events'
import { dealDamage } from '../combat/damage.ts'
import type { Play } from '../play/play.ts'
import { tierOf, timesTier } from '../ships/tier.ts'

const FRICTION = {
  highest: { safeSpeed: 7, none: 0, thin: 0, normal: 1.5, thick: 1.5 },
  second: { safeSpeed: 5, none: 0, thin: 1.5, normal: 1.5, thick: 2 },
  third: { safeSpeed: 3, none: 0, thin: 1.5, normal: 2, thick: 2 },
  fourth: { safeSpeed: 2, none: 0, thin: 2, normal: 2, thick: 3 },
  lowest: { safeSpeed: 1, none: 1.5, thin: 2, normal: 3, thick: 4 },
}

/** What flying some hexes in a layer would cost a ship. */
export function frictionOn(state: State, ship: Ship, layer: Layer, flown: number) {
  const density = state.atmosphere?.density
  if (!density || layer === 'space' || layer === 'ground') return { amount: 0, multiplier: 0, excess: 0 }
  const { safeSpeed, [density]: multiplier } = FRICTION[layer]
  const excess = Math.max(0, flown - safeSpeed)
  return { amount: timesTier(ship, multiplier * excess), multiplier, excess }
}

/** Each hex flown over the layer's safe speed burns the forward quadrant. */
export function friction(play: Play, ship: Ship): void {
  const { amount, multiplier, excess } = frictionOn(play.state, ship, ship.layer, ship.flown ?? 0)
  if (amount === 0) return
  dealDamage(play, ship, {
    rule: 'friction',
    amount,
    working: `${excess} over safe speed x ${multiplier} x ${tierOf(ship)}`,
    quadrant: play.state.rulings.frictionBypassesShields ? undefined : 'forward',
  })
}
