import { calledChecks } from '../../rules/checks/called-checks.ts'
import { checks } from '../../rules/checks/checks.ts'
import { computer } from '../../rules/checks/computer.ts'
import { damagedSystems } from '../../rules/checks/damaged-systems.ts'
import { grants } from '../../rules/checks/grant.ts'
import { sensors } from '../../rules/checks/sensors.ts'
import { captain } from '../../rules/crew/captain/captain.ts'
import { demand } from '../../rules/crew/captain/demand.ts'
import { encourage } from '../../rules/crew/captain/encourage.ts'
import { movingSpeech } from '../../rules/crew/captain/moving-speech.ts'
import { orders } from '../../rules/crew/captain/orders.ts'
import { taunt } from '../../rules/crew/captain/taunt.ts'
import { crewActions } from '../../rules/crew/crew-actions.ts'
import { criticalSuccesses } from '../../rules/crew/critical-successes.ts'
import { divert } from '../../rules/crew/engineer/divert.ts'
import { engineer } from '../../rules/crew/engineer/engineer.ts'
import { holdItTogether } from '../../rules/crew/engineer/hold-it-together.ts'
import { overpower } from '../../rules/crew/engineer/overpower.ts'
import { patch } from '../../rules/crew/engineer/patch.ts'
import { quickFix } from '../../rules/crew/engineer/quick-fix.ts'
import { broadside } from '../../rules/crew/gunner/broadside.ts'
import { fireAtWill } from '../../rules/crew/gunner/fire-at-will.ts'
import { gunner } from '../../rules/crew/gunner/gunner.ts'
import { preciseTargeting } from '../../rules/crew/gunner/precise-targeting.ts'
import { shoot } from '../../rules/crew/gunner/shoot.ts'
import { snapShot } from '../../rules/crew/gunner/snap-shot.ts'
import { audaciousGambit } from '../../rules/crew/pilot/audacious-gambit.ts'
import { backOff } from '../../rules/crew/pilot/back-off.ts'
import { barrelRoll } from '../../rules/crew/pilot/barrel-roll.ts'
import { evade } from '../../rules/crew/pilot/evade.ts'
import { flipAndBurn } from '../../rules/crew/pilot/flip-and-burn.ts'
import { flyby } from '../../rules/crew/pilot/flyby.ts'
import { fullPower } from '../../rules/crew/pilot/full-power.ts'
import { glide } from '../../rules/crew/pilot/glide.ts'
import { maneuver } from '../../rules/crew/pilot/maneuver.ts'
import { pilot } from '../../rules/crew/pilot/pilot.ts'
import { slide } from '../../rules/crew/pilot/slide.ts'
import { stunts } from '../../rules/crew/pilot/stunts.ts'
import { turnInPlace } from '../../rules/crew/pilot/turn-in-place.ts'
import { balance } from '../../rules/crew/science-officer/balance.ts'
import { improveCountermeasures } from '../../rules/crew/science-officer/improve-countermeasures.ts'
import { lockOn } from '../../rules/crew/science-officer/lock-on.ts'
import { scan } from '../../rules/crew/science-officer/scan.ts'
import { scienceOfficer } from '../../rules/crew/science-officer/science-officer.ts'
import { targetSystem } from '../../rules/crew/science-officer/target-system.ts'

export const CREW = [
  crewActions,
  criticalSuccesses,
  checks,
  calledChecks,
  computer,
  sensors,
  damagedSystems,
  grants,
  captain,
  demand,
  encourage,
  taunt,
  orders,
  movingSpeech,
  engineer,
  divert,
  holdItTogether,
  patch,
  overpower,
  quickFix,
  // A menu offers the first action first, and balance may strip the quadrant that faces the enemy.
  scienceOfficer,
  scan,
  targetSystem,
  lockOn,
  improveCountermeasures,
  balance,
  pilot,
  maneuver,
  stunts,
  backOff,
  barrelRoll,
  evade,
  flipAndBurn,
  flyby,
  slide,
  turnInPlace,
  fullPower,
  audaciousGambit,
  glide,
  gunner,
  shoot,
  fireAtWill,
  broadside,
  preciseTargeting,
  snapShot,
] as const
