import { type Batch, type Tally, tallyBattles } from '@aerobrake/core'
import type { Scenario } from '@aerobrake/events'

/** One worker's share of a forecast. */
export interface Task {
  readonly scenario: Scenario
  readonly batch: Batch
}

export default ({ scenario, batch }: Task): Tally => tallyBattles(scenario, batch)
