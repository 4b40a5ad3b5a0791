import { type Allowance, type Hex, type Layer, type Ship, type State, sameHex } from '@aerobrake/events'
import { turned } from '../hex/geometry.ts'
import { endEffect, showTo } from '../play/effects.ts'
import type { Play } from '../rule/play.ts'
import { effectOf } from '../ships/effects.ts'
import { enemiesOf, isAfloat, isHiddenFrom, isOffMap, occupant } from '../ships/fleet.ts'
import { nearestFreeHex } from './free-hexes.ts'
import { layerReached } from './helm.ts'
import { firstIncident, runIncidents, watchersOf } from './incidents.ts'
import { closingTurns, follow, hexesAlong } from './path.ts'
import { costOfStep, firstLimit, type Surroundings, surroundingsOf } from './surroundings.ts'

/** A ship's move for the round, with a path that is known to be legal. */
interface Move {
  readonly rule: string
  readonly allowance: Allowance
  readonly path: string
  /** The layer that it descends to or climbs toward. */
  readonly toward?: Layer
}

/** As much of a path as ends in a free hex, or else its first so many letters. */
function legOf(state: State, ship: Ship, allowance: Allowance, path: string, upTo?: number) {
  const planned = follow(ship, path, allowance)
  const letters = upTo ?? planned.findLastIndex(({ position }) => !occupant(state, position, ship)) + 1
  const steps = planned.slice(0, letters)
  const { position, facing } = steps.at(-1) ?? ship
  return {
    hexes: steps.filter((_, index) => path[index] === 'F').map((step) => step.position),
    position,
    facing,
    path: path.slice(0, letters),
    blocker: letters < path.length && occupant(state, planned.at(-1)?.position ?? position, ship),
  }
}

/** How many letters of a path it takes to fly some hexes, at least one. */
const lettersFor = (path: string, hexes: number): number => path.split('F', hexes).join('F').length + 1

/** As much of a path as a ship that has been thrown off course can still fly. */
function stillFlyable(
  around: Surroundings,
  ship: Ship,
  allowance: Allowance,
  path: string,
  movement: number,
) {
  const limit = firstLimit(around, ship.position, hexesAlong(ship, path, allowance), movement)
  return limit ? path.slice(0, lettersFor(path, limit.entered + 1) - 1) : path
}

/**
 * Carries out a ship's move. One that would end on another ship stops at the last free hex. Where something happens on
 * the way, the move is logged in legs, and the rest of the path is flown from however that leaves the ship.
 */
export function makeMove(play: Play, ship: Ship, { rule, allowance, path, toward = ship.layer }: Move): void {
  const { state, rules } = play
  const spent = effectOf(ship, 'allowance')
  const cause = spent?.cause
  endEffect(play, ship, spent)
  const layer = layerReached(play, ship, toward)
  for (const hook of rules.hooks.beforeMove) hook(play, ship, { toward, layer, path, allowance })

  const { position: start, status } = ship
  const moved = { type: 'moved', rule, cause, ship: ship.id } as const
  const watchers = watchersOf(play, ship, layer, allowance)
  const entered: Hex[] = []
  let rest = legOf(state, ship, allowance, path)
  let met = firstIncident(watchers, start, rest.hexes)
  for (let left = path; met; met = firstIncident(watchers, ship.position, rest.hexes)) {
    const { blocker, ...leg } = legOf(state, ship, allowance, left, lettersFor(left, met.entered))
    play.emit({ ...moved, from: ship.position, ...leg, layer, resumed: entered.length > 0 || undefined })
    entered.push(...leg.hexes)
    left = runIncidents(play, ship, met.due) ? left.slice(leg.path.length) : ''
    const around = surroundingsOf(play, layer)
    const used = entered.reduce(
      (sum, hex, index) => sum + costOfStep(around, entered[index - 1] ?? start, hex),
      0,
    )
    left = stillFlyable(around, ship, allowance, left, allowance.hexes - used)
    rest = legOf(state, ship, allowance, left)
  }

  const resumed = entered.length > 0 || undefined
  if (resumed && isAfloat(ship) && !isOffMap(ship) && occupant(state, rest.position, ship)) {
    const position =
      [start, ...entered].findLast((hex) => !occupant(state, hex)) ?? nearestFreeHex(state, start)
    play.emit({ ...moved, hexes: [], position, facing: ship.facing, layer, resumed })
    rest = { ...rest, position }
  }
  entered.push(...rest.hexes)
  play.emit({
    type: 'moved',
    rule,
    cause,
    ship: ship.id,
    from: ship.position,
    hexes: rest.hexes,
    position: rest.position,
    facing:
      ship.status === status && !isOffMap(ship) ? turned(rest.facing, closingTurns(allowance)) : rest.facing,
    layer,
    flown: entered.length,
    path: rest.path,
    resumed,
  })
  if (rest.blocker && isHiddenFrom(ship.side, rest.blocker)) showTo(play, ship.side, rest.blocker)

  for (const enemy of enemiesCrossed(state, ship, entered))
    for (const hook of rules.hooks.onCrossing) hook(play, ship, { enemy, allowance, cause })
}

/** In the order met. A hidden ship lets the mover pass, and stays hidden. */
function enemiesCrossed(state: State, ship: Ship, hexes: readonly Hex[]): Ship[] {
  const met = (other: Ship) => hexes.findIndex((hex) => sameHex(hex, other.position))
  return enemiesOf(state, ship)
    .filter((other) => met(other) >= 0)
    .sort((a, b) => met(a) - met(b))
}
