import type { HonoRequest } from 'hono'
import type { Site, Visit } from './door.ts'
import { Feed, type FeedOptions } from './feed.ts'
import { respond } from './replies.ts'
import { COMMENT, Subscription } from './subscription.ts'

/** A reply with more entries than this is worth compressing. */
const MANY_ENTRIES = 8

const utf8 = new TextEncoder()

/** Server-sent events, made only as the reader takes them. With `once`, they end when it has caught up. */
export function eventStream(
  site: Site,
  request: HonoRequest,
  visit: Visit,
  { once, ...options }: FeedOptions & { readonly once: boolean },
): Response {
  const feed = new Feed(site, visit, options)
  const subscription = new Subscription(site, visit, feed, once)
  const { signal } = request.raw
  const end = () => subscription.end()
  let isCancelled = false
  signal.addEventListener('abort', end)
  if (signal.aborted) end()
  // A first comment makes every proxy and runtime send the headers.
  if (!once && !options.view) subscription.say(COMMENT)

  const stream = new ReadableStream<Uint8Array<ArrayBuffer>>(
    {
      start: (output) =>
        subscription.open({
          write(text) {
            output.enqueue(utf8.encode(text))
            return false
          },
          close() {
            signal.removeEventListener('abort', end)
            if (!isCancelled) output.close()
          },
        }),
      // `enqueue` may call this before `write` has returned.
      pull: () => queueMicrotask(() => subscription.resume()),
      cancel() {
        isCancelled = true
        end()
      },
    },
    { highWaterMark: 0 },
  )
  return respond(request, 'text/event-stream', stream, {
    extra: { 'x-accel-buffering': 'no' },
    isLarge: once && feed.behind > MANY_ENTRIES,
  })
}
