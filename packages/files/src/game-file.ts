import { AerobrakeError, initialState, type Log, parseLog } from '@aerobrake/events'
import { audit } from '@aerobrake/replay'
import { inFile, type Warn } from './file-error.ts'
import type { LogFile } from './log-file.ts'
import { lineOfRecord } from './log-text.ts'
import { beginRecords } from './records-file.ts'
import { readSeed, writeSeed } from './seed-file.ts'

const HEADER_OPENING = '{"aerobrake":"log"'

/** Whether the file was empty when it was opened, or held only the start of a header. */
export const holdsNoGame = ({ found }: LogFile): boolean =>
  !found.text &&
  HEADER_OPENING.startsWith(found.torn.toString('utf8', 0, HEADER_OPENING.length).replaceAll('\0', ''))

/**
 * A game exists once its header is whole, and its seed is on disk before that. So a crash leaves either a game
 * that carries on, or a file with no whole line, in which a game may begin again.
 */
export function beginGame(
  file: LogFile,
  headerLine: string,
  seed: string,
  warn: Warn,
  records: Readonly<Record<string, string>> = {},
): void {
  beginRecords(file.path, records)
  writeSeed(file.path, seed, warn)
  file.append(headerLine)
}

/** The host's log that the file held, and its seed. Throws unless play can go on from them. */
export function readGame(file: LogFile, givenSeed?: string): { log: Log; seed: string } {
  const { path, found } = file
  return inFile(path, () => {
    const log = parseLog(found.text || found.torn.toString())
    const { seat, entries: first } = initialState(log.header)
    if (seat !== undefined)
      throw new AerobrakeError(
        'bad-log',
        `this is only the view of the side "${seat}"; play needs the host's log`,
      )
    const seed = givenSeed ?? readSeed(path)
    // Corruption may leave a line well formed, so the whole log is played again before anything is added to it.
    const { verdict, findings } = audit(log, { seed })
    const [finding] = findings
    if (verdict !== 'failed' || !finding) return { log, seed }
    if (finding.kind === 'wrong-seed') throw new AerobrakeError('wrong-seed', "the seed is not this game's")
    const line = lineOfRecord(found.text, (finding.entry ?? first) - first)
    throw new AerobrakeError('bad-log', [{ line, path: [], message: finding.message }])
  })
}

export function repairTornLine(file: LogFile, warn: Warn): void {
  const aside = file.setTornLineAside()
  if (aside)
    warn(`${file.path}: a crash tore the last line before it was acknowledged; it is now in ${aside}`)
}
