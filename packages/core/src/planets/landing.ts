import { type Ship, type State, whyNotIn } from '@aerobrake/events'
import { hazardAt } from '../atmosphere/hazards.ts'
import { type ActionOf, only } from '../crew/action.ts'
import { atTheHelm } from '../crew/pilot.ts'
import { STAY, whyHeld, whyNotItsTurn } from '../movement/helm.ts'
import { makeMove } from '../movement/move.ts'
import { beginEffect, roundEnd } from '../play/effects.ts'
import { refusal } from '../play/refusal.ts'
import { minutesToClimb, whyNotLiftOff } from './climb.ts'
import { crash, touchDown } from './crash.ts'
import { hideAfresh } from './hiding.ts'
import { tumultAround } from './tumult.ts'

const DC = { lessSize: 20, plusTumult: 10 }
const ROUGH_WEATHER = ['windstorm', 'electric-storm', 'ice-storm', 'obfuscation']

const canTake10 = (state: State, ship: Ship): boolean =>
  ship.stats.aerodynamic &&
  tumultAround(state, ship) === 0 &&
  !ROUGH_WEATHER.some((kind) => hazardAt(state, kind, ship))

/** Landing is the pilot's action and the ship's whole move. A failure, or a ship that is not aerodynamic, crashes. */
export const land: ActionOf<'land'> = {
  ...atTheHelm,
  barred(actor) {
    const { state, ship } = actor
    const why =
      whyNotIn('ground', ship.stats, state) ??
      (ship.layer === 'lowest' ? undefined : 'it is not in the lowest layer')
    return (
      atTheHelm.barred(actor) ??
      (why ? refusal('illegal-layer', `${ship.name} cannot land: ${why}.`) : undefined)
    )
  },
  choices: (_, who) => [
    { type: 'land', ...who },
    { type: 'land', ...who, take10: true },
  ],
  refuse: ({ state, ship }, { take10 }) =>
    take10 && !canTake10(state, ship)
      ? refusal('illegal-choice', 'Taking 10 needs an aerodynamic ship, no tumult and calm, clear air.')
      : undefined,
  check({ state, ship }, { take10 }) {
    if (!state.planet || !ship.stats.aerodynamic) return undefined
    const clearGround = DC.lessSize - state.planet.size
    const tumult = tumultAround(state, ship)
    return {
      rule: 'landing',
      dc: tumult ? Math.max(clearGround, DC.plusTumult + tumult) : clearGround,
      take10,
    }
  },
  succeed({ play, ship, cause }) {
    if (!ship.stats.aerodynamic) {
      crash(play, ship, cause)
      return
    }
    // It hides first, so that a ship landing out of cover is not glimpsed on the way down.
    hideAfresh(play, ship, cause)
    touchDown(play, ship, { rule: 'landing', cause })
  },
  fail: ({ play, ship, cause }) => crash(play, ship, cause),
}

/** The ship is in the lowest layer at once, but flat-footed until it has climbed enough to maneuver. */
export const liftOff: ActionOf<'lift-off'> = {
  role: 'pilot',
  barred: ({ state, ship }) => whyNotLiftOff(ship) ?? whyNotItsTurn(state, ship) ?? whyHeld(state, ship),
  choices: only('lift-off'),
  succeed({ play, state, ship, rule }) {
    if (!state.planet) return
    beginEffect(play, ship, {
      kind: 'handling',
      rule,
      until: roundEnd(state, minutesToClimb(state.planet, ship) - 1),
      flatFooted: true,
    })
    makeMove(play, ship, { rule, allowance: STAY, path: '', toward: 'lowest' })
  },
}
