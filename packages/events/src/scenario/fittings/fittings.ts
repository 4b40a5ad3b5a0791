import { assaultFittings } from './assault.ts'
import { bayProblems, bays } from './bays.ts'
import { computerProblems, computers } from './computers.ts'
import { creatureFields, creatureProblems } from './creature/creature.ts'
import { crewFittings } from './crew.ts'
import { defenceProblems, defences } from './defences.ts'
import { ordnanceFittings, ordnanceProblems } from './ordnance.ts'
import { sensorFittings, sensorProblems } from './sensors.ts'
import { systemProblems, systems } from './systems.ts'

/** What the later books add to a stat block. None has a default, so a ship without them is stored as it always was. */
export const fittings = {
  ...crewFittings,
  ...defences,
  ...systems,
  ...computers,
  ...ordnanceFittings,
  ...sensorFittings,
  ...creatureFields,
  ...bays,
  ...assaultFittings,
}

/** Each says where its own fields disagree with the rest of a ship. */
export const FITTING_CHECKS = [
  defenceProblems,
  systemProblems,
  computerProblems,
  ordnanceProblems,
  sensorProblems,
  creatureProblems,
  bayProblems,
] as const
