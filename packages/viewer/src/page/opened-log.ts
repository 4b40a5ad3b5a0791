import { type Log, remembered, serializeLog } from '@aerobrake/events'
import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js'
import type { Chronicle } from './chronicle.ts'

/** A log that has been read, and where it came from. */
export interface OpenedLog {
  readonly chronicle: Chronicle
  readonly text: string
  /** Left out when the log came inside the page. */
  readonly file?: string
  /** Counts the logs that the page has been given. */
  readonly serial: number
}

const fingerprints = new WeakMap<Log, string>()

/** Tells one log from another in a link. */
export const fingerprintOf = (log: Log): string =>
  remembered(fingerprints, log, () => bytesToHex(sha256(utf8ToBytes(serializeLog(log)))).slice(0, 32))
