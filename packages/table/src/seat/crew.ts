import { type CrewId, shipsOf } from '@aerobrake/core'
import type { State } from '@aerobrake/events'

/** Everybody aboard the ships that a state holds in full. */
export const everybodyIn = (state: State): CrewId[] =>
  shipsOf(state).flatMap(({ id: ship, crew }) => crew.map(({ id }) => ({ ship, crew: id })))
