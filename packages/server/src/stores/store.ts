/**
 * Keeps tables. A table is its log, its seed, and a few named records for whatever else it keeps. All are text that the
 * store need not understand. Every promise of a write resolves only once the write would outlive a crash.
 */
export interface TableStore {
  /** Stores a new table. Rejects if the id is in use. A crash must leave the whole table or none. */
  create(id: string, table: StoredTable): Promise<void>

  /**
   * The table's current {@link ACCESS} record, or undefined if there is no such table or record. A stranger can cause this
   * call at will, so it must not read the log, lock the table or hold anything open.
   */
  access(id: string): Promise<string | undefined>

  /**
   * Reads a whole table, and holds it until it is closed. Resolves to undefined if there is none. One server never has a
   * table open twice at once.
   *
   * A store that several processes share calls `onNews` whenever another may have written to the table, as after a lost
   * connection. It must miss no write that `open` did not read. A needless call does no harm.
   */
  open(id: string, onNews: () => void): Promise<OpenTable | undefined>
}

/** Every id that a server hands to a store matches this, so it is safe as a file's name. */
export const TABLE_ID = /^[\w-]{1,100}$/

/**
 * The record that says which tokens a table takes. It is a secret, as the seed is. For a stream whose `TableOpened` has
 * `grants`, it is `JSON.stringify({ grants })` until it is first written.
 */
export const ACCESS = 'access'

/** Texts by name. */
export type Records = Readonly<Record<string, string>>

/** Each name's new text, or null to delete it. Other records stay as they are. */
export type RecordChanges = Readonly<Record<string, string | null>>

/** All that is kept of one table. */
export interface StoredTable {
  /** The host's log: its header's line, then a line for each entry. */
  readonly log: string
  readonly seed: string
  /** A log that has only been played in a terminal has none. */
  readonly records: Records
}

/** What other processes have written. */
export interface News {
  /** Entries' lines, in order. */
  readonly lines: readonly string[]
  readonly records: RecordChanges
}

/** A table that a server has just opened. */
export interface OpenTable {
  /** The table as it was when opened. The server drops it once read, so the store should not keep the log's text either. */
  readonly stored: StoredTable
  readonly handle: TableHandle
}

/**
 * One server's hold on a table. The server lets each call finish before the next, and after one rejects it only closes.
 *
 * Entries and records share one order. A write resolves to false, and stores nothing, if another process has written either
 * since this one last read.
 */
export interface TableHandle {
  /** Adds an entry's line, which ends in a newline. */
  append(line: string): Promise<boolean>
  /** Makes all the changes or none. */
  write(changes: RecordChanges): Promise<boolean>
  /** What others have written since the last read. Left out by a store that gives a table to one process at a time. */
  read?(): Promise<News>
  /** Frees the table's locks, files and listeners. */
  close(): Promise<void>
}

/** Records as they are after some changes. */
export const withChanges = (records: Records, changes: RecordChanges): Records =>
  Object.fromEntries(
    Object.entries({ ...records, ...changes }).filter((pair): pair is [string, string] => pair[1] !== null),
  )
