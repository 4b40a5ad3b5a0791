import { array } from '../../rules/weapons/array.ts'
import { broadArc } from '../../rules/weapons/broad-arc.ts'
import { capitalWeapons } from '../../rules/weapons/capital.ts'
import { emp } from '../../rules/weapons/emp.ts'
import { irradiate } from '../../rules/weapons/irradiate.ts'
import { limitedFire } from '../../rules/weapons/limited-fire.ts'
import { lineWeapons } from '../../rules/weapons/line.ts'
import { linked } from '../../rules/weapons/linked.ts'
import { point } from '../../rules/weapons/point.ts'
import { quantum } from '../../rules/weapons/quantum.ts'
import { ripper } from '../../rules/weapons/ripper.ts'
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
] as const
