import { capital, crewName, type State } from '@aerobrake/events'
import { printable } from '../../svg/words.ts'

/** A character's name where it stands alone: `Vey`, or `Pilot` for one who has none. */
export const nameTag = (state: State, ship: string, crew: string): string =>
  printable(capital(crewName(state, ship, crew).replace(/^the /, '')))
