import { digestAfter } from '@aerobrake/client'
import type { Seat } from '@aerobrake/core'
import { type Entry, type Log, remembered } from '@aerobrake/events'
import type { Caller } from '../tables/caller.ts'
import type { LiveTable } from '../tables/live-table.ts'
import type { Site, Visit } from './door.ts'
import { Rejection } from './replies.ts'
import { type Parts, ViewWriter } from './views.ts'

const CHUNK_LENGTH = 32_000
const EVENTS_KEPT = 16

/** Where a reader stands, and what it wants besides entries. */
export interface FeedOptions {
  /** The number of the last entry that it holds. */
  readonly after?: number
  /** Of the log that it holds. */
  readonly digest?: string
  readonly view?: 'table' | 'seat'
  /** After the first view, it is sent only what changes. */
  readonly isBrief?: boolean
}

/** What all the readers of one side, or of the host's log, share. */
interface Shared {
  /** The latest to be sent. */
  readonly events: Map<Entry, string>
  /** By the count of entries. */
  readonly digests: string[]
  readonly parts: Parts
}

const shared = new WeakMap<Seat, Shared>()

/** One reader's place in a seat's log. It holds nothing that the reader has yet to take. */
export class Feed {
  readonly #live: LiveTable
  readonly #views: ViewWriter | undefined
  readonly #side: Seat
  readonly #shared: Shared
  /** The count of entries sent. */
  #place: number
  #needsHeader = false

  constructor(site: Site, visit: Visit, { after, digest, view, isBrief }: FeedOptions) {
    const { holder } = visit.caller()
    this.#live = visit.live
    this.#side = visit.live.table.seat(holder && { side: holder.side })
    this.#shared = remembered(shared, this.#side, () => ({
      events: new Map(),
      digests: [],
      parts: new Map(),
    }))
    this.#views = view && new ViewWriter(site, visit.live, this.#shared.parts, { view, isBrief })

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
  next(caller: Caller): string {
    const { header, entries } = this.#side.log
    let events = this.#needsHeader ? `event: header\ndata: ${JSON.stringify(header)}\n\n` : ''
    this.#needsHeader = false
    for (
      let entry = entries[this.#place];
      entry && events.length < CHUNK_LENGTH;
      entry = entries[++this.#place]
    )
      events += this.#eventOf(entry)
    return this.#views && this.#place === entries.length
      ? events + this.#views.next(caller, events !== '')
      : events
  }

  #eventOf(entry: Entry): string {
    const { events } = this.#shared
    const event = remembered(events, entry, () => `id: ${entry.n}\ndata: ${this.#live.lineOf(entry)}\n`)
    for (const oldest of events.keys()) {
      if (events.size <= EVENTS_KEPT) break
      events.delete(oldest)
    }
    return event
  }

  #digestOf({ header, entries }: Log): string | undefined {
    const { digests } = this.#shared
    while (digests.length <= this.#place)
      digests.push(digestAfter(digests.at(-1) ?? '', JSON.stringify(entries[digests.length - 1] ?? header)))
    return digests[this.#place]
  }
}
