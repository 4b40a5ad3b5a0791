import type { CrewId } from '@aerobrake/core'
import type { Facing, Hex, Layer, ScenarioShip } from '@aerobrake/events'
import type { Immutable } from 'immer'

export interface Place {
  readonly position: Hex
  readonly facing: Facing
  readonly layer: Layer
}

/** One touch of the brush. */
export interface Dab {
  readonly center: Hex
  readonly radius: number
}

export type Newcomer = Immutable<ScenarioShip>

/** `place` holds only what the GM has changed. */
export interface ShipTask {
  readonly kind: 'ship'
  readonly ship: string
  readonly part: 'place' | 'damage' | 'crew' | 'bonus'
  readonly place?: Partial<Place>
}

export interface ArrivalTask {
  readonly kind: 'arrival'
  readonly ship?: Newcomer & Place
}

/** With no `brush`, the hazard covers the whole map. */
export interface HazardTask {
  readonly kind: 'hazard'
  readonly hazard: string
  readonly brush?: number
  readonly dabs: readonly Dab[]
}

/** What the GM is in the middle of. The panel and the map both work on it, and nothing is sent until it is confirmed. */
export type Task = ShipTask | ArrivalTask | HazardTask | { readonly kind: 'play'; readonly who: CrewId }

/** With no task, it goes back to the table. */
export type SetTask = (task?: Task) => void
