import { creature } from '../../rules/creatures/creature.ts'
import { criticalTables } from '../../rules/creatures/critical-tables.ts'
import { daze } from '../../rules/creatures/daze.ts'
import { deathThroes } from '../../rules/creatures/death-throes.ts'
import { escaping } from '../../rules/creatures/escape.ts'
import { fireInside } from '../../rules/creatures/fire-inside.ts'
import {
  biologicalRedundancy,
  crystalline,
  empResistance,
  gravitonResistance,
  regeneration,
} from '../../rules/creatures/hardiness.ts'
import { hold } from '../../rules/creatures/hold.ts'
import { recharge } from '../../rules/creatures/recharge.ts'
import { speedBurst } from '../../rules/creatures/speed-burst.ts'
import { swallow } from '../../rules/creatures/swallow.ts'
import { talents } from '../../rules/creatures/talents.ts'
import { teleport } from '../../rules/creatures/teleport.ts'
import { titanicSlam } from '../../rules/creatures/titanic-slam.ts'

// Swallowing comes before holding, so that one bite cannot do both.
export const CREATURES = [
  creature,
  criticalTables,
  daze,
  swallow,
  hold,
  escaping,
  fireInside,
  deathThroes,
  biologicalRedundancy,
  regeneration,
  crystalline,
  empResistance,
  gravitonResistance,
  recharge,
  teleport,
  speedBurst,
  titanicSlam,
  talents,
] as const
