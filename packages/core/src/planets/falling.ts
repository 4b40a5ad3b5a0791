import type { Layer, Ship, State } from '@aerobrake/events'
import { markOf } from '../play/effects.ts'
import { isLanded } from '../ships/fleet.ts'
import { holderOf } from '../weapons/tractor-beam.ts'
import { isClose, layerBelow } from './altitude.ts'

/** A disabled ship in a planet's layers is on its way down, unless a tractor beam holds it up. */
export const isFalling = (state: State, ship: Ship): boolean =>
  ship.status === 'disabled' && isClose(state, ship) && !isLanded(ship) && !holderOf(state, ship)

/** It sinks a layer a round, from the round after it was disabled. */
export const sinksToward = (state: State, ship: Ship): Layer =>
  isFalling(state, ship) && !markOf(ship, 'newly-disabled') ? layerBelow(ship) : ship.layer
