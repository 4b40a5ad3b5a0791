import { breaches } from '../../rules/planets/breach.ts'
import { causticAir } from '../../rules/planets/caustic-air.ts'
import { climb } from '../../rules/planets/climb.ts'
import { crash } from '../../rules/planets/crash.ts'
import { falling } from '../../rules/planets/falling.ts'
import { flatFooted } from '../../rules/planets/flat-footed.ts'
import { formation } from '../../rules/planets/formation.ts'
import { gasGiant } from '../../rules/planets/gas-giant.ts'
import { gravity } from '../../rules/planets/gravity-well.ts'
import { hiding } from '../../rules/planets/hiding.ts'
import { land } from '../../rules/planets/land.ts'
import { liftOff } from '../../rules/planets/lift-off.ts'
import { radiation } from '../../rules/planets/radiation.ts'
import { rings } from '../../rules/planets/rings.ts'
import { sensorSweeps } from '../../rules/planets/sensor-sweep.ts'
import { takeCover } from '../../rules/planets/take-cover.ts'
import { tumult } from '../../rules/planets/tumult.ts'

export const PLANETS = [
  formation,
  gravity,
  climb,
  takeCover,
  land,
  liftOff,
  flatFooted,
  crash,
  falling,
  breaches,
  hiding,
  sensorSweeps,
  tumult,
  causticAir,
  radiation,
  gasGiant,
  rings,
] as const
