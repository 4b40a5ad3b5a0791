import type { Modifier, Range, Roll } from '@aerobrake/events'
import { distance } from '../../engine/hex/geometry.ts'
import { inHexes } from '../../engine/move/path.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import { WEAPON_INCREMENTS } from '../../engine/rule/weapon-profile.ts'
import type { Telling } from '../../engine/rule/words.ts'
import { incrementsAt, RANGE_INCREMENT } from '../../engine/ships/range.ts'
import { tableOf } from '../text.ts'

const ID = 'range'
/** What each increment after the first adds to a check. */
export const RANGE_PENALTY = -2

export const rangePenalty = (range: Range | number, hexes: number): Modifier => ({
  source: ID,
  value: RANGE_PENALTY * incrementsAt(range, hexes) - RANGE_PENALTY,
})

function originOf({ state }: Telling, roll: Roll): string {
  const ship = state.ships[roll.ship ?? '']
  const other = state.ships[roll.target ?? ''] ?? state.contacts[roll.target ?? '']?.place
  const apart = ship && other ? `, at ${inHexes(distance(ship.position, other.position))}` : ''
  return `${-RANGE_PENALTY} for each range increment past the first${apart}`
}

export const range = {
  name: ID,
  weapons: { atRange: (weapon, hexes) => rangePenalty(weapon.range, hexes) },

  text: `Each range increment past the first gives ${RANGE_PENALTY}, to a shot and to a check that uses the sensors. A weapon reaches ${WEAPON_INCREMENTS} increments.`,
  details: [
    tableOf(['`range`', 'Increment, in hexes', 'Furthest shot'], RANGE_INCREMENT, (hexes) => [
      hexes,
      WEAPON_INCREMENTS * hexes,
    ]),
  ],
  words: { [ID]: { origin: originOf } },
} as const satisfies Rule
