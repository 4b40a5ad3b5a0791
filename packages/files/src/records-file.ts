import { existsSync, rmSync } from 'node:fs'
import { AerobrakeError, type Reading, readExactly } from '@aerobrake/events'
import { type Notes, readNotes } from '@aerobrake/table'
import * as z from 'zod/mini'
import { FileError, inFile, onFile } from './file-error.ts'
import { readText } from './read-file.ts'
import { createFile, OWNER_ONLY, replaceSecret } from './write-file.ts'

/** What a table keeps besides its log and seed, as texts by name: its notes, and on a server, its tokens. */
type Records = Readonly<Record<string, string>>

const RECORDS_BYTES = 50_000_000
const records = z.record(z.string(), z.string())

const recordsPathOf = (logPath: string): string => `${logPath}.table`
const textOf = (records: Records): string => `${JSON.stringify(records)}\n`

function readJson<Value>(path: string, text: string, read: (json: unknown) => Reading<Value>): Value {
  let json: unknown
  try {
    json = JSON.parse(text)
  } catch {
    // The parser's own message quotes the text, which is secret.
    throw new FileError('file-error', path, 'is damaged; delete it to carry on with new links and settings')
  }
  const reading = read(json)
  return inFile(path, () => {
    if (!reading.ok) throw new AerobrakeError('bad-log', reading.problems)
    return reading.value
  })
}

/** The records in `LOG.table`. A log with no such file has none. */
export function loadRecords(logPath: string): Records {
  const path = recordsPathOf(logPath)
  if (!existsSync(path)) return {}
  return readJson(path, readText(path, RECORDS_BYTES), (json) => readExactly(records, json))
}

/** Replaces them all, and resolves once they are on disk. Hold the log's lock, and save one set at a time. */
export const saveRecords = (logPath: string, records: Records): Promise<void> =>
  replaceSecret(recordsPathOf(logPath), textOf(records))

/** A new game must not take on the notes or the tokens of the last one that had its name. */
export function beginRecords(logPath: string, records: Records): void {
  const path = recordsPathOf(logPath)
  onFile(path, () => {
    rmSync(path, { force: true })
    if (Object.keys(records).length > 0) createFile(path, textOf(records), OWNER_ONLY)
  })
}

/** Undefined if none were ever saved. */
export function loadNotes(logPath: string): Notes | undefined {
  const { notes } = loadRecords(logPath)
  return notes === undefined ? undefined : readJson(recordsPathOf(logPath), notes, readNotes)
}

/** It suits a `Table`'s `keep`, and leaves a server's records as they are. */
export const saveNotes = async (logPath: string, notes: Notes): Promise<void> =>
  saveRecords(logPath, { ...loadRecords(logPath), notes: JSON.stringify(notes) })
