import {
  type CommandOf,
  type Effect,
  frozenCopy,
  type Hex,
  isPart,
  LIMITS,
  launchShip,
  type Ship,
  type State,
  SYSTEMS,
  sameWord,
  shipName,
  whyNoPart,
  whyNotIn,
  worldOf,
} from '@aerobrake/events'
import { setStatus, statusAt } from '../../engine/damage/damage.ts'
import { endEffects } from '../../engine/play/effects.ts'
import { isRefusal, type Refusal, refusal } from '../../engine/refusal.ts'
import { firstOf } from '../../engine/rule/first-of.ts'
import type { Play } from '../../engine/rule/play.ts'
import { findShip, isAfloat, isOffMap, occupant, shipsInside, shipsOf } from '../../engine/ships/fleet.ts'
import { whyNotAboard } from '../../rules/carriers/bays.ts'

function whyNotThere(
  state: State,
  ship: Ship,
  position: Hex | undefined,
  layer: Ship['layer'],
): Refusal | undefined {
  const barred = whyNotIn(layer, ship.stats, worldOf(state))
  if (barred) return refusal('illegal-layer', `${shipName(state, ship.id)} cannot be in ${layer}: ${barred}.`)
  const other = position && occupant(state, position, ship)
  return other && refusal('illegal-choice', `${shipName(state, other.id)} is in that hex.`)
}

/** Sets what is given, with no roll and no critical. */
export function setShip(play: Play, command: CommandOf<'set-ship'>): Refusal | undefined {
  const { state } = play
  const ship = findShip(state, command.ship)
  if (isRefusal(ship)) return ship
  const {
    type: rule,
    hull,
    shields,
    ablativeArmor,
    conditions,
    position,
    facing,
    layer,
  } = frozenCopy(command)
  const moves = position ?? facing ?? layer
  const changes = hull !== undefined || shields || ablativeArmor || conditions
  if (!changes && !moves) return refusal('bad-command', 'set-ship was given nothing to set.')
  if (ablativeArmor && !ship.ablativeArmor)
    return refusal('illegal-choice', `${shipName(state, ship.id)} has no ablative armour.`)
  if (hull !== undefined && hull > ship.stats.hull)
    return refusal(
      'illegal-choice',
      `${shipName(state, ship.id)} has at most ${ship.stats.hull} Hull Points.`,
    )
  if (moves && !position && ship.unplaced)
    return refusal(
      'illegal-choice',
      `${shipName(state, ship.id)} is not on the map yet: give a position too.`,
    )
  const harmed = [...SYSTEMS, ...Object.keys(conditions ?? {}).filter(isPart)].filter(
    (each) => conditions?.[each],
  )
  const lack = firstOf(harmed, (system) => whyNoPart(ship.stats, system))
  if (lack) return refusal('illegal-choice', `${shipName(state, ship.id)} ${lack}`.replace(/[^?.]$/, '$&.'))
  const status = hull === undefined ? ship.status : statusAt(ship, hull)
  if (status !== 'destroyed' && !position && isOffMap(ship) && !isAfloat(ship))
    return refusal(
      'illegal-choice',
      `${shipName(state, ship.id)} was destroyed off the map: give a position too.`,
    )
  const hex = status !== 'destroyed' && (position || !ship.unplaced) ? (position ?? ship.position) : undefined
  const refused = whyNotThere(state, ship, hex, layer ?? ship.layer)
  if (refused) return refused

  if (changes) {
    const set = {
      hull,
      shields: shields && { ...ship.shields, ...shields },
      ablativeArmor: ablativeArmor && ship.ablativeArmor && { ...ship.ablativeArmor, ...ablativeArmor },
      conditions: conditions && { ...ship.conditions, ...conditions },
    }
    play.emit({ type: 'ship-changed', rule, ship: ship.id, set: frozenCopy(set) })
  }
  setStatus(play, ship, status, { rule })
  for (const system of harmed) {
    for (const hook of play.rules.hooks.onSystemDamage) hook(play, ship, system, { rule })
    endEffects(
      play,
      ship,
      (effect) => (effect.kind === 'overlay' || effect.kind === 'scramble') && effect.system === system,
    )
  }
  if (layer && layer !== ship.layer) for (const hook of play.rules.hooks.onPlaced) hook(play, ship, layer)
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

function whyNotCarried(state: State, ship: Ship, carriedBy: string): Refusal | undefined {
  const carrier = findShip(state, carriedBy)
  return isRefusal(carrier) ? carrier : whyNotAboard(state, carrier, ship)
}

/** A ship added during the helm phase first moves in the next round. */
export function addShip(play: Play, command: CommandOf<'add-ship'>): Refusal | undefined {
  const { state } = play
  const { id, side, position, carriedBy } = command.ship
  if (state.ships[id]) return refusal('illegal-choice', `There is already a ship "${id}".`)
  if (state.roster.length >= LIMITS.ships)
    return refusal('illegal-choice', `The limit is ${LIMITS.ships} ships.`)
  if (!position && !carriedBy) return refusal('bad-command', 'ship.position: is missing')
  const added = launchShip({ ...command.ship, side: sameWord(side, state.sides) ?? side }, worldOf(state))
  const refused = carriedBy
    ? whyNotCarried(state, added, carriedBy)
    : whyNotThere(state, added, position, added.layer)
  if (!refused) play.emit({ type: 'ship-added', rule: command.type, added })
  return refused
}

export function removeShip(play: Play, command: CommandOf<'remove-ship'>): Refusal | undefined {
  const ship = findShip(play.state, command.ship)
  if (isRefusal(ship)) return ship
  remove(play, ship, command.type)
  return undefined
}

/** What is still inside a ship goes with it. */
function remove(play: Play, ship: Ship, rule: string): void {
  for (const other of shipsOf(play.state)) forgetTarget(play, other, ship.id, rule)
  for (const carried of shipsInside(play.state, ship)) remove(play, carried, rule)
  play.emit({ type: 'ship-removed', rule, ship: ship.id })
}

const targetOf = (effect: Effect): string | undefined =>
  'on' in effect ? effect.on.target : 'target' in effect ? effect.target : undefined

/** What was aimed at a removed ship must not pass to a later one with the same id. */
function forgetTarget(play: Play, ship: Ship, target: string, rule: string): void {
  endEffects(play, ship, (effect) => targetOf(effect) === target)
  for (const hook of play.rules.hooks.onRemoved) hook(play, ship, target, { rule })
}
