import { biocamouflage } from '../../rules/detection/biocamouflage.ts'
import { cloaking } from '../../rules/detection/cloaking.ts'
import { dataNet } from '../../rules/detection/data-net.ts'
import { holographicMantle } from '../../rules/detection/holographic-mantle.ts'
import { lyingInWait } from '../../rules/detection/lying-in-wait.ts'
import { reconfigurationSystem } from '../../rules/detection/reconfiguration-system.ts'

export const DETECTION = [
  lyingInWait,
  cloaking,
  dataNet,
  holographicMantle,
  reconfigurationSystem,
  biocamouflage,
] as const
