import { anchoring } from '../../rules/weapons/anchoring.ts'
import { automated } from '../../rules/weapons/automated.ts'
import { connecting } from '../../rules/weapons/connecting.ts'
import { flakArea } from '../../rules/weapons/flak-area.ts'
import { immobilize } from '../../rules/weapons/immobilize.ts'
import { intimidating } from '../../rules/weapons/intimidating.ts'
import { melee } from '../../rules/weapons/melee.ts'
import { mystical } from '../../rules/weapons/mystical.ts'
import { numbing } from '../../rules/weapons/numbing.ts'
import { orbital } from '../../rules/weapons/orbital.ts'
import { pod } from '../../rules/weapons/pod.ts'
import { rail } from '../../rules/weapons/rail.ts'
import { scatterscan } from '../../rules/weapons/scatterscan.ts'
import { spinal } from '../../rules/weapons/spinal.ts'
import { spore } from '../../rules/weapons/spore.ts'
import { teleportation } from '../../rules/weapons/teleportation.ts'

export const LATER_WEAPONS = [
  melee,
  automated,
  spinal,
  orbital,
  mystical,
  pod,
  rail,
  anchoring,
  connecting,
  flakArea,
  immobilize,
  intimidating,
  numbing,
  scatterscan,
  spore,
  teleportation,
] as const
