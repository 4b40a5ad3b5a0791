import { anchoring } from '../../rules/weapons/anchoring.ts'
import { array } from '../../rules/weapons/array.ts'
import { automated } from '../../rules/weapons/automated.ts'
import { broadArc } from '../../rules/weapons/broad-arc.ts'
import { capitalWeapons } from '../../rules/weapons/capital.ts'
import { connecting } from '../../rules/weapons/connecting.ts'
import { emp } from '../../rules/weapons/emp.ts'
import { flakArea } from '../../rules/weapons/flak-area.ts'
import { immobilize } from '../../rules/weapons/immobilize.ts'
import { intimidating } from '../../rules/weapons/intimidating.ts'
import { irradiate } from '../../rules/weapons/irradiate.ts'
import { limitedFire } from '../../rules/weapons/limited-fire.ts'
import { lineWeapons } from '../../rules/weapons/line.ts'
import { linked } from '../../rules/weapons/linked.ts'
import { melee } from '../../rules/weapons/melee.ts'
import { mystical } from '../../rules/weapons/mystical.ts'
import { numbing } from '../../rules/weapons/numbing.ts'
import { orbital } from '../../rules/weapons/orbital.ts'
import { pod } from '../../rules/weapons/pod.ts'
import { point } from '../../rules/weapons/point.ts'
import { quantum } from '../../rules/weapons/quantum.ts'
import { rail } from '../../rules/weapons/rail.ts'
import { ripper } from '../../rules/weapons/ripper.ts'
import { scatterscan } from '../../rules/weapons/scatterscan.ts'
import { spinal } from '../../rules/weapons/spinal.ts'
import { spore } from '../../rules/weapons/spore.ts'
import { teleportation } from '../../rules/weapons/teleportation.ts'
import { tracking } from '../../rules/weapons/tracking.ts'
import { tractorBeam } from '../../rules/weapons/tractor-beam.ts'
import { vortex } from '../../rules/weapons/vortex.ts'

export const WEAPONS = [
  capitalWeapons,
  linked,
  broadArc,
  limitedFire,
  lineWeapons,
  array,
  tracking,
  quantum,
  point,
  ripper,
  emp,
  irradiate,
  tractorBeam,
  vortex,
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
