import { damagingAir } from '../../rules/atmosphere/damaging-air.ts'
import { friction } from '../../rules/atmosphere/friction.ts'
import { hazards } from '../../rules/atmosphere/hazards.ts'
import { ice } from '../../rules/atmosphere/ice.ts'
import { layers } from '../../rules/atmosphere/layers.ts'
import { lightning } from '../../rules/atmosphere/lightning.ts'
import { obfuscation } from '../../rules/atmosphere/obfuscation.ts'
import { toxicAir } from '../../rules/atmosphere/toxic-air.ts'
import { windstorm } from '../../rules/atmosphere/windstorm.ts'

export const ATMOSPHERE = [
  layers,
  friction,
  hazards,
  windstorm,
  lightning,
  ice,
  obfuscation,
  damagingAir,
  toxicAir,
] as const
