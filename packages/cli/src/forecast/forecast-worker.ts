import { type Batch, type Tally, tallyBattles } from '@aerobrake/autopilot'
import { parseScenario } from '@aerobrake/core'
import type { Scenario } from '@aerobrake/events'

/** One worker's share of a forecast. */
export interface Task {
  readonly scenario: Scenario
  readonly batch: Batch
}

// A pool serves one scenario. Keeping the first copy spares each later batch from validating it and filling its caches again.
let checked: Scenario | undefined

export default ({ scenario, batch }: Task): Tally => {
  checked ??= parseScenario(scenario)
  return tallyBattles(checked, batch)
}
