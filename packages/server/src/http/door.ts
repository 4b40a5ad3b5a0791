import { hashOf } from '@aerobrake/client'
import type { HonoRequest } from 'hono'
import { TABLE_ID } from '../stores/store.ts'
import { readGrants } from '../tables/access.ts'
import type { Limits, ServerOptions } from '../tables/api.ts'
import type { Caller } from '../tables/caller.ts'
import { NotFound, type Report, Unavailable } from '../tables/failures.ts'
import type { LiveTable } from '../tables/live-table.ts'
import type { OpenTables } from '../tables/open-tables.ts'
import { tokenOf } from './input.ts'
import { spend } from './rate.ts'
import { Rejection } from './replies.ts'

/** A server's options with their defaults, and its tables. */
export interface Site extends Pick<ServerOptions, 'store' | 'ownerKey' | 'identify'> {
  readonly tables: OpenTables
  readonly limits: Limits
  readonly report: Report
  /** The page that links open. */
  page(): string
}

/** A request that has been let in to a table. */
export interface Visit {
  readonly live: LiveTable
  /** Who it is now. Throws `NotFound` if its token has since been revoked. */
  caller(): Caller
}

export async function enter(site: Site, request: HonoRequest, id: string): Promise<Visit> {
  if (!TABLE_ID.test(id)) throw new NotFound()
  const visit = await (site.identify ? byIdentity : byToken)(site, request, id)
  spend(visit.live, visit.caller(), request.method, site.limits)
  return visit
}

async function byToken(site: Site, request: HonoRequest, id: string): Promise<Visit> {
  const hash = hashOf(tokenOf(request))
  // A stranger's request neither opens a table nor keeps one open.
  if (!site.tables.peek(id)?.grant(hash)) {
    const record = await site.store.access(id).catch((cause) => {
      site.report(cause, id)
      throw new Unavailable('The store failed.', { cause })
    })
    if (!record?.includes(hash) || !readGrants(record).some((each) => each.hash === hash))
      throw new NotFound()
  }
  const live = await open(site, id)
  if (!live.grant(hash)) await live.refresh()
  return {
    live,
    caller() {
      const caller = live.caller(hash)
      if (!caller) throw new NotFound()
      return caller
    },
  }
}

async function byIdentity(site: Site, request: HonoRequest, id: string): Promise<Visit> {
  // Another site can make a browser post a form with its cookies, but not JSON.
  if (request.method === 'POST' && !/^application\/json\s*(;|$)/i.test(request.header('content-type') ?? ''))
    throw new Rejection('bad-content-type', 'Content-Type: must be application/json')
  const identity = await site.identify?.(request.raw, id)
  if (!identity) throw new NotFound()
  const { user, seat } = identity
  // A slip in an app must not make somebody the GM.
  if (typeof user !== 'string' || (seat !== 'host' && typeof seat?.side !== 'string'))
    throw new TypeError("identify: expected { user, seat }, where seat is 'host' or { side, crew }")
  const caller = { name: hashOf(JSON.stringify([user])), holder: seat === 'host' ? undefined : seat }
  return { live: await open(site, id), caller: () => caller }
}

const open = ({ tables, report }: Site, id: string): Promise<LiveTable> =>
  tables.get(id).catch((error) => {
    if (error instanceof Unavailable && error.cause) report(error.cause, id)
    throw error
  })
