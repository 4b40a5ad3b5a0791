import type { CrewMember, Ship } from '@aerobrake/events'
import { counterOf, countUp } from '../play/effects.ts'
import type { Play } from '../play/play.ts'
import { isAfloat } from '../ships/fleet.ts'
import { hasBreach } from './breach.ts'

const ROUNDS_PER_MINUTE = 10

export const isOnTheMinute = (ship: Ship, rule: string): boolean =>
  counterOf(ship, `exposure:${rule}`) % ROUNDS_PER_MINUTE === 0

/** Counts a round of exposure, and says whether it completes a minute. The count pauses while the ship is away. */
export function completesMinute(play: Play, ship: Ship, rule: string): boolean {
  countUp(play, ship, `exposure:${rule}`, { rule })
  return isOnTheMinute(ship, rule)
}

/** Those whom a major breach leaves open to the outside. */
export const exposedCrew = (ship: Ship): CrewMember[] =>
  isAfloat(ship) && hasBreach(ship, 'major-breach') ? ship.crew.filter((member) => !member.protected) : []
