import { type Allowance, type Hex, type Layer, type Ship, type State, sameHex } from '@aerobrake/events'
import { add, heading, rotate, turned } from '../hex/geometry.ts'
import { changeLayer, layerReached } from '../planets/altitude.ts'
import { find, updateHiding } from '../planets/hiding.ts'
import { beginEffect, effectOf, endEffect, roundEnd } from '../play/effects.ts'
import type { Play } from '../play/play.ts'
import { isAfloat, isHiddenFrom, occupant, shipsOf } from '../ships/fleet.ts'
import { freeAttack } from '../weapons/free-attack.ts'
import { type Flight, finalHeading, TAKE_OFF } from './path.ts'

/** A ship's move for the round, with a path that is known to be legal. */
export interface Move {
  readonly rule: string
  readonly allowance: Allowance
  readonly path: string
  /** The flight after each letter of the path. */
  readonly flights: readonly Flight[]
  /** The layer that it descends to or climbs toward. */
  readonly toward?: Layer
}

/** Where a hex of a path lies on the map. */
export const onMap = (ship: Ship, hex: Hex): Hex => add(ship.position, rotate(hex, heading(ship.facing)))

/** Whether crossing an enemy's hex under this allowance lets that enemy fire. */
export const provokes = ({ elusive, flyby }: Allowance, enemy: string): boolean =>
  !elusive && flyby?.target !== enemy

/** Carries out a ship's move. One that would end on another ship stops at the last free hex. */
export function makeMove(
  play: Play,
  ship: Ship,
  { rule, allowance, path, flights, toward = ship.layer }: Move,
): void {
  const { state } = play
  const spent = effectOf(ship, 'allowance')
  endEffect(play, ship, spent)

  const end = flights.at(-1)
  const blocker = end && occupant(state, onMap(ship, end.hex), ship)
  const letters = blocker
    ? flights.findLastIndex(({ hex }) => !occupant(state, onMap(ship, hex), ship)) + 1
    : flights.length
  const flown = flights.slice(0, letters)
  const last = flown.at(-1) ?? TAKE_OFF
  const hexes = flown.filter((_, index) => path[index] === 'F').map(({ hex }) => onMap(ship, hex))

  const layer = layerReached(state, ship, toward)
  changeLayer(play, ship, toward)
  updateHiding(play, ship, layer)
  play.emit({
    type: 'moved',
    rule,
    cause: spent?.cause,
    ship: ship.id,
    from: ship.position,
    hexes,
    position: onMap(ship, last.hex),
    facing: turned(ship.facing, finalHeading(last, allowance)),
    layer,
    flown: last.flown,
    path: path.slice(0, letters),
  })
  if (blocker && isHiddenFrom(ship.side, blocker)) find(play, ship.side, blocker)

  for (const enemy of enemiesCrossed(state, ship, hexes)) {
    if (provokes(allowance, enemy.id)) freeAttack(play, enemy, ship)
    if (allowance.flyby?.target === enemy.id) {
      beginEffect(play, ship, {
        kind: 'mark',
        rule: 'flyby',
        cause: spent?.cause,
        until: roundEnd(state),
        ...allowance.flyby,
      })
    }
  }
}

/** In the order met. */
function enemiesCrossed(state: State, ship: Ship, hexes: readonly Hex[]): Ship[] {
  if (hexes.length < 2) return []
  const met = (other: Ship) => hexes.findIndex((hex) => sameHex(hex, other.position))
  return shipsOf(state)
    .filter((other) => other.side !== ship.side && isAfloat(other) && met(other) >= 0)
    .sort((a, b) => met(a) - met(b))
}
