import type { Ship, State } from '@aerobrake/events'
import type { ModifierRule } from '../play/play.ts'
import { isClose } from './altitude.ts'

/** The planet's tumult or its storm, whichever is higher, if any of these ships is close to it. */
export function tumultAround(state: State, ...ships: Ship[]): number {
  const { planet } = state
  return planet && ships.some((ship) => isClose(state, ship)) ? Math.max(planet.tumult, planet.storm) : 0
}

/** Tumult hampers every Piloting check close to the planet. */
export const tumult: ModifierRule = ({ rule, ship, skill }, state) => {
  if (skill !== 'piloting' || (rule === 'landing' && state.rulings.tumultCountsOnce)) return undefined
  const rating = tumultAround(state, ship)
  return rating ? { source: 'tumult', value: -rating } : undefined
}
