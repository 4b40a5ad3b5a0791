import { seatLog } from '@aerobrake/core'
import { AerobrakeError, initialState, type Log, parseLog } from '@aerobrake/events'
import { decode, inFile, LOG_BYTES, readBytes, splitTornLine } from '@aerobrake/files'
import { printNotes } from '../terminal/output.ts'
import { commandLine } from '../terminal/shell.ts'

/** A log's header lists ships too, so it is ruled out first. */
function unlessScenario(path: string, text: string): string {
  if (/"aerobrake"\s*:/.test(text) || !/^ships *:|"ships" *:/im.test(text)) return text
  throw new AerobrakeError(
    'bad-log',
    `is a scenario, not a log; fight it with: ${commandLine(['play', { path }])}`,
  )
}

/** Reads a log without changing the file, as the host or as one side may see it. */
export function loadLog(path: string, side?: string): Log {
  const { text, torn } = splitTornLine(readBytes(path, LOG_BYTES))
  const log = inFile(path, () => parseLog(unlessScenario(path, text || decode(torn))))
  const initial = initialState(log.header)
  if (torn.length > 0) printNotes([`${path}: the last line is torn (${torn.length} bytes), and was left out`])
  if (log.entries.some(({ n }, index) => n !== initial.entries + index + 1))
    printNotes([`${path}: entries are missing, repeated or out of order, so it fails its audit`])
  if (side === undefined || initial.seat === side) return log
  return inFile(path, () => seatLog(log, side))
}
