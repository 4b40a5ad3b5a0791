import { LYING_IN_WAIT } from '@aerobrake/events'
import type { Rule } from '../../engine/rule/rule.ts'

/** The first state hides the ship, and the rules for hiding and sweeps do the rest. */
export const lyingInWait = {
  name: LYING_IN_WAIT,

  title: 'Starting hidden',
  text: 'A ship with `hidden: true` starts hidden, wherever it is, and needs a `position`. Sweeps can find it, and firing or ramming shows it to all. One with `hidden: false` starts in plain sight, even on the ground or in a gas giant.',
  rulings: {
    'A ship that starts hidden in open sky stays hidden as it flies':
      'Otherwise its first turn would show it, before anybody had swept or fired',
  },
} as const satisfies Rule
