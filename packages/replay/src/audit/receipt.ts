import { seatLog } from '@aerobrake/core'
import {
  AerobrakeError,
  counted,
  initialState,
  isRecord,
  type Log,
  quote,
  requireLog,
} from '@aerobrake/events'
import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js'
import type { Caveat } from './caveats.ts'
import type { Finding } from './finding.ts'

/** JSON with its keys sorted, so that a store which reorders them changes nothing. */
function canonical(value: unknown): string {
  if (!isRecord(value)) return JSON.stringify(value)
  if (Array.isArray(value)) return `[${value.map(canonical).join()}]`
  let fields = ''
  for (const key of Object.keys(value).sort()) {
    if (value[key] !== undefined) fields += `,${JSON.stringify(key)}:${canonical(value[key])}`
  }
  return `{${fields.slice(1)}}`
}

function hashOf({ header, entries }: Log): string {
  const hash = sha256.create()
  for (const line of [header, ...entries]) hash.update(utf8ToBytes(`${canonical(line)}\n`))
  return bytesToHex(hash.digest())
}

const isSides = ({ header }: Log): boolean => 'start' in header && header.start.seat !== undefined

/** In log format 1, a side's receipt looks like the host's. */
const marksReceipts = (log: Log): boolean => isSides(log) && log.header.format > 1

/**
 * The count of a log's entries and a hash of it, such as `12:9f86…`, or `side:12:9f86…` for a side's log. Whoever keeps one
 * can later prove, with `audit`, that the log has only been added to.
 */
export function receiptOf(log: Log): string {
  requireLog(log)
  return `${marksReceipts(log) ? 'side:' : ''}${log.entries.length}:${hashOf(log)}`
}

/** A receipt that the log bears out. */
export interface Honoured {
  readonly entries: number
  /** Given when it was taken from this side's view of the log, and so covers only what the side saw. */
  readonly side?: string
}

export function checkReceipt(
  log: Log,
  typed: string,
): { honoured?: Honoured; finding?: Finding; caveat?: Caveat } {
  const [, mark, count, hash] =
    /^(side:)?(0|[1-9]\d{0,14}):([0-9a-f]{64})$/.exec(String(typed).trim().toLowerCase()) ?? []
  if (!hash)
    throw new AerobrakeError(
      'bad-argument',
      `receipt: expected a count, a colon and 64 hexadecimal digits, found ${quote(typed)}`,
    )
  const entries = Number(count)
  const covered = counted(entries, 'entry', 'entries')
  if (entries > log.entries.length) {
    const message = `The receipt is for ${covered}, but the log has only ${log.entries.length}.`
    return { finding: { kind: 'cut-short', message } }
  }

  const seen = { header: log.header, entries: log.entries.slice(0, entries) }
  if (hashOf(seen) === hash) return { honoured: { entries } }
  const side = sidesIn(seen).find((each) => seatHash(seen, each) === hash)
  if (side !== undefined) return { honoured: { entries, side } }
  if (marksReceipts(log) && !mark) {
    const message = `This receipt is for the whole log, so a side's view cannot be checked against it. Ask for the host's log, or for a receipt that begins with "side:".`
    return { caveat: { kind: 'receipt', message } }
  }
  const other = isSides(log) && !mark ? "another log, such as the host's whole one" : 'another log'
  const message = `The log does not fit the receipt: its header or its first ${covered} have changed, or the receipt is for ${other}.`
  return { finding: { kind: 'rewritten', message } }
}

function sidesIn({ header, entries }: Log): string[] {
  const { seat, ships } = initialState(header)
  const added = entries.flatMap(({ events }) =>
    events.flatMap((event) => (event.type === 'ship-added' ? event.added : [])),
  )
  return seat === undefined ? [...new Set([...Object.values(ships), ...added].map(({ side }) => side))] : []
}

function seatHash(log: Log, side: string): string | undefined {
  try {
    return hashOf(seatLog(log, side))
  } catch {
    // A log too damaged to show to a side is not the one that the side saw.
    return undefined
  }
}
