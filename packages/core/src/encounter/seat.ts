import {
  type Entry,
  frozenCopy,
  initialState,
  isIntervention,
  type Log,
  type ParsedCommand,
  type Ship,
  type State,
  sameHex,
} from '@aerobrake/events'
import type { Result } from '../commands/execute.ts'
import { legalCommands } from '../commands/legal-commands.ts'
import { waitingOn } from '../crew/waiting.ts'
import { allowanceOf } from '../movement/helm.ts'
import { follow, tidyPath } from '../movement/path.ts'
import { isRefusal, type Refusal, refusal } from '../play/refusal.ts'
import { seatHeader, veiler } from '../seats/seat-log.ts'
import { seatState } from '../seats/seat-state.ts'
import { owns, safeModifiers } from '../seats/veil.ts'
import { isHiddenFrom, shipsOf } from '../ships/fleet.ts'
import { admit } from './admit.ts'
import type { Seat } from './api.ts'
import type { Journal } from './journal.ts'

export function openSeat(journal: Journal, side: string): Seat {
  let view: State | undefined
  let log: Log | undefined
  let veil: ((entry: Entry) => Entry) | undefined

  return {
    get state() {
      if (view?.entries !== journal.state.entries) view = seatState(journal.published, side)
      return view
    },
    get log() {
      if (log?.entries.length === journal.entries.length) return log
      veil ??= veiler(initialState(journal.header), side)
      const { header, entries } = log ?? { header: seatHeader(journal.header, side), entries: [] }
      log = Object.freeze({
        header,
        entries: Object.freeze([...entries, ...journal.entries.slice(entries.length).map(veil)]),
      })
      return log
    },
    dispatch(input, options) {
      const admitted = admit(journal.state, input, options)
      const command = isRefusal(admitted) ? admitted : asSide(journal.state, side, admitted)
      if (isRefusal(command)) return { ok: false, error: command }
      const before = journal.published
      const result = veilResult(before, side, command, journal.write(command))
      if (result.ok) journal.notify()
      return result
    },
    legalCommands: (filter) => legalCommands(journal, filter ?? {}, side),
    waitingOn: () => waitingOn(journal.state, side),
    subscribe: journal.subscribe,
  }
}

/** A side may add entropy in its own name, and command its own ships. */
function asSide(state: State, side: string, command: ParsedCommand): ParsedCommand | Refusal {
  if (command.dice) return refusal('forbidden', 'Only the host may enter dice.')
  if (command.type === 'add-entropy') return { ...command, side }
  if (isIntervention(command) || !('ship' in command))
    return refusal('forbidden', `Only the host may ${command.type}.`)
  const ship = state.ships[command.ship]
  if (ship && ship.side !== side) return refusal('forbidden', `${command.ship} is not on the side ${side}.`)
  return ship && state.dice.mode === 'table' && mayProbe(state, ship, command)
    ? refusal('forbidden', 'With table dice, the host must send this move.')
    : command
}

/** A move that can be refused for want of dice is a free trial, and whether it needs any could tell a secret. */
function mayProbe(state: State, ship: Ship, command: ParsedCommand): boolean {
  if (state.turn !== ship.id || !['fly', 'pass', 'land', 'lift-off'].includes(command.type)) return false
  const steps = command.type === 'fly' ? follow(ship, tidyPath(command.path), allowanceOf(state, ship)) : []
  return shipsOf(state).some(
    (other) =>
      other.side !== ship.side &&
      (isHiddenFrom(ship.side, other) || steps.some(({ position }) => sameHex(position, other.position))),
  )
}

function veilResult(before: State, side: string, command: ParsedCommand, result: Result): Result {
  if (result.ok)
    return {
      ok: true,
      events: veiler(before, side)({ n: before.entries + 1, command, events: result.events }).events,
    }
  const { roll } = result.error
  if (!roll) return result
  // A trial run must not show what a move would find, so a seat learns only that the host has dice to enter.
  const needed = owns(before, side, roll.ship)
    ? { ...roll, modifiers: safeModifiers(roll.rule, roll.modifiers) }
    : { rule: 'unseen', count: 0, sides: 0, modifiers: [] }
  return frozenCopy({
    ok: false,
    error: { code: 'roll-needed', message: 'The host must send this command with its dice.', roll: needed },
  })
}
