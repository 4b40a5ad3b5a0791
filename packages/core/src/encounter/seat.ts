import {
  type Entry,
  frozenCopy,
  type Header,
  initialState,
  type Log,
  type ParsedCommand,
  type Ship,
  type State,
  sameHex,
} from '@aerobrake/events'
import { BOOK } from '../book/book.ts'
import { actionsOf } from '../commands/actions.ts'
import { legalCommands } from '../commands/legal-commands.ts'
import { type Holder, isAmong, permit } from '../commands/permit.ts'
import { waitingOn } from '../commands/waiting.ts'
import { allowanceOf } from '../engine/move/helm.ts'
import { follow, tidyPath } from '../engine/move/path.ts'
import { isRefusal, type Refusal, refusal } from '../engine/refusal.ts'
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

/** Makes the seats of one side, which share its view. With no `crew`, a seat commands the whole side. */
export function seatsOf(
  journal: Journal,
  sending: Sending,
  side: string,
): (crew?: readonly string[]) => Seat {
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

  const seatOf = (crew?: readonly string[]): Seat => ({
    ...(crew && { crew }),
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
          : asSeat(journal, { side, crew }, command),
      show(result) {
        if (!result.ok) return redactRefusal(journal.state, side, result)
        const entry = entries().findLast(({ n }) => n === result.entry.n)
        if (!entry) throw new Error('The entry is not in the log.')
        return { ok: true, events: entry.events, entry }
      },
    }),
    legalCommands: (filter) =>
      legalCommands(situation(), filter ?? {}, side).filter(
        ({ command }) => !crew || !isRefusal(permit(situation(), { side, crew }, command)),
      ),
    actions: (who) => actionsOf(situation(), who, { side, crew }),
    waitingOn: () => waitingOn(situation(), side).filter((member) => !crew || isAmong(crew, member)),
    subscribe: journal.seatListeners.subscribe,
  })
  const whole = seatOf()
  return (crew) => (crew ? seatOf(crew) : whole)
}

function asSeat(situation: Situation, holder: Holder, command: ParsedCommand): ParsedCommand | Refusal {
  const { state } = situation
  const permitted = permit(situation, holder, command)
  if (isRefusal(permitted) || state.dice.mode !== 'table') return permitted
  const ship = state.turn === null ? undefined : state.ships[state.turn]
  return ship && 'ship' in command && command.ship === ship.id && mayProbe(situation, ship, command)
    ? refusal('forbidden', 'With table dice, the host must send this move.')
    : permitted
}

/** A move that can be refused for want of dice is a free trial, and whether it needs any could tell a secret. */
function mayProbe(situation: Situation, ship: Ship, command: ParsedCommand): boolean {
  const { state, rules } = situation
  const isMove =
    command.type === 'fly' || command.type === 'pass' || rules.actions.get(command.type)?.wholeMove
  if (!isMove) return false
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
