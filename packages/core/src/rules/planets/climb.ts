import { AIR_LAYERS, counted, type Layer, type Planet, type Ship, type State } from '@aerobrake/events'
import { setCounter } from '../../engine/play/effects.ts'
import type { Play } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import { counterOf } from '../../engine/ships/effects.ts'
import { isLanded } from '../../engine/ships/fleet.ts'
import { layerAbove } from '../atmosphere/layers.ts'
import { ROUNDS_PER_MINUTE } from './minutes.ts'

const ID = 'climb'
const ACCELERATION_PER_MINUTE = 5
const ROUNDS_PER_LAYER_PER_MINUTE = ROUNDS_PER_MINUTE / AIR_LAYERS.length

const EXAMPLE = { size: 6, acceleration: 10 }

const minutesFor = ({ size, acceleration }: typeof EXAMPLE): number =>
  Math.max(1, size - Math.floor(acceleration / ACCELERATION_PER_MINUTE))

/** The minutes from the ground to vacuum. */
export const minutesToClimb = (planet: Planet, ship: Ship): number =>
  minutesFor({ size: planet.size, acceleration: ship.stats.acceleration })

/** The rounds of climbing left before a ship leaves its layer. With none, it is at the top. */
export const roundsToClimb = (ship: Ship): number => counterOf(ship, ID)

/** Leaves a ship at the top of its layer. */
export const forgetClimb = (play: Play, ship: Ship): void => setCounter(play, ship, ID, 0, { rule: ID })

/** Where one round of heading for a layer leaves a ship. Only a climb through a planet's air takes longer. */
function afterRound({ planet, rulings }: State, ship: Ship, toward: Layer): { layer: Layer; left: number } {
  const left = roundsToClimb(ship)
  if (toward === ship.layer) return { layer: toward, left }
  if (toward !== layerAbove(ship) || !planet?.air || rulings.fastClimb) return { layer: toward, left: 0 }

  const wholeLayer = ROUNDS_PER_LAYER_PER_MINUTE * minutesToClimb(planet, ship)
  // The round of the lift-off is the first of the lowest layer's.
  if (isLanded(ship)) return { layer: toward, left: wholeLayer - 1 }
  if (left > 1) return { layer: ship.layer, left: left - 1 }
  return { layer: toward, left: toward === 'space' ? 0 : wholeLayer }
}

export const climb = {
  name: ID,
  layerReached(state, ship, toward) {
    const { layer } = afterRound(state, ship, toward)
    return layer === toward ? undefined : layer
  },
  beforeMove: (play, ship, { toward }) =>
    setCounter(play, ship, ID, afterRound(play.state, ship, toward).left, { rule: ID }),
  onPlaced: forgetClimb,

  title: 'Climbing',
  text: `A ship descends a layer a round. The climb from the ground to space takes as many minutes as the planet's Size less the ship's \`acceleration\` / ${ACCELERATION_PER_MINUTE}, and at least 1. Acceleration defaults to speed (House).`,
  details: [
    `So it takes ${minutesFor(EXAMPLE)} minutes for Size ${EXAMPLE.size} and acceleration ${EXAMPLE.acceleration}.`,
  ],
  rulings: {
    [`Each layer takes ${ROUNDS_PER_LAYER_PER_MINUTE} rounds for each of those minutes, and progress keeps through a pause`]: `${AIR_LAYERS.length} layers share the ${ROUNDS_PER_MINUTE} rounds of each minute`,
    'A ship that starts in a layer, or descends into it, is at its top, and leaves upward in one round':
      'A one-round dip should not cost minutes to undo',
    'With no air, or with the switch `fastClimb`, a ship climbs a layer a round':
      'The source times only the climb through an atmosphere',
  },
  words: {
    [ID]: {
      progress: (rounds) => ({
        doing: 'climbs on',
        outlook: `The next layer is ${counted(rounds, 'round')} away`,
      }),
    },
  },
} as const satisfies Rule
