import type { Telling } from '@aerobrake/core'
import { crewName, shipName, weaponName } from '@aerobrake/events'
import { blowOf } from './harm.ts'
import { lastBefore, type Moment } from './moment.ts'

/** The ids of an event or an effect that a rule's words may name. */
interface Subject {
  readonly ship?: string
  readonly crew?: string
  readonly target?: string
  readonly weapon?: string
}

/** What a rule's words are given about the moment of an event. */
export function tellingOf(moment: Moment, { ship, crew, target, weapon }: Subject, inLine = false): Telling {
  const { state, landing } = moment
  return {
    state,
    ship: shipName(state, ship),
    crew: crewName(state, ship, crew),
    target: shipName(state, target),
    mate: crewName(state, ship, target),
    weapon: weaponName(state, ship, weapon),
    inLine,
    landing,
    earlier: (fits) => lastBefore(moment, fits),
    blowOf: (damage) => blowOf(moment, damage),
  }
}
