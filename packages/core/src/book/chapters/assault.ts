import { boardByAnchor } from '../../rules/assault/board-by-anchor.ts'
import { boardByRam } from '../../rules/assault/board-by-ram.ts'
import { boarding } from '../../rules/assault/boarding.ts'
import { breachingPod } from '../../rules/assault/breaching-pod.ts'
import { casualties } from '../../rules/assault/casualties.ts'
import { glancingBlow } from '../../rules/assault/glancing-blow.ts'
import { leadBoardingParty } from '../../rules/assault/lead-boarding-party.ts'
import { mergeBoardingParties } from '../../rules/assault/merge-boarding-parties.ts'
import { boardingParties } from '../../rules/assault/parties.ts'
import { pathogen } from '../../rules/assault/pathogen.ts'
import { ramming } from '../../rules/assault/ramming.ts'
import { rammingSpeed } from '../../rules/assault/ramming-speed.ts'
import { boardingResistance } from '../../rules/assault/resistance.ts'
import { spines } from '../../rules/assault/spines.ts'
import { subdueBoardingParty } from '../../rules/assault/subdue-boarding-party.ts'

export const ASSAULT = [
  ramming,
  glancingBlow,
  rammingSpeed,
  spines,
  boardingParties,
  boardByAnchor,
  boardByRam,
  breachingPod,
  pathogen,
  boarding,
  boardingResistance,
  leadBoardingParty,
  subdueBoardingParty,
  mergeBoardingParties,
  casualties,
] as const
