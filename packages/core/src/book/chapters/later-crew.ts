import { imperialShrine } from '../../rules/crew/captain/imperial-shrine.ts'
import { chiefMate } from '../../rules/crew/chief-mate/chief-mate.ts'
import { hardTurn } from '../../rules/crew/chief-mate/hard-turn.ts'
import { maintenancePanelAccess } from '../../rules/crew/chief-mate/maintenance-panel-access.ts'
import { manualRealignment } from '../../rules/crew/chief-mate/manual-realignment.ts'
import { maximizeSpeed } from '../../rules/crew/chief-mate/maximize-speed.ts'
import { targetingAid } from '../../rules/crew/chief-mate/targeting-aid.ts'
import { arcaneLaboratory } from '../../rules/crew/magic-officer/arcane-laboratory.ts'
import { eldritchShot } from '../../rules/crew/magic-officer/eldritch-shot.ts'
import { magicOfficer } from '../../rules/crew/magic-officer/magic-officer.ts'
import { mysticHaze } from '../../rules/crew/magic-officer/mystic-haze.ts'
import { precognition } from '../../rules/crew/magic-officer/precognition.ts'
import { psychicCurrents } from '../../rules/crew/magic-officer/psychic-currents.ts'
import { scrying } from '../../rules/crew/magic-officer/scrying.ts'
import { harryingShot } from '../../rules/crew/minor/harrying-shot.ts'
import { quickRescan } from '../../rules/crew/minor/quick-rescan.ts'
import { swiftKick } from '../../rules/crew/minor/swift-kick.ts'
import { visualIdentification } from '../../rules/crew/minor/visual-identification.ts'
import { erraticManeuvering } from '../../rules/crew/open/erratic-maneuvering.ts'
import { feignDisaster } from '../../rules/crew/open/feign-disaster.ts'
import { openActions } from '../../rules/crew/open/open-actions.ts'
import { prioritizeCalculation } from '../../rules/crew/open/prioritize-calculation.ts'
import { rangeFinding } from '../../rules/crew/open/range-finding.ts'
import { readyWeaponSystem } from '../../rules/crew/open/ready-weapon-system.ts'
import { escort } from '../../rules/crew/pilot/escort.ts'
import { flank } from '../../rules/crew/pilot/flank.ts'
import { runInterference } from '../../rules/crew/pilot/run-interference.ts'

export const LATER_CREW = [
  chiefMate,
  maintenancePanelAccess,
  targetingAid,
  hardTurn,
  manualRealignment,
  maximizeSpeed,
  magicOfficer,
  precognition,
  scrying,
  eldritchShot,
  mysticHaze,
  psychicCurrents,
  arcaneLaboratory,
  imperialShrine,
  escort,
  flank,
  runInterference,
  openActions,
  rangeFinding,
  prioritizeCalculation,
  readyWeaponSystem,
  erraticManeuvering,
  feignDisaster,
  quickRescan,
  visualIdentification,
  harryingShot,
  swiftKick,
] as const
