import fc from 'fast-check'
import { assault } from './assault.ts'
import { creatures } from './creatures.ts'
import { crew } from './crew.ts'
import { defences } from './defences.ts'
import type { Refit } from './fit.ts'
import { ordnance } from './ordnance.ts'
import { sensors } from './sensors.ts'
import { space } from './space.ts'
import { weapons } from './weapons.ts'

/** In the order that they are applied. A creature comes late, since it does away with much of a ship. */
const SUBJECTS = [crew, weapons, ordnance, defences, sensors, assault, creatures, space]

/** Adds some of the later books' subjects to a scenario. */
export const laterRules: fc.Arbitrary<Refit> = fc
  .tuple(...SUBJECTS.map((refit) => fc.oneof(fc.constant(undefined), refit)))
  .map((refits) => (scenario) => refits.reduce((sofar, refit) => refit?.(sofar) ?? sofar, scenario))
