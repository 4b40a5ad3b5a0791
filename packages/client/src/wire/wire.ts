import type { Awaited, LegalCommand } from '@aerobrake/core'
import type { GameEvent } from '@aerobrake/events'
import type { TableView } from '@aerobrake/table'
import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js'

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

/** The body of the reply to a command or a request. `position` is the number of the command's entry. */
export type Reply =
  | {
      readonly ok: true
      readonly events: readonly GameEvent[]
      readonly position?: number
      readonly declared?: true
    }
  | { readonly ok: false; readonly error: { readonly code: string; readonly message: string } }

export const hashOf = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)))

/** Sums up a log, line by line from an empty text, so that a client and a server can tell whether they hold the same. */
export const digestAfter = (digest: string, json: string): string => hashOf(digest + json).slice(0, 32)
