import { createEncounter, knownSide, randomSeed, rulesNamed } from '@aerobrake/core'
import { AerobrakeError, checkOptions, quote, type State, serializeLog } from '@aerobrake/events'
import { type HostOptions, type Notes, newNotes } from '@aerobrake/table'
import * as z from 'zod/mini'
import { routes } from './http/routes.ts'
import { upgrade } from './http/socket.ts'
import { ACCESS, TABLE_ID } from './stores/store.ts'
import { keysOf, writeGrants } from './tables/access.ts'
import type { Limits, Server, ServerOptions } from './tables/api.ts'
import { NotFound, printFailure, Unavailable } from './tables/failures.ts'
import { NOTES } from './tables/live-table.ts'
import { OpenTables } from './tables/open-tables.ts'
import { newPace } from './tables/pace.ts'

const LIMITS: Limits = {
  bodyBytes: 1_000_000,
  burst: 400,
  perSecond: 10,
  streams: 16,
  idleMs: 300_000,
  idleTables: 50,
  heartbeatMs: 10_000,
}

const callable = z.custom((value) => typeof value === 'function', 'must be a function')
const limit = z.optional(z.custom((value) => typeof value === 'number' && value > 0, 'must be above 0'))

const serverOptions = z.strictObject({
  store: z.looseObject({ create: callable, access: callable, open: callable }),
  ownerKey: z.optional(z.string()),
  houseRules: z.optional(z.unknown()),
  publicUrl: z.optional(z.union([z.string(), callable])),
  identify: z.optional(callable),
  limits: z.optional(z.strictObject(Object.fromEntries(Object.keys(LIMITS).map((name) => [name, limit])))),
  onError: z.optional(callable),
})

const hostOptions = z.strictObject({
  autopilot: z.optional(z.array(z.string())),
  autoAdvance: z.optional(z.boolean()),
})

const tableOptions = z.extend(hostOptions, {
  id: z.optional(z.string().check(z.regex(TABLE_ID, 'must be 1 to 100 letters, digits, - or _'))),
  seed: z.optional(z.unknown()),
  dice: z.optional(z.unknown()),
})

const withOptions = (notes: Notes, state: State, { autopilot, autoAdvance }: HostOptions): Notes => ({
  ...notes,
  autopilot: autopilot
    ? newNotes(autopilot.map((side) => knownSide(state, side))).autopilot
    : notes.autopilot,
  autoAdvance: autoAdvance ?? notes.autoAdvance,
})

/** Shaped as a UUID. */
const newId = (): string => randomSeed().replace(/(.{8})(.{4})(.{4})(.{4})(.{12}).*/, '$1-$2-$3-$4-$5')

/** Serves the tables in a store. Throws an {@link AerobrakeError} on a bad option. */
export function createServer(options: ServerOptions): Server {
  checkOptions(serverOptions, options)
  const { store, ownerKey, identify, houseRules, publicUrl = '', onError: report = printFailure } = options
  // A misshapen house rule is found now, and not at the first table.
  rulesNamed([], houseRules)
  const given = Object.entries(options.limits ?? {}).filter(([, value]) => value !== undefined)
  const limits = { ...LIMITS, ...Object.fromEntries(given) }
  const tables = new OpenTables(store, { houseRules, report, pace: newPace() }, limits)
  const page = () => (typeof publicUrl === 'string' ? publicUrl : publicUrl()).replace(/#.*/, '')

  const createTable: Server['createTable'] = async (scenario, options = {}) => {
    checkOptions(tableOptions, options)
    const { id = newId(), seed, dice } = options
    const encounter = createEncounter(scenario, { seed, dice, houseRules })
    const notes = withOptions(newNotes(), encounter.state, options)
    const { keys, grants } = keysOf([], encounter.state, page(), id)
    await store.create(id, {
      log: serializeLog(encounter.log),
      seed: encounter.seed,
      records: { [ACCESS]: writeGrants(grants), [NOTES]: JSON.stringify(notes) },
    })
    return keys
  }

  const openTable: Server['openTable'] = async (id, options = {}) => {
    checkOptions(hostOptions, options)
    try {
      if (!TABLE_ID.test(id)) throw new NotFound()
      const live = await tables.get(id)
      const { table } = live
      return await live.change(async () => {
        const { state } = table.encounter
        const isNew = live.grants.length === 0
        table.notes = withOptions(isNew ? newNotes() : table.notes, state, options)
        live.setRecord(NOTES, JSON.stringify(table.notes))
        const { keys, grants } = keysOf(live.grants, state, page(), id)
        if (grants.length > live.grants.length) live.grants = grants
        return keys
      })
    } catch (error) {
      if (error instanceof NotFound)
        throw new AerobrakeError('bad-argument', `there is no table ${quote(id)}`)
      throw (error instanceof Unavailable && error.cause) || error
    }
  }

  const site = { store, ownerKey, identify, tables, limits, report, page }
  const app = routes(site, createTable)
  return {
    fetch: async (request) => app.fetch(request),
    upgrade: (request) => upgrade(site, request),
    createTable,
    openTable,
    close: () => tables.close(),
  }
}
