import { isExpectedVersionConflictError, projections } from '@event-driven-io/emmett'
import {
  getPostgreSQLEventStore,
  type PostgreSQLProjectionDefinition,
} from '@event-driven-io/emmett-postgresql'
import pg from 'pg'
import { ACCESS, type TableHandle, type TableStore, withChanges } from '../store.ts'
import { listen } from './listener.ts'
import { idOf, newsIn, recordsChanged, seedIn, streamOf, type TableEvent, tableOpened } from './stream.ts'

/** How a PostgreSQL store tells of trouble that it mends by itself. */
export interface PostgresStoreOptions {
  /** Hears of each lost connection. By default it goes to `console.warn`. */
  readonly warn?: (message: string) => void
}

/** Tables as Emmett streams, which any number of processes may serve at once. */
export interface PostgresStore extends TableStore {
  /** Every table's id, the newest last. */
  list(): Promise<string[]>
  /** Ends its connections. Close the server first. */
  close(): Promise<void>
}

const CHANNEL = 'aerobrake'
const CONNECT_MS = 10_000

/** A copy of each table's access record, so that a token can be checked without its stream. */
const SCHEMA = `
  SELECT pg_advisory_xact_lock(hashtext('aerobrake_access'));
  CREATE TABLE IF NOT EXISTS aerobrake_access (id text PRIMARY KEY, number bigserial, record text NOT NULL)`

/** It runs in each append's transaction, so neither the copy nor the notice can be lost or come early. */
const afterAppend: PostgreSQLProjectionDefinition<TableEvent> = {
  canHandle: ['TableOpened', 'EntryLogged', 'RecordsChanged'],
  async handle(events, { connection: { client } }) {
    const last = events.at(-1)?.metadata
    if (!last) return
    const id = idOf(last.streamName)
    const access = newsIn(events).records[ACCESS]
    if (access !== undefined)
      await client.query(
        'INSERT INTO aerobrake_access (id, record) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET record = $2',
        [id, JSON.stringify(access)],
      )
    // A payload holds under 8,000 bytes, and an entry may be longer.
    await client.query('SELECT pg_notify($1, $2)', [CHANNEL, `${id} ${last.streamPosition}`])
  },
}

/** Hears that a stream has reached a position, or with none, that it may have moved. */
type Watcher = (position?: bigint) => void

/** Connects, and makes its tables in the database if they are not there. */
export async function postgresStore(
  connectionString: string,
  { warn = console.warn }: PostgresStoreOptions = {},
): Promise<PostgresStore> {
  const config = {
    connectionString,
    connectionTimeoutMillis: CONNECT_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: CONNECT_MS,
  }
  const watchers = new Map<string, Set<Watcher>>()
  const stopListening = await listen(config, CHANNEL, {
    onPayload(payload) {
      const [, id = '', position = '0'] = /^(\S+) (\d+)$/.exec(payload) ?? []
      for (const watcher of watchers.get(id) ?? []) watcher(BigInt(position))
    },
    onReturn() {
      for (const each of watchers.values()) for (const watcher of each) watcher()
    },
    onError: (error) => warn(`lost the database, and will keep trying: ${error.message}`),
  })

  // An error event that nobody hears ends the process. The pool hears only its idle clients, and drops those that fail.
  const pool = new pg.Pool(config)
  pool.on('error', () => {})
  pool.on('connect', (client) => client.on('error', () => {}))
  const close = async () => void (await Promise.all([stopListening(), pool.end()]))

  const streams = getPostgreSQLEventStore(connectionString, {
    connectionOptions: { pool },
    projections: projections.inline([afterAppend]),
    hooks: { onAfterSchemaCreated: async ({ connection }) => void (await connection.client.query(SCHEMA)) },
  })
  await streams.schema.migrate().catch((error) => close().then(() => Promise.reject(error)))

  async function appendAt(id: string, position: bigint, events: TableEvent[]): Promise<boolean> {
    try {
      await streams.appendToStream(streamOf(id), events, { expectedStreamVersion: position })
      return true
    } catch (error) {
      if (isExpectedVersionConflictError(error)) return false
      throw error
    }
  }

  function watch(id: string, watcher: Watcher): () => void {
    const each = watchers.get(id) ?? new Set()
    watchers.set(id, each.add(watcher))
    return () => {
      if (each.delete(watcher) && each.size === 0) watchers.delete(id)
    }
  }

  function handleOn(id: string, opened: bigint, onNews: () => void): TableHandle {
    let position = opened
    // Our own notice may come before our write resolves. If another took that position, the write says so.
    let isWriting = false
    const stopWatching = watch(id, (reached) => {
      if (reached === undefined || reached > position + (isWriting ? 1n : 0n)) onNews()
    })
    async function add(event: TableEvent): Promise<boolean> {
      isWriting = true
      const isStored = await appendAt(id, position, [event])
      isWriting = false
      if (isStored) position++
      else onNews()
      return isStored
    }
    return {
      append: (line) => add({ type: 'EntryLogged', data: { line } }),
      write: (changes) => add(recordsChanged(changes)),
      async read() {
        const { events } = await streams.readStream<TableEvent>(streamOf(id), { from: position + 1n })
        position += BigInt(events.length)
        return newsIn(events)
      },
      close: async () => stopWatching(),
    }
  }

  return {
    async create(id, { log, seed, records }) {
      // Emmett takes STREAM_DOES_NOT_EXIST to mean any position here, so the position is given as a number.
      if (!(await appendAt(id, 0n, [tableOpened(log, seed), recordsChanged(records)])))
        throw new Error(`There is already a table ${id}.`)
    },

    async access(id) {
      const { rows } = await pool.query<{ record: string }>(
        'SELECT record FROM aerobrake_access WHERE id = $1',
        [id],
      )
      if (rows[0]) return JSON.parse(rows[0].record) ?? undefined
      const { events } = await streams.readStream<TableEvent>(streamOf(id), { to: 1n })
      return newsIn(events).records[ACCESS] ?? undefined
    },

    async open(id, onNews) {
      const heard: (bigint | undefined)[] = []
      const stopWatching = watch(id, (reached) => heard.push(reached))
      try {
        const { events, currentStreamVersion } = await streams.readStream<TableEvent>(streamOf(id))
        const [first] = events
        if (first?.type !== 'TableOpened') return undefined
        const { lines, records } = newsIn(events)
        // The caller can read only once it has the handle.
        if (heard.some((reached) => reached === undefined || reached > currentStreamVersion))
          setTimeout(onNews)
        return {
          stored: { log: lines.join(''), seed: seedIn(first), records: withChanges({}, records) },
          handle: handleOn(id, currentStreamVersion, onNews),
        }
      } finally {
        stopWatching()
      }
    },

    list: async () =>
      (await pool.query<{ id: string }>('SELECT id FROM aerobrake_access ORDER BY number')).rows.map(
        ({ id }) => id,
      ),
    close,
  }
}
