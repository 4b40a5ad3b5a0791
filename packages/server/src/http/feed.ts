import { digestAfter, type ViewEvent } from '@aerobrake/client'
import type { Seat } from '@aerobrake/core'
import { type Entry, isRecord, type Log, remembered } from '@aerobrake/events'
import type { TableView } from '@aerobrake/table'
import type { Caller } from '../tables/caller.ts'
import type { LiveTable } from '../tables/live-table.ts'
import { seatingOf } from '../tables/seating.ts'
import type { Site, Visit } from './door.ts'
import { Rejection } from './replies.ts'

const CHUNK_LENGTH = 32_000
const EVENTS_KEPT = 16

/** Where a reader stands, and what it wants besides entries. */
export interface FeedOptions {
  /** The number of the last entry that it holds. */
  readonly after?: number
  /** Of the log that it holds. */
  readonly digest?: string
  readonly view?: 'table' | 'seat'
}

/** What all the readers of one side, or of the host's log, share. */
interface Shared {
  /** The latest to be sent. */
  readonly events: Map<Entry, string>
  /** By the count of entries. */
  readonly digests: string[]
}

const shared = new WeakMap<Seat, Shared>()

export const viewOf = (site: Site, live: LiveTable, caller: Caller): TableView => ({
  ...live.table.view(caller.holder),
  seating: seatingOf(live, caller, site.page()),
})

const texts = new WeakMap<object, string>()

/** A view as JSON. Most of its parts are the same from one entry to the next, or for every reader of a side. */
function byParts(view: TableView): string {
  let fields = ''
  for (const [name, part] of Object.entries(view)) {
    if (part === undefined) continue
    const write = () => JSON.stringify(part)
    fields += `,"${name}":${isRecord(part) ? remembered(texts, part, write) : write()}`
  }
  return `{${fields.slice(1)}}`
}

/** One reader's place in a seat's log. It holds nothing that the reader has yet to take. */
export class Feed {
  readonly #site: Site
  readonly #visit: Visit
  readonly #view: FeedOptions['view']
  readonly #side: Seat
  readonly #shared: Shared
  /** The count of entries sent. */
  #place: number
  #needsHeader = false
  #lastView = ''

  constructor(site: Site, visit: Visit, { after, digest, view }: FeedOptions) {
    const { holder } = visit.caller()
    this.#site = site
    this.#visit = visit
    this.#view = view
    this.#side = visit.live.table.seat(holder && { side: holder.side })
    this.#shared = remembered(shared, this.#side, () => ({ events: new Map(), digests: [] }))

    const { log, state } = this.#side
    const first = state.entries - log.entries.length
    this.#place = Math.max(0, (after ?? first) - first)
    const isAhead = this.#place > log.entries.length
    if (view) {
      // A reader that holds some other log is sent this one whole.
      this.#needsHeader =
        after === undefined || isAhead || (digest !== undefined && digest !== this.#digestOf(log))
      if (this.#needsHeader) this.#place = 0
    } else if (isAhead) throw new Rejection('stale', `Last-Event-ID: the log is only at ${state.entries}.`)
  }

  /** The count of entries still to send. */
  get behind(): number {
    return this.#side.log.entries.length - this.#place
  }

  /** The next events, which are empty if the reader has them all. With a view, only between the table's changes. */
  next(): string {
    const { header, entries } = this.#side.log
    let events = this.#needsHeader ? `event: header\ndata: ${JSON.stringify(header)}\n\n` : ''
    this.#needsHeader = false
    for (
      let entry = entries[this.#place];
      entry && events.length < CHUNK_LENGTH;
      entry = entries[++this.#place]
    )
      events += this.#eventOf(entry)
    if (this.#view && this.#place === entries.length) {
      const { table, ...rest } = this.#viewEvent()
      const view = `{"table":${byParts(table)},${JSON.stringify(rest).slice(1)}`
      // A view that has not changed would tell one side that the other had done something.
      if (events || view !== this.#lastView) events += `event: view\ndata: ${view}\n\n`
      this.#lastView = view
    }
    return events
  }

  #eventOf(entry: Entry): string {
    const { events } = this.#shared
    const event = remembered(events, entry, () => `id: ${entry.n}\ndata: ${JSON.stringify(entry)}\n\n`)
    for (const oldest of events.keys()) {
      if (events.size <= EVENTS_KEPT) break
      events.delete(oldest)
    }
    return event
  }

  #viewEvent(): ViewEvent {
    const { live } = this.#visit
    const caller = this.#visit.caller()
    const seat = this.#view === 'seat' && live.table.seat(caller.holder)
    return {
      table: viewOf(this.#site, live, caller),
      ...(seat && {
        seat: { legalCommands: seat.legalCommands(), waitingOn: seat.waitingOn(), crew: seat.crew },
      }),
      ...(caller.grant?.kind === 'join' && { isJoinLink: true }),
      heartbeatMs: this.#site.limits.heartbeatMs,
    }
  }

  #digestOf({ header, entries }: Log): string | undefined {
    const { digests } = this.#shared
    while (digests.length <= this.#place)
      digests.push(digestAfter(digests.at(-1) ?? '', JSON.stringify(entries[digests.length - 1] ?? header)))
    return digests[this.#place]
  }
}
