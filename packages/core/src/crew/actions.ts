import type { CommandOf, CrewActionType } from '@aerobrake/events'
import { takeCover } from '../planets/cover.ts'
import { land, liftOff } from '../planets/landing.ts'
import type { CrewAction } from './action.ts'
import { demand, encourage, movingSpeech, orders, taunt } from './captain.ts'
import { divert, overpower } from './engineer.ts'
import { broadside, fireAtWill, preciseTargeting, shoot, snapShot } from './gunner.ts'
import { audaciousGambit, breakFree, fullPower, glide, maneuver } from './pilot.ts'
import { holdItTogether, patch, quickFix } from './repairs.ts'
import { balance, improveCountermeasures, lockOn, scan, targetSystem } from './science-officer.ts'
import { backOff, barrelRoll, evade, flipAndBurn, flyby, slide, turnInPlace } from './stunts.ts'

/** Every crew action, by its command's type. */
export const CREW_ACTIONS: { readonly [Type in CrewActionType]: CrewAction<CommandOf<Type>> } = {
  demand,
  encourage,
  taunt,
  orders,
  'moving-speech': movingSpeech,

  divert,
  'hold-it-together': holdItTogether,
  patch,
  overpower,
  'quick-fix': quickFix,

  shoot,
  'fire-at-will': fireAtWill,
  broadside,
  'precise-targeting': preciseTargeting,
  'snap-shot': snapShot,

  maneuver,
  'back-off': backOff,
  'barrel-roll': barrelRoll,
  evade,
  'flip-and-burn': flipAndBurn,
  flyby,
  slide,
  'turn-in-place': turnInPlace,
  'full-power': fullPower,
  'audacious-gambit': audaciousGambit,
  'break-free': breakFree,
  glide,
  'take-cover': takeCover,
  land,
  'lift-off': liftOff,

  balance,
  scan,
  'target-system': targetSystem,
  'lock-on': lockOn,
  'improve-countermeasures': improveCountermeasures,
}

export const isCrewAction = (type: string): type is CrewActionType => Object.hasOwn(CREW_ACTIONS, type)
export const CREW_ACTION_TYPES = Object.keys(CREW_ACTIONS).filter(isCrewAction)
