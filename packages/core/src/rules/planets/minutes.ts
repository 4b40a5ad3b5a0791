import type { Ship } from '@aerobrake/events'
import { countUp } from '../../engine/play/effects.ts'
import type { Play } from '../../engine/rule/play.ts'
import type { Rulings } from '../../engine/rule/words.ts'
import { counterOf } from '../../engine/ships/effects.ts'

export const ROUNDS_PER_MINUTE = 10

const counterFor = (rule: string): string => `exposure:${rule}`

export const isOnTheMinute = (ship: Ship, rule: string): boolean =>
  counterOf(ship, counterFor(rule)) % ROUNDS_PER_MINUTE === 0

/** Counts a round of exposure, and says whether it completes a minute. */
export function completesMinute(play: Play, ship: Ship, rule: string): boolean {
  countUp(play, ship, counterFor(rule), { rule })
  return isOnTheMinute(ship, rule)
}

export const BY_THE_MINUTE: Rulings = {
  [`Damage by the minute falls after every ${ROUNDS_PER_MINUTE} rounds of exposure, and the count pauses outside`]:
    'Otherwise a ship could dip out just before each minute and take none',
}
