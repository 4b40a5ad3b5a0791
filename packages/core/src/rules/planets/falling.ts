import type { Layer, Ship, State } from '@aerobrake/events'
import { beginEffect, roundEnd } from '../../engine/play/effects.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import { markOf } from '../../engine/ships/effects.ts'
import { isAfloat, isLanded, isOffMap } from '../../engine/ships/fleet.ts'
import { layerBelow } from '../atmosphere/layers.ts'
import { holderOf } from '../weapons/tractor-beam.ts'
import { crashDown } from './crash.ts'
import { isClose } from './gravity-well.ts'

const JUST_DISABLED = 'newly-disabled'

/** A disabled ship in a planet's layers is on its way down, unless a tractor beam holds it up. */
export const isFalling = (state: State, ship: Ship): boolean =>
  ship.status === 'disabled' &&
  isClose(state, ship) &&
  !isLanded(ship) &&
  !isOffMap(ship) &&
  !holderOf(state, ship)

/** It sinks a layer a round, from the round after it was disabled. */
export const sinksToward = (state: State, ship: Ship): Layer =>
  isFalling(state, ship) && !markOf(ship, JUST_DISABLED) ? layerBelow(ship) : ship.layer

export const falling = {
  name: 'falling',
  steps: [
    {
      step: 'combat-end',
      affect(play, ship) {
        if (isFalling(play.state, ship)) crashDown(play, ship)
      },
    },
  ],
  onPutOut(play, ship, cause) {
    if (isAfloat(ship) && play.state.planet)
      beginEffect(play, ship, { kind: 'mark', rule: JUST_DISABLED, cause, until: roundEnd(play.state) })
  },

  text: "From the round after it is disabled, a ship in a planet's layers coasts and sinks a layer a round. Below the lowest it crashes with no check, or in a gas giant is crushed and destroyed. All of this is House.",
  rulings: {
    'Combat does not end by itself while a ship is falling, and `end` brings the ship down at once':
      'The crash decides what becomes of its crew',
    'A ship held in a tractor beam does not fall': 'The beam holds it still',
  },
  words: { [JUST_DISABLED]: { unlisted: true } },
} as const satisfies Rule
