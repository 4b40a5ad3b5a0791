import { existsSync } from 'node:fs'
import { AerobrakeError, quote } from '@aerobrake/events'
import {
  alreadyExists,
  beginGame,
  holdsNoGame,
  keepSeed,
  LogFile,
  loadRecords,
  makeFolder,
  readGame,
  repairTornLine,
  saveRecords,
} from '@aerobrake/files'
import { ACCESS, type Records, type TableHandle, type TableStore, withChanges } from '../store.ts'
import { freeId, idsIn, logPathOf, place } from './places.ts'

/** How a folder store tells of what it does by itself. */
export interface FolderStoreOptions {
  /** Hears of a torn line or an old seed file that was set aside. By default it goes to `console.warn`. */
  readonly warn?: (message: string) => void
}

/** Tables as files that `aerobrake play` can carry on: `ID.jsonl`, `ID.jsonl.seed` and `ID.jsonl.table`. */
export interface FolderStore extends TableStore {
  /** Every table's id, with the one played last at the end. */
  list(): Promise<string[]>
  /** An id that is like the name, and not in use. */
  freeId(name: string): string
  /** Where a table's log is. */
  pathOf(id: string): string | undefined
  /** Makes a table of a log, which stays where it is, and gives its id. A `seed` is checked, then kept beside the log. */
  adopt(logPath: string, options?: { readonly seed?: string }): Promise<string>
}

/** Keeps tables in a folder, which it makes if need be. An open table holds its log's lock, and one file descriptor. */
export function folderStore(folder: string, { warn = console.warn }: FolderStoreOptions = {}): FolderStore {
  makeFolder(folder)
  return {
    async create(id, { log, seed, records }) {
      const path = logPathOf(folder, id)
      if (!path) throw new AerobrakeError('bad-argument', `id: ${quote(id)} cannot be a file's name`)
      const file = new LogFile(path, { create: true })
      try {
        if (!holdsNoGame(file)) throw alreadyExists(path, 'choose another id')
        repairTornLine(file, warn)
        beginGame(file, log, seed, warn, records)
      } finally {
        file.close()
      }
    },

    async access(id) {
      const path = logPathOf(folder, id)
      return path && loadRecords(path)[ACCESS]
    },

    async open(id) {
      const path = logPathOf(folder, id)
      if (!path || !existsSync(path)) return undefined
      const file = new LogFile(path)
      try {
        if (!holdsNoGame(file)) {
          const stored = { log: file.found.text, seed: readGame(file).seed, records: loadRecords(path) }
          repairTornLine(file, warn)
          file.dropFound()
          return { stored, handle: handleOn(file, stored.records) }
        }
      } catch (error) {
        file.close()
        throw error
      }
      file.close()
      return undefined
    },

    list: async () => idsIn(folder),
    freeId: (name) => freeId(folder, name),
    pathOf: (id) => logPathOf(folder, id),

    async adopt(logPath, options) {
      const file = new LogFile(logPath)
      try {
        keepSeed(logPath, readGame(file, options?.seed).seed, warn)
      } finally {
        file.close()
      }
      return place(folder, logPath)
    },
  }
}

/** The lock keeps every other writer out, so no write can lose a race. */
function handleOn(file: LogFile, opened: Records): TableHandle {
  let records = opened
  return {
    append: (line) => file.appendAsync(line).then(() => true),
    async write(changes) {
      records = withChanges(records, changes)
      await saveRecords(file.path, records)
      return true
    },
    close: async () => file.close(),
  }
}
