import { remembered } from '@aerobrake/events'
import type { Sink } from '../tables/api.ts'
import type { Caller } from '../tables/caller.ts'
import { NotFound, Unavailable } from '../tables/failures.ts'
import type { LiveTable } from '../tables/live-table.ts'
import type { Site, Visit } from './door.ts'
import type { Feed } from './feed.ts'
import { Rejection } from './replies.ts'

/** A reader that takes nothing for this many heartbeats is dropped. One whom an app signed in is asked again as often. */
const MOST_BEATS = 6

export const COMMENT = ':\n\n'

const openStreams = new WeakMap<LiveTable, Map<string, number>>()

/** Counts a stream against its token, and gives the function that ends that. */
function count({ limits }: Site, { live, caller }: Visit): () => void {
  const counts = remembered(openStreams, live, () => new Map<string, number>())
  const { name } = caller()
  const add = (change: number) => void counts.set(name, (counts.get(name) ?? 0) + change)
  if ((counts.get(name) ?? 0) >= limits.streams)
    throw new Rejection('too-many-streams', `A token may have ${limits.streams} streams open.`, {
      'retry-after': '5',
    })
  add(1)
  return () => add(-1)
}

/** Writes a feed to a sink as the table changes, and no faster than the sink takes it. */
export class Subscription {
  readonly #site: Site
  readonly #visit: Visit
  readonly #feed: Feed
  readonly #once: boolean
  readonly #uncount: (() => void) | undefined
  readonly #heartbeat: ReturnType<typeof setInterval> | undefined
  #sink: Sink | undefined
  #caller: Caller
  #isEnded = false
  #isReady = false
  #isHeld = false
  #hasChanged = true
  /** Follows the events that are due. */
  #postscript = ''
  #beatsUnread = 0
  #beats = 0

  /** With `once`, it ends when the reader has caught up. Throws if the token has too many streams. */
  constructor(site: Site, visit: Visit, feed: Feed, once = false) {
    const { heartbeatMs } = site.limits
    this.#site = site
    this.#visit = visit
    this.#feed = feed
    this.#once = once
    this.#caller = visit.caller()
    this.#uncount = once ? undefined : count(site, visit)
    this.#heartbeat = heartbeatMs < Infinity ? setInterval(() => this.#beat(), heartbeatMs) : undefined
    visit.live.listeners.add(this.#onChange)
    if (visit.live.closed) this.end()
  }

  /** False once it has ended, and from `hold` until what was said has been written. */
  get mayHold(): boolean {
    return !this.#isEnded && !this.#isHeld && !this.#postscript
  }

  /** Nothing is written until `resume`. */
  open(sink: Sink): void {
    this.#sink = sink
    if (this.#isEnded) sink.close()
  }

  /** The sink is ready for more. */
  resume(): void {
    this.#isReady = true
    this.#beatsUnread = 0
    this.#pushSoon()
  }

  /** Holds events back until `say`, so that one write carries both. */
  hold(): void {
    this.#isHeld = true
  }

  /** Writes a text once the reader has all that has happened. */
  say(text: string): void {
    this.#isHeld = false
    this.#postscript += text
    this.#pushSoon()
  }

  end(): void {
    if (this.#isEnded) return
    this.#isEnded = true
    this.#visit.live.listeners.delete(this.#onChange)
    clearInterval(this.#heartbeat)
    this.#uncount?.()
    this.#sink?.close()
  }

  readonly #onChange = (): void => {
    this.#hasChanged = true
    if (this.#visit.live.closed) this.end()
    else this.#pushSoon()
  }

  #beat(): void {
    const isStuck = !this.#isReady && ++this.#beatsUnread > MOST_BEATS
    if (isStuck || (!this.#caller.grant && !this.#once && ++this.#beats > MOST_BEATS)) this.end()
    else if (this.#isReady) this.#write(COMMENT)
  }

  /** In the middle of a change, a view could show notes that are not yet stored. */
  #pushSoon(): void {
    const { live } = this.#visit
    if (!this.#hasChanged || live.isAtRest) this.#push()
    else live.look(() => this.#push()).catch(() => this.end())
  }

  #push(): void {
    try {
      while (this.#isReady && !this.#isHeld && !this.#isEnded && (this.#hasChanged || this.#postscript)) {
        let text = this.#hasChanged ? this.#next() : ''
        if (!this.#hasChanged) {
          text += this.#postscript
          this.#postscript = ''
        }
        if (text) this.#write(text)
      }
      if (this.#once && !this.#hasChanged) this.end()
    } catch (error) {
      if (!(error instanceof NotFound || error instanceof Unavailable))
        this.#site.report(error, this.#visit.live.id)
      this.end()
    }
  }

  #next(): string {
    const held = this.#caller.holder?.crew?.length
    this.#caller = this.#visit.caller()
    if (held && !this.#caller.holder?.crew?.length) throw new NotFound()
    const events = this.#feed.next(this.#caller)
    this.#hasChanged = this.#feed.behind > 0
    return events
  }

  #write(text: string): void {
    this.#isReady = this.#sink?.write(text) ?? false
  }
}
