import {
  asteroid,
  asteroidCollisions,
  comet,
  magmaAsteroid,
  massiveAsteroid,
} from '../../rules/space/asteroids.ts'
import { bacteria, infestation, purgeBacteria } from '../../rules/space/bacteria.ts'
import { attuneShields, damagingZone, starCorona } from '../../rules/space/damaging-zones.ts'
import { neutronStar, predictPulse, pulsar, quasar } from '../../rules/space/dead-stars.ts'
import { hazardAttacks, predictFlare, solarFlare } from '../../rules/space/flares.ts'
import { gravity, gravityField } from '../../rules/space/gravity.ts'
import { micrometeoroids } from '../../rules/space/micrometeoroids.ts'
import { nebula } from '../../rules/space/nebula.ts'
import { paraforans } from '../../rules/space/paraforans.ts'
import { planarNebula } from '../../rules/space/planar-nebula.ts'
import { protonStorm } from '../../rules/space/proton-storm.ts'
import { gammaRayBurst, radiationZone, solarStorm } from '../../rules/space/radiation.ts'
import { spaceHazards } from '../../rules/space/space-hazards.ts'
import { temporalRift } from '../../rules/space/temporal-rift.ts'
import { timeEater } from '../../rules/space/time-eater.ts'
import { wormhole } from '../../rules/space/wormhole.ts'

export const SPACE = [
  spaceHazards,
  asteroid,
  magmaAsteroid,
  comet,
  asteroidCollisions,
  massiveAsteroid,
  micrometeoroids,
  damagingZone,
  starCorona,
  attuneShields,
  protonStorm,
  radiationZone,
  solarStorm,
  gammaRayBurst,
  solarFlare,
  hazardAttacks,
  predictFlare,
  neutronStar,
  pulsar,
  predictPulse,
  quasar,
  gravityField,
  gravity,
  nebula,
  bacteria,
  infestation,
  purgeBacteria,
  temporalRift,
  wormhole,
  planarNebula,
  paraforans,
  timeEater,
] as const
