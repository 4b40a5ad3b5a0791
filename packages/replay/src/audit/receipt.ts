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

/**
 * The count of a log's entries and a hash of it, such as `12:9f86…`. Whoever keeps one can later prove, with
 * `audit`, that the log has only been added to. It works on a seat's log too.
 */
export function receiptOf(log: Log): string {
  requireLog(log)
  const hash = sha256.create()
  for (const line of [log.header, ...log.entries]) hash.update(utf8ToBytes(`${canonical(line)}\n`))
  return `${log.entries.length}:${bytesToHex(hash.digest())}`
}

/** A receipt that the log bears out. */
export interface Honoured {
  readonly entries: number
  /** Given when it was taken from this side's view of the log, and so covers only what the side saw. */
  readonly side?: string
}

export function checkReceipt(log: Log, typed: string): Honoured | Finding {
  const receipt = String(typed).trim().toLowerCase()
  if (!/^(0|[1-9]\d{0,14}):[0-9a-f]{64}$/.test(receipt))
    throw new AerobrakeError(
      'bad-argument',
      `receipt: expected a count, a colon and 64 hexadecimal digits, found ${quote(typed)}`,
    )
  const entries = Number.parseInt(receipt, 10)
  const covered = counted(entries, 'entry', 'entries')
  if (entries > log.entries.length)
    return {
      kind: 'cut-short',
      message: `The receipt is for ${covered}, but the log has only ${log.entries.length}.`,
    }

  const seen = { header: log.header, entries: log.entries.slice(0, entries) }
  if (receiptOf(seen) === receipt) return { entries }
  const side = sidesIn(seen).find((each) => seatReceipt(seen, each) === receipt)
  if (side !== undefined) return { entries, side }
  return {
    kind: 'rewritten',
    message: `The log does not fit the receipt: its header or its first ${covered} have changed, or the receipt is for another log.`,
  }
}

function sidesIn({ header, entries }: Log): string[] {
  const { seat, ships } = initialState(header)
  const added = entries.flatMap(({ events }) =>
    events.flatMap((event) => (event.type === 'ship-added' ? event.added : [])),
  )
  return seat === undefined ? [...new Set([...Object.values(ships), ...added].map(({ side }) => side))] : []
}

function seatReceipt(log: Log, side: string): string | undefined {
  try {
    return receiptOf(seatLog(log, side))
  } catch {
    // A log too damaged to show to a side is not the one that the side saw.
    return undefined
  }
}
