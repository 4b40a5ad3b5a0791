import {
  AerobrakeError,
  initialState,
  type Log,
  quote,
  requireLog,
  requireState,
  type State,
} from '@aerobrake/events'
import { BOOK } from '../book/book.ts'
import { type HouseRuleOptions, rulebookOf } from '../book/in-force.ts'
import { type ShipStatus, statusOf } from '../engine/play/status.ts'
import { redactor, seatHeader } from '../engine/seats/seat-log.ts'
import { knownSide } from '../engine/ships/fleet.ts'

/** A ship's speed, defences and system conditions as they stand now. */
export function shipStatus(state: State, id: string, { houseRules }: HouseRuleOptions = {}): ShipStatus {
  requireState(state)
  const ship = Object.hasOwn(state.ships, id) && state.ships[id]
  if (!ship) throw new AerobrakeError('bad-argument', `this state holds no ship ${quote(id)}`)
  return statusOf(rulebookOf(houseRules), ship)
}

/** Every side that has had a ship in a log, even in a part that was rewound. */
export function sidesIn({ header, entries }: Log): string[] {
  const sides = new Set(initialState(header).sides)
  for (const { events } of entries)
    for (const event of events) if (event.type === 'ship-added') sides.add(event.added.side)
  return [...sides]
}

/** The host's log as one side may see it. It folds to that side's state. */
export function seatLog(log: Log, side: string): Log {
  requireLog(log)
  const { header, entries } = log
  const start = initialState(header)
  return {
    header: seatHeader(BOOK, header, knownSide({ sides: sidesIn(log) }, side)),
    entries: entries.map(redactor({ state: start, rules: BOOK }, side)),
  }
}
