import type { Reply } from '@aerobrake/client'
import type { HonoRequest } from 'hono'
import { Busy, NotFound, type Report, Unavailable } from '../tables/failures.ts'

/** Any other refusal is 422. */
const STATUS: Partial<Record<string, number>> = {
  'bad-argument': 400,
  'bad-command': 400,
  'bad-json': 400,
  'bad-scenario': 400,
  unauthorized: 401,
  forbidden: 403,
  'not-found': 404,
  stale: 409,
  taken: 409,
  'too-large': 413,
  'bad-content-type': 415,
  'too-fast': 429,
  'too-many-streams': 429,
  internal: 500,
  busy: 503,
}

/** Below this many characters, compressing takes longer than it saves. */
const LARGE = 16_000

const HEADERS = {
  'cache-control': 'no-store',
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
}

type Extra = Readonly<Record<string, string>>

/** A request that is turned away before it reaches the game. */
export class Rejection extends Error {
  readonly code: string
  readonly headers: Extra

  constructor(code: string, message: string, headers: Extra = {}) {
    super(message)
    this.code = code
    this.headers = headers
  }
}

const SOON = { 'retry-after': '1' }
const FAILED = 'The server failed. Read the log to see whether the command was stored.'

/** What a sender is told of an error. One that nobody foresaw is reported, and not quoted. */
export function rejectionFor(error: unknown, report: Report, table: string | undefined): Rejection {
  if (error instanceof Rejection) return error
  if (error instanceof NotFound) return new Rejection('not-found', 'No encounter here takes that token.')
  if (error instanceof Busy)
    return new Rejection('busy', 'Other commands kept coming first. Send it again.', SOON)
  if (error instanceof Unavailable) return new Rejection('internal', FAILED, SOON)
  report(error, table)
  return new Rejection('internal', FAILED)
}

/** A body that is text is compressed if it is large, and a stream if `isLarge`. */
export function respond(
  request: HonoRequest,
  type: string,
  body: string | ReadableStream<Uint8Array<ArrayBuffer>>,
  { status = 200, extra = {}, isLarge = typeof body === 'string' && body.length > LARGE } = {},
): Response {
  const headers = { ...HEADERS, 'content-type': type, ...extra }
  if (!isLarge || !/\bgzip\b(?!;\s*q=0(\.0*)?(,|$))/.test(request.header('accept-encoding') ?? ''))
    return new Response(body, { status, headers })
  const stream = typeof body === 'string' ? new Blob([body]).stream() : body
  return new Response(stream.pipeThrough(new CompressionStream('gzip')), {
    status,
    headers: { ...headers, 'content-encoding': 'gzip', vary: 'accept-encoding' },
  })
}

export const json = (request: HonoRequest, value: unknown, status = 200, extra: Extra = {}): Response =>
  respond(request, 'application/json', JSON.stringify(value), { status, extra })

export function answer(request: HonoRequest, reply: Reply, extra?: Extra): Response {
  const status = reply.ok ? (reply.declared ? 202 : 200) : (STATUS[reply.error.code] ?? 422)
  return json(request, reply, status, extra)
}

export const refusal = (request: HonoRequest, { code, message, headers }: Rejection): Response =>
  answer(request, { ok: false, error: { code, message } }, headers)
