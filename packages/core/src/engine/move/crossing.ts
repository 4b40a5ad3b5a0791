import { type Allowance, type Hex, type Ship, type State, sameHex } from '@aerobrake/events'
import { add, distance, heading, offset, rotate } from '../hex/geometry.ts'
import { shipsSeenBy } from '../ships/fleet.ts'
import { creditAfterHex, creditAfterTurns } from './path.ts'
import { pathGraphFor, TURNS } from './path-graph.ts'

/** Where a ship would see another if it stood at 0,0 facing n. */
export const asSeenFrom = (ship: Ship, { position }: Ship): Hex =>
  rotate(offset(ship.position, position), -heading(ship.facing))

/** Whether some legal path passes through another ship's hex, and ends in a hex that the mover sees to be free. */
export function canCross(state: State, ship: Ship, allowance: Allowance, other: Ship): boolean {
  if (distance(ship.position, other.position) >= allowance.hexes) return false
  const taken = shipsSeenBy(state, ship.side)
    .filter((each) => each !== ship)
    .map((each) => asSeenFrom(ship, each))

  function getsClear(hex: Hex, heading: number, flown: number, credit: number): boolean {
    if (credit >= 0 && !taken.some((each) => sameHex(each, hex))) return true
    return (
      flown < allowance.hexes &&
      TURNS.some(({ letters, turn }) => {
        const left = creditAfterTurns(credit, letters.length, allowance)
        const next = add(hex, rotate({ q: 0, r: -1 }, heading + turn + (allowance.course ?? 0)))
        return (
          left !== undefined && getsClear(next, heading + turn, flown + 1, creditAfterHex(left, allowance))
        )
      })
    )
  }

  const via = asSeenFrom(ship, other)
  const { placeOf, waypoints } = pathGraphFor(allowance)
  const place = placeOf(via)
  return waypoints.some(
    ({ hex, heading, flown, credit }) => hex === place && getsClear(via, heading, flown, credit),
  )
}
