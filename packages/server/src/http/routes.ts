import { hashOf } from '@aerobrake/client'
import { crewRef } from '@aerobrake/core'
import { AerobrakeError, describeProblem, isRecord, quote, serializeLog } from '@aerobrake/events'
import { type Answer, everybodyIn, readRequest, refused } from '@aerobrake/table'
import { Hono, type HonoRequest } from 'hono'
import { getPath } from 'hono/utils/url'
import { answerOnce } from '../tables/answers.ts'
import type { Server } from '../tables/api.ts'
import type { Caller } from '../tables/caller.ts'
import { Busy, NotFound, Unavailable } from '../tables/failures.ts'
import { answerRequest, beginIfNobodyCan } from '../tables/seating.ts'
import { enter, type Site, type Visit } from './door.ts'
import { viewOf } from './feed.ts'
import { badArgument, flag, idempotencyKey, oneOf, readJson, tokenOf, wholeNumber } from './input.ts'
import { answer, json, Rejection, respond } from './replies.ts'
import { eventStream } from './stream.ts'

const TABLE = '/encounters/:id'
const OURS = /\/encounters(\/[^/]+(\/[a-z]+)?)?$/
const PLAYERS_TOKEN = /^[\w-]{22,200}$/
const SOON = { 'retry-after': '1' }

export function routes(site: Site, createTable: Server['createTable']): Hono {
  const app = new Hono({ getPath: (request) => OURS.exec(getPath(request))?.[0] ?? '/' })
  const { bodyBytes } = site.limits

  /** Answers from the table as it stands in the store. */
  async function read(request: HonoRequest, id: string, reply: (visit: Visit) => Response) {
    const visit = await enter(site, request, id)
    await visit.live.refresh()
    return visit.live.look(() => reply(visit))
  }

  async function change(
    request: HonoRequest,
    { live, caller }: Visit,
    body: string,
    work: (caller: Caller, request?: string) => Promise<Answer>,
  ) {
    const key = idempotencyKey(request)
    const keyed = key === undefined ? undefined : { key, body }
    const reply = await live.change(() => answerOnce(live, caller(), keyed, (name) => work(caller(), name)))
    return answer(request, reply)
  }

  app.post('/encounters', async ({ req }) => {
    if (!site.ownerKey || hashOf(tokenOf(req)) !== hashOf(site.ownerKey))
      throw new Rejection('unauthorized', "Making a table needs the server owner's key.", {
        'www-authenticate': 'Bearer',
      })
    const options = {
      autopilot: req.queries('autopilot')?.flatMap((sides) => sides.split(',')),
      autoAdvance: flag(req, 'autoAdvance'),
      dice: oneOf(req, 'dice', ['seeded', 'table']),
    }
    const { text } = await readJson(req, bodyBytes)
    return json(req, await createTable(JSON.parse(text), options), 201)
  })

  app.get(TABLE, ({ req }) =>
    read(req, req.param('id'), ({ live, caller }) => {
      const { holder } = caller()
      if (holder && holder.crew?.length !== 0) beginIfNobodyCan(live)
      const seat = live.table.seat(holder)
      const table = viewOf(site, live, caller())
      return json(req, {
        state: seat.state,
        waitingOn: seat.waitingOn(),
        legalCommands: seat.legalCommands(),
        table,
      })
    }),
  )

  app.get(`${TABLE}/log`, ({ req }) =>
    read(req, req.param('id'), ({ live, caller }) =>
      respond(req, 'text/plain; charset=UTF-8', serializeLog(live.table.seat(caller().holder).log)),
    ),
  )

  app.get(`${TABLE}/actions`, ({ req }) =>
    read(req, req.param('id'), ({ live, caller }) => {
      const { ship, crew } = req.query()
      if (!ship || !crew) throw badArgument('ship and crew: say whose actions to list')
      const { holder } = caller()
      if (
        !everybodyIn(live.table.seat(holder).state).some((each) => each.ship === ship && each.crew === crew)
      )
        throw badArgument(`There is no character ${quote(crewRef({ ship, crew }))} here.`)
      const actions = live.table.actions(holder, { ship, crew })
      return json(req, { ok: true, position: live.table.encounter.state.entries, actions })
    }),
  )

  app.get(`${TABLE}/entries`, ({ req }) =>
    read(req, req.param('id'), (visit) =>
      eventStream(site, req, visit, {
        after: wholeNumber('Last-Event-ID', req.header('last-event-id') || undefined),
        digest: req.header('log-digest'),
        view: oneOf(req, 'view', ['table', 'seat']),
        // Nobody reads or cancels the body of a reply to HEAD.
        once: flag(req, 'once') || req.method === 'HEAD',
      }),
    ),
  )

  app.post(`${TABLE}/commands`, async ({ req }) => {
    const visit = await enter(site, req, req.param('id'))
    const expectedPosition = wholeNumber('expectedPosition', req.query('expectedPosition'))
    const seen = wholeNumber('seen', req.query('seen'))
    const { text, value } = await readJson(req, bodyBytes)
    const { table } = visit.live
    return change(req, visit, `command ${text}`, async ({ holder }, request) => {
      const { entries } = table.encounter.state
      if (seen !== undefined && seen > entries)
        return refused('stale', `The command was meant for entry ${seen}, but the log is at ${entries}.`)

      return table.send(holder, value, { expectedPosition, seen, request })
    })
  })

  app.post(`${TABLE}/requests`, async ({ req }) => {
    const visit = await enter(site, req, req.param('id'))
    const { text, value } = await readJson(req, bodyBytes)
    const { token, ...rest } = isRecord(value) ? value : { token: undefined }
    const reading = readRequest(token === undefined ? value : rest)
    if (!reading.ok) throw badArgument(reading.problems.map(describeProblem).join('\n'))
    if (token !== undefined && (typeof token !== 'string' || !PLAYERS_TOKEN.test(token)))
      throw badArgument('token: must be 22 to 200 letters, digits, - or _')
    return change(req, visit, `request ${text}`, (caller) =>
      answerRequest(visit.live, caller, reading.value, token),
    )
  })

  app.notFound(({ req }) => answer(req, refused('not-found', 'There is no such route.')))

  app.onError((error, { req }) => {
    const refuse = (code: string, message: string, headers = {}) =>
      answer(req, refused(code, message), headers)
    const FAILED = 'The server failed. Read the log to see whether the command was stored.'
    if (error instanceof Rejection) return refuse(error.code, error.message, error.headers)
    if (error instanceof NotFound) return refuse('not-found', 'No encounter here takes that token.')
    if (error instanceof Busy) return refuse('busy', 'Other commands kept coming first. Send it again.', SOON)
    if (error instanceof Unavailable) return refuse('internal', FAILED, SOON)
    const id = req.param('id')
    // At a table, such an error is a rule's, and its words could hold a secret.
    if (id === undefined && error instanceof AerobrakeError && /^bad-(argument|scenario)$/.test(error.code))
      return refuse(error.code, error.message)
    site.report(error, id)
    return refuse('internal', FAILED)
  })
  return app
}
