import type { Holder, HouseRule } from '@aerobrake/core'
import type { ScenarioInput } from '@aerobrake/events'
import type { HostOptions, Link } from '@aerobrake/table'
import type { TableStore } from '../stores/store.ts'

/** What a server is made of. */
export interface ServerOptions {
  readonly store: TableStore
  /** The bearer token that `POST /encounters` needs. Without one, only `createTable` makes tables. */
  readonly ownerKey?: string
  /** New tables play by all of these. A stored table needs those that it began with. */
  readonly houseRules?: readonly HouseRule[]
  /** The page that links open, such as `https://example.com/play/`. Without one, a link is only its fragment. */
  readonly publicUrl?: string | (() => string)
  /** For an app with its own sign-in: who a request is at a table, or undefined for nobody. Tokens are then not read. */
  readonly identify?: (
    request: Request,
    table: string,
  ) => Identity | undefined | Promise<Identity | undefined>
  readonly limits?: Partial<Limits>
  /** Hears of each failure of the store or of a rule. By default one line goes to `console.error`. */
  readonly onError?: (error: unknown, table: string | undefined) => void
}

/** Somebody whom an app has signed in. */
export interface Identity {
  /** Any lasting name. Rate limits and idempotency keys go by it. */
  readonly user: string
  /** The GM, a side, or some of a side's crew. With an empty `crew`, an onlooker. */
  readonly seat: 'host' | Holder
}

/** `Infinity` lifts any of them. */
export interface Limits {
  readonly bodyBytes: number
  /** How many requests a seat may send at once. The host may send ten times as many. */
  readonly burst: number
  /** How many it may send each second after that. The host may send ten times as many. */
  readonly perSecond: number
  /** Open streams for each token. */
  readonly streams: number
  /** How long a table stays in memory with no request and no stream. */
  readonly idleMs: number
  /** The most tables that stay in memory with no request and no stream. */
  readonly idleTables: number
  /** How often a quiet stream is sent a comment. */
  readonly heartbeatMs: number
}

/** How a table begins. */
export interface TableOptions extends HostOptions {
  /** Defaults to a random one. Letters, digits, `-` and `_`. */
  readonly id?: string
  readonly seed?: string
  readonly dice?: 'seeded' | 'table'
}

/** All the ways in to a table. */
export interface TableKeys {
  readonly id: string
  /** The GM's token. */
  readonly host: string
  /** A token for each side. */
  readonly sides: Readonly<Record<string, string>>
  /** A token for each `ship/crew`. */
  readonly crew: Readonly<Record<string, string>>
  readonly links: { readonly host: string; readonly sides: readonly Link[] }
}

/** Where a reader's events go. */
export interface Sink {
  /** Says whether it is ready for more. */
  write(text: string): boolean
  close(): void
}

/** A table's end of one WebSocket. */
export interface Channel {
  /** The largest message that the socket should accept. */
  readonly maxBytes: number
  /** Call it after the handshake. Each write is one text message. */
  open(sink: Sink): void
  receive(message: string): void
  /** Call it when a sink that was not ready is ready again. */
  drain(): void
  /** Call it when the socket closes, or its handshake fails. */
  close(): void
}

/** Live tables over HTTP. */
export interface Server {
  /** Answers `/encounters` and the routes below it, under any prefix. */
  fetch(request: Request): Promise<Response>
  /** Takes a WebSocket's opening request. Gives its channel, or a refusal to send, or undefined if the address is no table's socket. */
  upgrade(request: Request): Promise<Channel | Response | undefined>
  /** Its phases advance by themselves, unless `autoAdvance` is false. Throws an `AerobrakeError` on a bad scenario or option. */
  createTable(scenario: ScenarioInput, options?: TableOptions): Promise<TableKeys>
  /** Opens a stored table, and gives it tokens if it has none. Each option that is given replaces the table's own. */
  openTable(id: string, options?: HostOptions): Promise<TableKeys>
  /** Ends every stream, lets writes finish, and closes every table. The store itself is the caller's to close. */
  close(): Promise<void>
}
