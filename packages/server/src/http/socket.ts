import { type Post, postSchema, type ReplyEvent } from '@aerobrake/client'
import { HonoRequest } from 'hono/request'
import type { Channel } from '../tables/api.ts'
import { enter, type Site, type Visit } from './door.ts'
import { Feed } from './feed.ts'
import { oneOf, tooLarge, wholeNumber } from './input.ts'
import { answerPost } from './posts.ts'
import { spend } from './rate.ts'
import { Rejection, refusal, rejectionFor } from './replies.ts'
import { Subscription } from './subscription.ts'

const SOCKET = /\/encounters\/([^/]+)\/socket$/
/** Room for a post's other fields. */
const ENVELOPE_BYTES = 1000
/** UTF-8 takes no more than this for each unit of a string's length. */
const MOST_BYTES_EACH = 3

/** Browsers let any site open a WebSocket, where they would stop its `fetch`. */
function isOwnPage(site: Site, request: HonoRequest): boolean {
  const origin = request.header('origin')
  const hostOf = (url: string) => (URL.canParse(url) ? new URL(url).host : undefined)
  if (origin === undefined) return true
  const host = hostOf(origin)
  return host !== undefined && [request.url, site.page()].map(hostOf).includes(host)
}

/** Lets a WebSocket's opening request in, or answers why not. Gives undefined for any other address. */
export async function upgrade(site: Site, raw: Request): Promise<Channel | Response | undefined> {
  const id = SOCKET.exec(new URL(raw.url).pathname)?.[1]
  if (id === undefined) return undefined
  const request = new HonoRequest(raw)
  try {
    // An app that signs people in is asked about each command, which a socket would get around.
    if (site.identify || !isOwnPage(site, request))
      throw new Rejection('forbidden', 'A socket needs a token, and a page from this server.')
    const visit = await enter(site, request, id)
    const options = {
      after: wholeNumber('after', request.query('after')),
      digest: request.query('digest'),
      view: oneOf(request, 'view', ['table', 'seat']),
      isBrief: true,
    }
    await visit.live.refresh()
    return await visit.live.look(() => channel(site, visit, new Feed(site, visit, options)))
  } catch (error) {
    return refusal(request, rejectionFor(error, site.report, id))
  }
}

function postIn(message: string): Post | undefined {
  try {
    return postSchema.parse(JSON.parse(message))
  } catch {
    return undefined
  }
}

async function replyTo(site: Site, visit: Visit, post: Post): Promise<ReplyEvent> {
  const { bodyBytes } = site.limits
  const { body } = post
  try {
    spend(visit.live, visit.caller(), 'POST', site.limits)
    if (body.length * MOST_BYTES_EACH > bodyBytes && new Blob([body]).size > bodyBytes)
      throw tooLarge(bodyBytes)
    const reply = await answerPost(visit, post)
    return reply.ok ? { ok: true, position: reply.position, declared: reply.declared } : reply
  } catch (error) {
    const { code, message, headers } = rejectionFor(error, site.report, visit.live.id)
    return { ok: false, error: { code, message }, retryAfter: Number(headers['retry-after']) || undefined }
  }
}

function channel(site: Site, visit: Visit, feed: Feed): Channel {
  const subscription = new Subscription(site, visit, feed)
  return {
    // Quoting a body as a JSON string doubles it at most.
    maxBytes: 2 * site.limits.bodyBytes + ENVELOPE_BYTES,
    open(sink) {
      subscription.open(sink)
      subscription.resume()
    },
    receive(message) {
      // One post at a time, so that neither posts nor replies can pile up.
      const post = subscription.mayHold ? postIn(message) : undefined
      if (!post) return subscription.end()
      subscription.hold()
      void replyTo(site, visit, post).then((reply) =>
        subscription.say(`event: reply\ndata: ${JSON.stringify(reply)}\n\n`),
      )
    },
    drain: () => subscription.resume(),
    close: () => subscription.end(),
  }
}
