import {
  type Entry,
  evolveAll,
  foldLog,
  frozenCopy,
  type Header,
  type Log,
  parseEntry,
  parseLog,
  type State,
  sameJson,
} from '@aerobrake/events'
import { type ChangesEvent, digestAfter, type ViewEvent } from '../wire/wire.ts'

/** The data of a stream's events, up to and with a `view` or its `changes`. */
export interface Batch {
  readonly header: string | undefined
  readonly entries: readonly string[]
  readonly view: string
  readonly isChanges: boolean
}

/** What a client holds of its table, all of one moment. */
export interface Replica {
  readonly log: Log
  readonly state: State
  readonly view: ViewEvent
  readonly digest: string
}

/** What a batch brought. */
export interface Arrival {
  /** The log starts here. After the first, it means that the server's log is shorter than the one held, or differs from it. */
  readonly header: Header | undefined
  readonly entries: readonly Entry[]
  readonly replica: Replica
}

/** Throws if the batch is not part of a log. */
export function arrivalOf(held: Replica | undefined, batch: Batch): Arrival {
  const start = batch.header === undefined && held ? held : startOf(batch.header ?? '')
  const entries = batch.entries.map((json) => frozenCopy(parseEntry(json)))
  const events = entries.flatMap((entry) => entry.events)
  const log =
    entries.length > 0
      ? Object.freeze({ ...start.log, entries: Object.freeze([...start.log.entries, ...entries]) })
      : start.log
  const isFresh = start !== held
  const view: ViewEvent =
    batch.isChanges && held ? withChanges(held.view, JSON.parse(batch.view)) : JSON.parse(batch.view)
  const isSameView = !isFresh && entries.length === 0 && sameJson(view, held.view)
  const replica = isSameView
    ? held
    : {
        log,
        state: isFresh ? foldLog(log) : evolveAll(held.state, events),
        view: frozenCopy(view),
        digest: batch.entries.reduce(digestAfter, start.digest),
      }
  return { header: isFresh ? log.header : undefined, entries, replica }
}

function withChanges(view: ViewEvent, { table, seat }: ChangesEvent): ViewEvent {
  const parts = Object.entries(table).map(([name, part]) => [name, part ?? undefined] as const)
  return { ...view, table: { ...view.table, ...Object.fromEntries(parts) }, seat }
}

const startOf = (header: string): Pick<Replica, 'log' | 'digest'> => ({
  log: frozenCopy(parseLog(header)),
  digest: digestAfter('', header),
})
