import type { DispatchOptions, HouseRule, Seat } from '@aerobrake/core'
import type { Command } from '@aerobrake/events'
import type { Answer, Connection, TableSeat } from '@aerobrake/table'

/** A link, or a table on a server. With an app's own sign-in there is no token. */
export type Address = string | { readonly server: string; readonly id: string; readonly token?: string }

/** The part of `localStorage` and `sessionStorage` that a client uses. */
export interface ClientStorage {
  getItem(key: string): string | null
  setItem(key: string, value: string): void
  removeItem(key: string): void
}

/** The part of `WebSocket` that a client uses. */
export type SocketClass = new (
  url: string,
  protocols: string[],
) => {
  send(message: string): void
  close(): void
  addEventListener(type: 'message', listener: (event: { data: unknown }) => void): void
  addEventListener(type: 'open' | 'close' | 'error', listener: () => void): void
}

/** How to reach a table. */
export interface ClientOptions {
  /** The address that `encounters/` is under. For a link, it defaults to the folder of the link's page. */
  readonly server?: string
  /**
   * Keeps what has been sent and not answered, so that a reload finishes sending it, and the player's own token, so that
   * the join link leads back to their characters. With `sessionStorage` each tab is a player of its own.
   */
  readonly storage?: ClientStorage
  /** Keeps a player's receipt and their own entropy. Defaults to `storage`; `localStorage` outlasts the tab. */
  readonly evidence?: ClientStorage
  /** The table's, for narration and audits. */
  readonly houseRules?: readonly HouseRule[]
  readonly fetch?: (url: string, init: RequestInit) => Promise<Response>
  /** Defaults to the runtime's, unless `fetch` is given. Node 20 has none, and can use that of `ws`. */
  readonly WebSocket?: SocketClass
  /** Gives up on opening, or closes the seat. */
  readonly signal?: AbortSignal
}

/** A place at a table on a server. */
export interface RemoteTable extends TableSeat {
  readonly connection: Connection
  /** The link that leads back to this seat. It changes when the player first takes characters, and listeners hear of it. */
  readonly link: string
  /** It is sent until the server answers, and played once. When it resolves, `state` holds its entry. */
  dispatch(command: Command, options?: DispatchOptions): Promise<Answer>
  /** Ends the stream. Whatever is still unanswered resolves as `closed`. */
  close(): void
}

/** A remote table with the rest of a seat's members, which always go with `state`. */
export interface RemoteSeat extends RemoteTable, Pick<Seat, 'legalCommands' | 'waitingOn' | 'crew'> {}
