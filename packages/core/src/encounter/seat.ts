import {
  type Entry,
  frozenCopy,
  type Header,
  initialState,
  isIntervention,
  type Log,
  type ParsedCommand,
  type Ship,
  type State,
  sameHex,
} from '@aerobrake/events'
import { BOOK } from '../book/book.ts'
import { legalCommands } from '../commands/legal-commands.ts'
import { waitingOn } from '../commands/waiting.ts'
import { allowanceOf } from '../engine/move/helm.ts'
import { follow, tidyPath } from '../engine/move/path.ts'
import { type Refusal, refusal } from '../engine/refusal.ts'
import { ENGINE, type Situation } from '../engine/rule/play.ts'
import { owns, safeModifiers } from '../engine/seats/redact.ts'
import { redactor, seatHeader } from '../engine/seats/seat-log.ts'
import { seatState } from '../engine/seats/seat-state.ts'
import { isHiddenFrom, shipsOf } from '../engine/ships/fleet.ts'
import type { Dispatched, Seat } from './api.ts'
import type { Journal } from './journal.ts'
import type { Sending } from './sending.ts'

/** What a side sees depends on the book alone, so that its log can be made from the host's without the house rules. */
const byTheBook = (state: State): Situation => ({ state, rules: BOOK })

export function openSeat(journal: Journal, sending: Sending, side: string): Seat {
  const seen: Entry[] = []
  let header: Header | undefined
  let view: State | undefined
  let log: Log | undefined
  let redact: ((entry: Entry) => Entry) | undefined

  /** Every entry so far, as the side sees it. */
  function entries(): Entry[] {
    redact ??= redactor(byTheBook(initialState(journal.header)), side)
    for (const entry of journal.entries.slice(seen.length)) seen.push(redact(entry))
    return seen
  }
  const situation = (): Situation => ({ state: journal.held ?? journal.state, rules: journal.rules })

  return {
    houseRules: journal.rules.houseRules,
    get state() {
      if (view?.entries !== situation().state.entries)
        view = seatState(byTheBook(journal.held ?? journal.published), side)
      return view
    },
    get log() {
      const length = journal.entries.length - (journal.state.entries - situation().state.entries)
      header ??= seatHeader(BOOK, journal.header, side)
      if (log?.entries.length !== length)
        log = Object.freeze({ header, entries: Object.freeze(entries().slice(0, length)) })
      return log
    },
    ...sending({
      permit: (command) =>
        journal.held
          ? refusal('stale', 'The host could not store the last entry, and must carry on first.')
          : asSide(journal, side, command),
      show(result) {
        if (!result.ok) return redactRefusal(journal.state, side, result)
        const entry = entries().findLast(({ n }) => n === result.entry.n)
        if (!entry) throw new Error('The entry is not in the log.')
        return { ok: true, events: entry.events, entry }
      },
    }),
    legalCommands: (filter) => legalCommands(situation(), filter ?? {}, side),
    waitingOn: () => waitingOn(situation(), side),
    subscribe: journal.seatListeners.subscribe,
  }
}

/** A side may add entropy in its own name, and command its own ships. */
function asSide(situation: Situation, side: string, command: ParsedCommand): ParsedCommand | Refusal {
  const { state } = situation
  if (command.dice) return refusal('forbidden', 'Only the host may enter dice.')
  if (command.type === 'add-entropy') return { ...command, side }
  if (isIntervention(command) || !('ship' in command))
    return refusal('forbidden', `Only the host may ${command.type}.`)
  const ship = state.ships[command.ship]
  if (ship && ship.side !== side) return refusal('forbidden', `${command.ship} is not on the side ${side}.`)
  return ship && state.dice.mode === 'table' && mayProbe(situation, ship, command)
    ? refusal('forbidden', 'With table dice, the host must send this move.')
    : command
}

/** A move that can be refused for want of dice is a free trial, and whether it needs any could tell a secret. */
function mayProbe(situation: Situation, ship: Ship, command: ParsedCommand): boolean {
  const { state, rules } = situation
  const isMove =
    command.type === 'fly' || command.type === 'pass' || rules.actions.get(command.type)?.wholeMove
  if (state.turn !== ship.id || !isMove) return false
  const steps =
    command.type === 'fly' ? follow(ship, tidyPath(command.path), allowanceOf(situation, ship)) : []
  return shipsOf(state).some(
    (other) =>
      other.side !== ship.side &&
      (isHiddenFrom(ship.side, other) || steps.some(({ position }) => sameHex(position, other.position))),
  )
}

function redactRefusal(before: State, side: string, result: Dispatched & { ok: false }): Dispatched {
  const { roll } = result.error
  if (!roll) return result
  // A trial run must not show what a move would find, so a seat learns only that the host has dice to enter.
  const needed = owns(before, side, roll.ship)
    ? { ...roll, modifiers: safeModifiers(BOOK, roll) }
    : { rule: ENGINE.unseen, count: 0, sides: 0, modifiers: [] }
  return frozenCopy({
    ok: false,
    error: { code: 'roll-needed', message: 'The host must send this command with its dice.', roll: needed },
  })
}
