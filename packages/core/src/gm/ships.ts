import {
  type CommandOf,
  conceals,
  type Effect,
  frozenCopy,
  type Hex,
  LIMITS,
  launchShip,
  type Ship,
  type State,
  SYSTEMS,
  sameWord,
  whyNotIn,
} from '@aerobrake/events'
import { undoPatch } from '../combat/criticals.ts'
import { setStatus, statusAt } from '../combat/damage.ts'
import { tryCounter } from '../crew/captain.ts'
import { forgetClimb } from '../planets/climb.ts'
import { hideAfresh } from '../planets/hiding.ts'
import { changeEffect, effectOf, endEffects, setCounter } from '../play/effects.ts'
import type { Play } from '../play/play.ts'
import { isRefusal, type Refusal, refusal } from '../play/refusal.ts'
import { findShip, occupant, shipsOf } from '../ships/fleet.ts'

const worldOf = ({ atmosphere, planet, planetPlan }: State) => ({ atmosphere, planet: planet ?? planetPlan })

function whyNotThere(
  state: State,
  ship: Ship,
  position: Hex | undefined,
  layer: Ship['layer'],
): Refusal | undefined {
  const barred = whyNotIn(layer, ship.stats, worldOf(state))
  if (barred) return refusal('illegal-layer', `${ship.name} cannot be in ${layer}: ${barred}.`)
  const other = position && occupant(state, position, ship)
  return other && refusal('illegal-choice', `${other.name} is in that hex.`)
}

/** Sets what is given, with no roll and no critical. */
export function setShip(play: Play, command: CommandOf<'set-ship'>): Refusal | undefined {
  const { state } = play
  const ship = findShip(state, command.ship)
  if (isRefusal(ship)) return ship
  const { type: rule, hull, shields, conditions, position, facing, layer } = frozenCopy(command)
  const moves = position ?? facing ?? layer
  if (hull === undefined && !shields && !conditions && !moves)
    return refusal('bad-command', 'set-ship was given nothing to set.')
  if (hull !== undefined && hull > ship.stats.hull)
    return refusal('illegal-choice', `${ship.name} has at most ${ship.stats.hull} Hull Points.`)
  if (moves && !position && ship.unplaced)
    return refusal('illegal-choice', `${ship.name} is not on the map yet: give a position too.`)
  const status = hull === undefined ? ship.status : statusAt(ship, hull)
  const hex = status !== 'destroyed' && (position || !ship.unplaced) ? (position ?? ship.position) : undefined
  const refused = whyNotThere(state, ship, hex, layer ?? ship.layer)
  if (refused) return refused

  if (hull !== undefined || shields || conditions) {
    const set = {
      hull,
      shields: shields && { ...ship.shields, ...shields },
      conditions: conditions && { ...ship.conditions, ...conditions },
    }
    play.emit({ type: 'ship-changed', rule, ship: ship.id, set: frozenCopy(set) })
  }
  setStatus(play, ship, status, { rule })
  for (const system of SYSTEMS.filter((each) => conditions?.[each])) {
    undoPatch(play, ship, system, { rule })
    endEffects(
      play,
      ship,
      (effect) => (effect.kind === 'overlay' || effect.kind === 'scramble') && effect.system === system,
    )
  }
  if (layer && layer !== ship.layer) changeAltitude(play, ship, layer)
  if (moves) {
    play.emit({
      type: 'moved',
      rule,
      ship: ship.id,
      hexes: [],
      position: position ?? ship.position,
      facing: facing ?? ship.facing,
      layer: layer ?? ship.layer,
    })
    // From its new place, it may be unable to end a move near the planet.
    endEffects(play, ship, (effect) => effect.kind === 'allowance' && effect.allowance.near === true)
  }
  return undefined
}

function changeAltitude(play: Play, ship: Ship, layer: Ship['layer']): void {
  const world = worldOf(play.state)
  forgetClimb(play, ship)
  endEffects(
    play,
    ship,
    ({ kind, rule }) =>
      kind === 'cover' || rule === 'lift-off' || (kind === 'hidden' && !conceals(layer, world)),
  )
  if (conceals(layer, world) && !conceals(ship.layer, world)) hideAfresh(play, ship)
}

/** A ship added during the helm phase first moves in the next round. */
export function addShip(play: Play, command: CommandOf<'add-ship'>): Refusal | undefined {
  const { state } = play
  const { id, side, position } = command.ship
  if (state.ships[id]) return refusal('illegal-choice', `There is already a ship "${id}".`)
  if (state.roster.length >= LIMITS.ships)
    return refusal('illegal-choice', `The limit is ${LIMITS.ships} ships.`)
  if (!position) return refusal('bad-command', 'ship.position: is missing')
  const added = launchShip({ ...command.ship, side: sameWord(side, state.sides) ?? side }, worldOf(state))
  const refused = whyNotThere(state, added, position, added.layer)
  if (!refused) play.emit({ type: 'ship-added', rule: command.type, added })
  return refused
}

export function removeShip(play: Play, command: CommandOf<'remove-ship'>): Refusal | undefined {
  const ship = findShip(play.state, command.ship)
  if (isRefusal(ship)) return ship
  for (const other of shipsOf(play.state)) forgetTarget(play, other, ship.id, command.type)
  play.emit({ type: 'ship-removed', rule: command.type, ship: ship.id })
  return undefined
}

const targetOf = (effect: Effect): string | undefined =>
  'on' in effect ? effect.on.target : 'target' in effect ? effect.target : undefined

/** What was aimed at a removed ship must not pass to a later one with the same id. */
function forgetTarget(play: Play, ship: Ship, target: string, rule: string): void {
  endEffects(play, ship, (effect) => targetOf(effect) === target)
  setCounter(play, ship, tryCounter('taunt', { target }), 0, { rule })
  const move = effectOf(ship, 'allowance')
  if (move?.allowance.flyby?.target !== target) return
  const { flyby, ...allowance } = move.allowance
  changeEffect(play, ship, move, { allowance })
}
