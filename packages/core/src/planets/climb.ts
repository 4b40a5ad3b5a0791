import type { Layer, Planet, Ship, State } from '@aerobrake/events'
import { counterOf, setCounter } from '../play/effects.ts'
import type { Play } from '../play/play.ts'
import { type Refusal, refusal } from '../play/refusal.ts'
import { isLanded } from '../ships/fleet.ts'
import { stepsInForce, WRECKED } from '../ships/systems.ts'
import { layerAbove } from './altitude.ts'

/** Ten rounds to the minute, shared among five layers. */
const ROUNDS_PER_LAYER_PER_MINUTE = 2
/** Counts the rounds of climbing left before a ship leaves its layer. With none, it is at the top. */
const CLIMB = 'climb'

/** The minutes from the ground to vacuum, which are also the rounds that a lift-off leaves a ship flat-footed. */
export const minutesToClimb = (planet: Planet, ship: Ship): number =>
  Math.max(1, planet.size - Math.floor(ship.stats.acceleration / 5))

/** Where one round of heading for a layer leaves a ship. Only a climb through a planet's air takes longer. */
function afterRound({ planet, rulings }: State, ship: Ship, toward: Layer): { layer: Layer; left: number } {
  const left = counterOf(ship, CLIMB)
  if (toward === ship.layer) return { layer: toward, left }
  if (toward !== layerAbove(ship) || !planet?.air || rulings.fastClimb) return { layer: toward, left: 0 }

  const wholeLayer = ROUNDS_PER_LAYER_PER_MINUTE * minutesToClimb(planet, ship)
  // The round of the lift-off is the first of the lowest layer's.
  if (isLanded(ship)) return { layer: toward, left: wholeLayer - 1 }
  if (left > 1) return { layer: ship.layer, left: left - 1 }
  return { layer: toward, left: toward === 'space' ? 0 : wholeLayer }
}

/** The layer that a ship would be in after a round of heading for another. */
export const layerReached = (state: State, ship: Ship, toward: Layer): Layer =>
  afterRound(state, ship, toward).layer

/** Counts a round of climbing or descent, before the move that it belongs to. */
export const countClimb = (play: Play, ship: Ship, toward: Layer): void =>
  setCounter(play, ship, CLIMB, afterRound(play.state, ship, toward).left, { rule: 'climb' })

/** Leaves a ship at the top of its layer. */
export const forgetClimb = (play: Play, ship: Ship): void =>
  setCounter(play, ship, CLIMB, 0, { rule: 'climb' })

export const isLiftingOff = (ship: Ship): boolean => ship.effects.some(({ rule }) => rule === 'lift-off')

export function whyNotLiftOff(ship: Ship): Refusal | undefined {
  const cannot = (why: string) => refusal('cannot-act', `${ship.name} cannot lift off: ${why}.`)
  if (!isLanded(ship)) return cannot('it is not on the ground')
  if (!ship.stats.aerodynamic) return cannot('it is not aerodynamic')
  if (stepsInForce(ship, 'engines') === WRECKED) return cannot('its engines are wrecked')
  return undefined
}
