import type { Awaited, LegalCommand } from '@aerobrake/core'
import type { GameEvent } from '@aerobrake/events'
import type { TableView } from '@aerobrake/table'
import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js'
import * as z from 'zod/mini'

/** The data of a `view` event. It goes with the entries that came before it. */
export interface ViewEvent {
  readonly table: TableView
  /** For `view=seat`. */
  readonly seat?: {
    readonly legalCommands: readonly LegalCommand[]
    readonly waitingOn: readonly Awaited[]
    readonly crew?: readonly string[]
  }
  /** To `take` characters, this token's holder must bring a token of their own. */
  readonly isJoinLink?: true
  /** The longest that the stream will stay silent. Null if there is no limit. */
  readonly heartbeatMs: number | null
}

/** The data of a socket's `changes` event, which stands for a `view`. It has the parts that differ, and null for one that has gone. */
export interface ChangesEvent {
  readonly table: { readonly [Part in keyof TableView]?: TableView[Part] | null }
  readonly seat?: ViewEvent['seat']
}

const position = z.optional(z.int().check(z.nonnegative()))

export const postSchema = z.object({
  kind: z.enum(['command', 'request']),
  /** JSON. It is a text, so that a repeat is the same to the byte whichever way it comes. */
  body: z.string(),
  key: z.optional(z.string()),
  seen: position,
  expectedPosition: position,
})

/** A command or a request on its way to the server. On a socket, it is one message. */
export type Post = z.output<typeof postSchema>

/** The body of the reply to a command or a request. `position` is the number of the command's entry. */
export type Reply =
  | {
      readonly ok: true
      readonly events: readonly GameEvent[]
      readonly position?: number
      readonly declared?: true
    }
  | { readonly ok: false; readonly error: { readonly code: string; readonly message: string } }

/** The data of a socket's `reply` event. It follows the events that show its effect, so it repeats none of them. */
export type ReplyEvent =
  | Omit<Reply & { readonly ok: true }, 'events'>
  | (Reply & { readonly ok: false; readonly retryAfter?: number })

export const PROTOCOL = 'aerobrake'

/** A WebSocket's subprotocols are the one header that a page can set, so they carry the token. */
export const protocolsFor = (token: string): string[] => [PROTOCOL, `bearer.${token}`]

export const tokenAmong = (protocols: string): string => /\bbearer\.([\w-]+)/.exec(protocols)?.[1] ?? ''

export const hashOf = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)))

/** Sums up a log, line by line from an empty text, so that a client and a server can tell whether they hold the same. */
export const digestAfter = (digest: string, json: string): string => hashOf(digest + json).slice(0, 32)
