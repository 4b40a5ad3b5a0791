import type { Outcome, State } from '@aerobrake/events'
import { distance } from '../hex/geometry.ts'
import { isFalling } from '../planets/falling.ts'
import { isActive, shipsOf } from '../ships/fleet.ts'

/** How combat has come out, if it is over. It goes on while a ship is falling toward the planet. */
export function outcomeOf(state: State): Outcome | undefined {
  const ships = shipsOf(state)
  if (ships.some((ship) => isFalling(state, ship))) return undefined
  const sides = state.sides
  const fighting = sides.filter((side) => ships.some((ship) => ship.side === side && isActive(ship)))
  if (fighting.length === 0)
    return sides.length === 1 ? { result: 'lost', side: sides[0] } : { result: 'draw' }
  if (fighting.length === 1 && sides.length > 1) return { result: 'victory', side: fighting[0] }
  return hasEscaped(state) ? { result: 'escape', side: state.escape?.side } : undefined
}

function hasEscaped(state: State): boolean {
  const goal = state.escape
  if (!goal) return false
  const active = shipsOf(state).filter(isActive)
  const runners = active.filter(({ side }) => side === goal.side)
  const pursuers = active.filter(({ side }) => side !== goal.side).map(({ position }) => position)
  const behind = goal.from || pursuers.length === 0 ? [goal.from ?? { q: 0, r: 0 }] : pursuers
  return (
    runners.length > 0 &&
    runners.every(({ position }) => behind.every((hex) => distance(position, hex) >= goal.distance))
  )
}
