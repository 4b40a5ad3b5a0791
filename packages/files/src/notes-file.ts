import { type Notes, readNotes } from '@aerobrake/table'
import { readSideFile, writeSideFile } from './side-file.ts'

/** The table's notes in `LOG.notes`, or undefined if none were ever saved. */
export const loadNotes = (logPath: string): Notes | undefined => readSideFile(logPath, 'notes', readNotes)

/** Resolves once the notes are on disk. It suits a `Table`'s `keep`. */
export const saveNotes = (logPath: string, notes: Notes): Promise<void> =>
  writeSideFile(logPath, 'notes', notes)
