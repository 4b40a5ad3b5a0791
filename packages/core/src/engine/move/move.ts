import { type Allowance, type Hex, type Layer, type Ship, type State, sameHex } from '@aerobrake/events'
import { turned } from '../hex/geometry.ts'
import { endEffect, showTo } from '../play/effects.ts'
import type { Play } from '../rule/play.ts'
import { effectOf } from '../ships/effects.ts'
import { enemiesOf, isHiddenFrom, occupant } from '../ships/fleet.ts'
import { layerReached } from './helm.ts'
import { closingTurns, follow } from './path.ts'

/** A ship's move for the round, with a path that is known to be legal. */
interface Move {
  readonly rule: string
  readonly allowance: Allowance
  readonly path: string
  /** The layer that it descends to or climbs toward. */
  readonly toward?: Layer
}

/** Carries out a ship's move. One that would end on another ship stops at the last free hex. */
export function makeMove(play: Play, ship: Ship, { rule, allowance, path, toward = ship.layer }: Move): void {
  const { state, rules } = play
  const spent = effectOf(ship, 'allowance')
  const cause = spent?.cause
  endEffect(play, ship, spent)

  const planned = follow(ship, path, allowance)
  const letters = planned.findLastIndex(({ position }) => !occupant(state, position, ship)) + 1
  const steps = planned.slice(0, letters)
  const { position, facing, flown } = steps.at(-1) ?? {
    position: ship.position,
    facing: ship.facing,
    flown: 0,
  }
  const hexes = steps.filter((_, index) => path[index] === 'F').map((step) => step.position)
  const blocker = letters < path.length && occupant(state, planned.at(-1)?.position ?? position, ship)

  const layer = layerReached(play, ship, toward)
  for (const hook of rules.hooks('beforeMove')) hook(play, ship, { toward, layer })
  play.emit({
    type: 'moved',
    rule,
    cause,
    ship: ship.id,
    from: ship.position,
    hexes,
    position,
    facing: turned(facing, closingTurns(allowance)),
    layer,
    flown,
    path: path.slice(0, letters),
  })
  if (blocker && isHiddenFrom(ship.side, blocker)) showTo(play, ship.side, blocker)

  for (const enemy of enemiesCrossed(state, ship, hexes))
    for (const hook of rules.hooks('onCrossing')) hook(play, ship, { enemy, allowance, cause })
}

/** In the order met. A hidden ship lets the mover pass, and stays hidden. */
function enemiesCrossed(state: State, ship: Ship, hexes: readonly Hex[]): Ship[] {
  const met = (other: Ship) => hexes.findIndex((hex) => sameHex(hex, other.position))
  return enemiesOf(state, ship)
    .filter((other) => met(other) >= 0)
    .sort((a, b) => met(a) - met(b))
}
