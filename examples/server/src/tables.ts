import { createHash, randomBytes, randomUUID } from 'node:crypto'
import { CommandHandler, type Event, type EventStore, STREAM_DOES_NOT_EXIST } from '@event-driven-io/emmett'
import {
  type Command,
  createEncounter,
  type DispatchOptions,
  type Result,
  type ScenarioInput,
  type Seat,
} from 'aerobrake'
import { parseLog, serializeLine } from 'aerobrake/events'
import { resume } from 'aerobrake/replay'

/** Who holds a token: a side, or the host when `side` is left out. Only the token's hash is stored. */
type Grant = { readonly hash: string; readonly side?: string }

// Lines are stored as text, since a JSON column cannot hold every string that a player can type.
type TableEvent =
  | Event<'TableOpened', { line: string; seed: string; grants: Grant[] }>
  | Event<'EntryLogged', { line: string }>

interface Table {
  readonly log: string
  readonly seed: string
  readonly grants: readonly Grant[]
}

const initialState = (): Table => ({ log: '', seed: '', grants: [] })

const evolve = (table: Table, { type, data }: TableEvent): Table =>
  type === 'TableOpened'
    ? { log: data.line, seed: data.seed, grants: data.grants }
    : { ...table, log: table.log + data.line }

// Of two servers that race, the store takes one's entry. The other decides its command again on the new log.
const handle = CommandHandler<Table, TableEvent>({
  evolve,
  initialState,
  retry: { onVersionConflict: 8 },
})

/** An unknown encounter and a wrong token look the same from outside. */
export class NoSuchSeat extends Error {}

const hashOf = (token: string): string => createHash('sha256').update(token).digest('hex')
const newToken = (): string => randomBytes(32).toString('base64url')

function sitDown({ log, seed, grants }: Table, token: string) {
  const grant = grants.find(({ hash }) => hash === hashOf(token))
  if (!grant) throw new NoSuchSeat()
  const encounter = resume(parseLog(log), { seed })
  return { encounter, seat: grant.side === undefined ? encounter : encounter.as(grant.side) }
}

/** Encounters kept in an event store, one stream each. No server holds anything between requests. */
export const tablesIn = (store: EventStore) => ({
  async open(scenario: ScenarioInput) {
    const { log, seed, state } = createEncounter(scenario)
    const id = randomUUID()
    const host = newToken()
    const sides = state.sides.map((side) => [side, newToken()] as const)
    const grants = [{ hash: hashOf(host) }, ...sides.map(([side, token]) => ({ hash: hashOf(token), side }))]
    const opened: TableEvent = {
      type: 'TableOpened',
      data: { line: serializeLine(log.header), seed, grants },
    }
    await store.appendToStream(`encounter-${id}`, [opened], { expectedStreamVersion: STREAM_DOES_NOT_EXIST })
    return { id, host, sides: Object.fromEntries(sides) }
  },

  async seat(id: string, token: string): Promise<Seat> {
    const { state } = await store.aggregateStream(`encounter-${id}`, { evolve, initialState })
    return sitDown(state, token).seat
  },

  /** Resolves only once an accepted command is stored. */
  async dispatch(id: string, token: string, command: Command, options: DispatchOptions): Promise<Result> {
    let result: Result | undefined
    await handle(store, `encounter-${id}`, (table) => {
      const { encounter, seat } = sitDown(table, token)
      const sent = seat.dispatch(command, options)
      result = sent.ok ? { ok: true, events: sent.events } : sent
      const entry = sent.ok && encounter.log.entries.at(-1)
      return entry ? [{ type: 'EntryLogged', data: { line: serializeLine(entry) } }] : []
    })
    if (!result) throw new Error('The command was never decided.')
    return result
  },
})
