import { type Allowance, type Ship, type State, sameHex } from '@aerobrake/events'
import { distance, heading, offset, rotate } from '../hex/geometry.ts'
import { extend, type Flight, TAKE_OFF, whyNotStop } from '../movement/path.ts'
import { routesFor } from '../movement/routes.ts'
import { shipsSeenBy } from '../ships/fleet.ts'

/** Three turns reach any facing. */
const USEFUL_TURNS = 3

/** Whether some legal path passes through another ship's hex, and ends in a hex that the mover sees to be free. */
export function canCross(state: State, ship: Ship, allowance: Allowance, other: Ship): boolean {
  if (distance(ship.position, other.position) >= allowance.hexes) return false
  const asSeen = ({ position }: Ship) => rotate(offset(ship.position, position), -heading(ship.facing))
  const taken = shipsSeenBy(state, ship.side)
    .filter((each) => each !== ship)
    .map(asSeen)

  function getsClear(flight: Flight | string): boolean {
    if (typeof flight === 'string' || flight.lastTurns > USEFUL_TURNS) return false
    if (!taken.some((hex) => sameHex(hex, flight.hex)) && !whyNotStop(flight, allowance)) return true
    return [...'FLR'].some((letter) => getsClear(extend(flight, letter, allowance)))
  }

  const via = asSeen(other)
  return routesFor(allowance).some(
    ({ hex, entersHex, path }) => entersHex && sameHex(hex, via) && getsClear(flightAfter(path, allowance)),
  )
}

const flightAfter = (path: string, allowance: Allowance): Flight | string =>
  [...path].reduce<Flight | string>(
    (flight, letter) => (typeof flight === 'string' ? flight : extend(flight, letter, allowance)),
    TAKE_OFF,
  )
