import { abilities } from '../../rules/combat/abilities.ts'
import { arcs } from '../../rules/combat/arcs.ts'
import { attacks } from '../../rules/combat/attacks.ts'
import { criticals } from '../../rules/combat/criticals.ts'
import { damage } from '../../rules/combat/damage.ts'
import { damageThreshold } from '../../rules/combat/damage-threshold.ts'
import { durations } from '../../rules/combat/durations.ts'
import { freeAttack } from '../../rules/combat/free-attack.ts'
import { movement } from '../../rules/combat/movement.ts'
import { range } from '../../rules/combat/range.ts'
import { coasting } from '../../rules/encounter/coasting.ts'
import { experience } from '../../rules/encounter/experience.ts'
import { helmOrder } from '../../rules/encounter/helm-order.ts'
import { endOfCombat } from '../../rules/encounter/outcome.ts'
import { startingPositions } from '../../rules/encounter/starting-positions.ts'

export const COMBAT = [
  startingPositions,
  helmOrder,
  movement,
  coasting,
  freeAttack,
  arcs,
  range,
  attacks,
  damage,
  damageThreshold,
  criticals,
  abilities,
  durations,
  endOfCombat,
  experience,
] as const
