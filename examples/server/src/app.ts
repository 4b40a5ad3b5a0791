import { type EventStore, isExpectedVersionConflictError } from '@event-driven-io/emmett'
import { AerobrakeError } from 'aerobrake'
import { serializeLog } from 'aerobrake/events'
import { type Context, Hono } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import { NoSuchSeat, tablesIn } from './tables.ts'

const MAX_BODY_BYTES = 1_000_000
const STATUS: Partial<Record<string, 400 | 403 | 409>> = { 'bad-command': 400, forbidden: 403, stale: 409 }

const tokenOf = (c: Context): string => c.req.header('authorization')?.replace(/^Bearer /i, '') ?? ''
const failure = (code: string, message: string) => ({ ok: false, error: { code, message } })

export function createApp(store: EventStore): Hono {
  const tables = tablesIn(store)
  const app = new Hono()
  const ENCOUNTER = '/encounters/:id{[0-9a-f-]+}'

  app.use(
    bodyLimit({
      maxSize: MAX_BODY_BYTES,
      onError: (c) => c.json(failure('too-large', `The limit is ${MAX_BODY_BYTES} bytes.`), 413),
    }),
  )

  app.post('/encounters', async (c) => c.json(await tables.open(await c.req.json()), 201))

  app.get(ENCOUNTER, async (c) => {
    const seat = await tables.seat(c.req.param('id'), tokenOf(c))
    return c.json({ state: seat.state, waitingOn: seat.waitingOn(), legalCommands: seat.legalCommands() })
  })

  app.get(`${ENCOUNTER}/log`, async (c) =>
    c.text(serializeLog((await tables.seat(c.req.param('id'), tokenOf(c))).log)),
  )

  app.post(`${ENCOUNTER}/commands`, async (c) => {
    const position = c.req.query('expectedPosition')
    if (position !== undefined && !/^\d+$/.test(position))
      return c.json(failure('bad-argument', 'expectedPosition: must be a whole number'), 400)
    const options = { expectedPosition: position === undefined ? undefined : Number(position) }
    const result = await tables.dispatch(c.req.param('id'), tokenOf(c), await c.req.json(), options)
    return c.json(result, result.ok ? 200 : (STATUS[result.error.code] ?? 422))
  })

  app.onError((error, c) => {
    if (error instanceof NoSuchSeat)
      return c.json(failure('not-found', 'No encounter here takes that token.'), 404)
    if (error instanceof SyntaxError)
      return c.json(failure('bad-json', `The body is not JSON: ${error.message}`), 400)
    if (error instanceof AerobrakeError && error.code === 'bad-scenario')
      return c.json(failure(error.code, error.message), 400)
    if (isExpectedVersionConflictError(error))
      return c.json(failure('busy', 'Other commands kept coming first. Send it again.'), 503)
    console.error(error)
    return c.json(
      failure('internal', 'The server failed. Read the log to see whether the command was stored.'),
      500,
    )
  })
  return app
}
