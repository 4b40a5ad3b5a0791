import { type CommandOf, frozenCopy } from '@aerobrake/events'
import { beginEffect } from '../../engine/play/effects.ts'
import { isRefusal, type Refusal, refusal } from '../../engine/refusal.ts'
import type { Play } from '../../engine/rule/play.ts'
import { findCrew, inRole } from '../../engine/ships/crew.ts'
import { findShip } from '../../engine/ships/fleet.ts'

export function setCrew(play: Play, command: CommandOf<'set-crew'>): Refusal | undefined {
  const ship = findShip(play.state, command.ship)
  if (isRefusal(ship)) return ship
  const crew = findCrew(ship, command.crew)
  if (isRefusal(crew)) return crew
  const { hitPoints, resolve, down = hitPoints === undefined ? undefined : hitPoints === 0 } = command
  const seatTaken =
    crew.down &&
    down === false &&
    (crew.role === 'captain' || crew.role === 'pilot') &&
    inRole(ship, crew.role).length > 0
  const set = frozenCopy({
    hitPoints,
    resolve,
    down,
    protected: command.protected,
    role: seatTaken ? ('none' as const) : undefined,
  })
  if (Object.keys(set).length === 0) return refusal('bad-command', 'set-crew was given nothing to set.')
  play.emit({ type: 'crew-changed', rule: command.type, ship: ship.id, crew: crew.id, set })
  return undefined
}

/** A one-off modifier, or a reroll of a failure, as class features give. It keeps until it is used. */
export function grant(play: Play, command: CommandOf<'grant'>): Refusal | undefined {
  const { type: rule, crew, check, modifier, reroll } = command
  const ship = findShip(play.state, command.ship)
  if (isRefusal(ship)) return ship
  const named = crew === undefined ? undefined : findCrew(ship, crew)
  if (named && isRefusal(named)) return named
  if (!modifier && !reroll) return refusal('bad-command', 'grant needs a "modifier" or "reroll".')
  const on = { crew, rule: check }
  if (modifier) beginEffect(play, ship, { kind: 'bonus', rule, value: modifier, on, once: true })
  if (reroll) beginEffect(play, ship, { kind: 'luck', rule, keep: 'retry', on, once: true })
  return undefined
}
