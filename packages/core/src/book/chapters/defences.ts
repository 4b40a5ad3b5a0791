import { ablativeArmor } from '../../rules/defences/ablative-armor.ts'
import { burrowing } from '../../rules/defences/burrowing.ts'
import { buster } from '../../rules/defences/buster.ts'
import { deflectors } from '../../rules/defences/deflectors.ts'
import { disruptingScan } from '../../rules/defences/disrupting-scan.ts'
import { forceField } from '../../rules/defences/force-field.ts'
import { fortifiedHull, reinforcedBulkheads } from '../../rules/defences/hull.ts'
import {
  abysium,
  adamantineAlloy,
  djezet,
  horacalcum,
  inubrix,
  noqual,
  siccatite,
} from '../../rules/defences/materials.ts'

export const DEFENCES = [
  // Deflectors come before the buster, since the first rule to soak a blow has it.
  deflectors,
  ablativeArmor,
  fortifiedHull,
  reinforcedBulkheads,
  abysium,
  adamantineAlloy,
  djezet,
  horacalcum,
  inubrix,
  noqual,
  disruptingScan,
  siccatite,
  forceField,
  // It halves the damage, so it follows all that adds to it.
  burrowing,
  buster,
] as const
