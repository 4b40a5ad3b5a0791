import { remembered } from '@aerobrake/events'
import type { HonoRequest } from 'hono'
import { NotFound, Unavailable } from '../tables/failures.ts'
import type { LiveTable } from '../tables/live-table.ts'
import type { Site, Visit } from './door.ts'
import { Feed, type FeedOptions } from './feed.ts'
import { Rejection, respond } from './replies.ts'

/** A reader that takes nothing for this many heartbeats is dropped. One whom an app signed in is asked again as often. */
const MOST_BEATS = 6
/** A reply with more entries than this is worth compressing. */
const MANY_ENTRIES = 8

const COMMENT = ':\n\n'

const utf8 = new TextEncoder()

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

/** Server-sent events, made only as the reader takes them. With `once`, they end when it has caught up. */
export function eventStream(
  site: Site,
  request: HonoRequest,
  visit: Visit,
  { once, ...options }: FeedOptions & { readonly once: boolean },
): Response {
  const { live } = visit
  const feed = new Feed(site, visit, options)
  const uncount = once ? undefined : count(site, visit)
  const { signal } = request.raw
  let caller = visit.caller()
  let output: ReadableStreamDefaultController<Uint8Array<ArrayBuffer>> | undefined
  let wake: (() => void) | undefined
  let hasChanged = true
  // The first comment makes every proxy and runtime send the headers.
  let isCommentDue = !once && !options.view
  let beatsUnread = 0
  let beats = 0

  function onChange(): void {
    hasChanged = true
    if (live.closed) end()
    wake?.()
  }

  function beat(): void {
    isCommentDue = true
    if (++beatsUnread > MOST_BEATS || (!caller.grant && !once && ++beats > MOST_BEATS)) end()
    wake?.()
  }

  function release(): void {
    if (!live.listeners.delete(onChange)) return
    output = undefined
    clearInterval(heartbeat)
    signal.removeEventListener('abort', end)
    uncount?.()
    wake?.()
  }

  function end(): void {
    output?.close()
    release()
  }

  function next(): string {
    const held = caller.holder?.crew?.length
    caller = visit.caller()
    if (held && !caller.holder?.crew?.length) throw new NotFound()
    const events = feed.next()
    hasChanged = feed.behind > 0
    return events
  }

  async function pull(): Promise<void> {
    try {
      while (output) {
        beatsUnread = 0
        // An entry shows only once it is stored, but a view could show notes that are not yet.
        const events = hasChanged ? (options.view ? await live.look(next) : next()) : ''
        const chunk = events || (isCommentDue ? COMMENT : '')
        isCommentDue = false
        if (chunk) output?.enqueue(utf8.encode(chunk))
        if (once && !hasChanged) end()
        if (chunk) return
        if (output && !hasChanged)
          await new Promise<void>((resolve) => {
            wake = resolve
          })
      }
    } catch (error) {
      if (!(error instanceof NotFound || error instanceof Unavailable)) site.report(error, live.id)
      end()
    }
  }

  const heartbeat =
    site.limits.heartbeatMs < Infinity ? setInterval(beat, site.limits.heartbeatMs) : undefined
  const start = (controller: typeof output) => {
    output = controller
  }
  const stream = new ReadableStream({ start, pull, cancel: release }, { highWaterMark: 0 })
  live.listeners.add(onChange)
  signal.addEventListener('abort', end)
  if (signal.aborted || live.closed) end()
  return respond(request, 'text/event-stream', stream, {
    extra: { 'x-accel-buffering': 'no' },
    isLarge: once && feed.behind > MANY_ENTRIES,
  })
}
