import { existsSync, rmSync } from 'node:fs'
import { open, rename, rm } from 'node:fs/promises'
import { dirname } from 'node:path'
import { AerobrakeError, type Reading } from '@aerobrake/events'
import { FileError, inFile, onFile, onFileAsync } from './file-error.ts'
import { readText } from './read-file.ts'
import { OWNER_ONLY } from './write-file.ts'

/** The JSON files beside a log. `notes` is for any program that plays it, and `seats` for a server. */
const KINDS = ['notes', 'seats'] as const
type Kind = (typeof KINDS)[number]

const SIDE_FILE_BYTES = 50_000_000

export const sidePath = (logPath: string, kind: Kind): string => `${logPath}.${kind}`

/** Undefined if the log has no such file. */
export function readSideFile<Value>(
  logPath: string,
  kind: Kind,
  read: (json: unknown) => Reading<Value>,
): Value | undefined {
  const path = sidePath(logPath, kind)
  if (!existsSync(path)) return undefined
  const reading = read(parseJson(path))
  return inFile(path, () => {
    if (!reading.ok) throw new AerobrakeError('bad-log', reading.problems)
    return reading.value
  })
}

function parseJson(path: string): unknown {
  const text = readText(path, SIDE_FILE_BYTES)
  try {
    return JSON.parse(text)
  } catch {
    // The parser's own message quotes the text, which is secret.
    throw new FileError('file-error', path, 'is not JSON; delete it to carry on without what it kept')
  }
}

/** Replaces the file whole, and resolves once it is on disk. Hold the log's lock, and write one at a time. */
export function writeSideFile(logPath: string, kind: Kind, value: unknown): Promise<void> {
  const path = sidePath(logPath, kind)
  const draft = `${path}.tmp`
  return onFileAsync(path, async () => {
    await rm(draft, { force: true })
    const file = await open(draft, 'wx', OWNER_ONLY)
    try {
      await file.writeFile(`${JSON.stringify(value)}\n`)
      await file.sync()
    } finally {
      await file.close()
    }
    await rename(draft, path)
    // Windows and some shared drives cannot sync a folder.
    const folder = await open(dirname(path), 'r').catch(() => undefined)
    await folder?.sync().catch(() => {})
    await folder?.close()
  })
}

/** A new game must not take on the notes or the links of the last one that had its name. */
export function removeSideFiles(logPath: string): void {
  for (const path of KINDS.map((kind) => sidePath(logPath, kind)))
    onFile(path, () => rmSync(path, { force: true }))
}
