import { type HouseRule, peekState } from '@aerobrake/core'
import { AerobrakeError, type Entry, parseLog, serializeLine } from '@aerobrake/events'
import { resume } from '@aerobrake/replay'
import { type Notes, newNotes, readNotes, Table } from '@aerobrake/table'
import {
  ACCESS,
  type OpenTable,
  type RecordChanges,
  type Records,
  type TableHandle,
  withChanges,
} from '../stores/store.ts'
import { type Grant, holderOf, newLinks, readGrants, sidesWithoutLinks, writeGrants } from './access.ts'
import type { Caller } from './caller.ts'
import { Busy, type Report, Unavailable } from './failures.ts'
import type { Pace } from './pace.ts'

export const NOTES = 'notes'

const MOST_CONFLICTS = 20

/** Another process wrote first. */
class Conflict extends Error {}

/** What all of a server's tables share. */
export interface Setting {
  readonly houseRules?: readonly HouseRule[]
  readonly pace: Pace
  readonly report: Report
}

/** Programs that made their tables before there were notes send `advance` themselves. */
function notesIn(record: string | undefined): Notes {
  if (record === undefined) return newNotes([], false)
  const reading = readNotes(JSON.parse(record))
  if (!reading.ok) throw new AerobrakeError('bad-state', reading.problems)
  return reading.value
}

/** A record of grants, as read. */
interface Access {
  readonly record: string | undefined
  readonly grants: readonly Grant[]
  readonly callers: ReadonlyMap<string, Caller>
}

function accessIn(record: string | undefined): Access {
  const grants = readGrants(record)
  const callerOf = (grant: Grant) =>
    [grant.hash, { name: grant.hash, holder: holderOf(grant), grant }] as const
  return { record, grants, callers: new Map(grants.map(callerOf)) }
}

/** A table in memory, kept in step with its store. Work on it takes turns, so nothing shows before it is stored. */
export class LiveTable {
  readonly id: string
  readonly table: Table
  /** Each is called after a change, and when the table closes. */
  readonly listeners = new Set<() => void>()
  /** Set once it takes no more work. It resolves when the store has let go. */
  closed: Promise<void> | undefined
  readonly #handle: TableHandle
  readonly #setting: Setting
  #records: Records
  /** What the work in hand has changed, to be stored together when it ends. */
  #unsaved: Record<string, string | null> | undefined
  #access: Access | undefined
  /** Counts writes, whichever process made them. */
  #version = 0
  /** While another process's command is played again: the line that it must give. */
  #expected: string | undefined
  #latest: { readonly entry: Entry; readonly line: string } | undefined
  #queue: Promise<unknown> = Promise.resolve()
  #turns = 0
  #isRunning = false
  #isBroken = false
  #hasBegun = false

  constructor(id: string, { stored, handle }: OpenTable, setting: Setting) {
    this.id = id
    this.#handle = handle
    this.#setting = setting
    this.#records = stored.records
    const encounter = resume(parseLog(stored.log), {
      seed: stored.seed,
      houseRules: setting.houseRules,
      store: this.#append.bind(this),
    })
    this.table = new Table(encounter, notesIn(this.record(NOTES)), this.#keepNotes.bind(this))
    this.#followUp()
  }

  get isBusy(): boolean {
    return this.#turns > 0 || this.#isRunning || this.listeners.size > 0
  }

  /** No work is in hand, so all that the table shows is stored. */
  get isAtRest(): boolean {
    return this.#turns === 0
  }

  record(name: string): string | undefined {
    return (this.#unsaved && name in this.#unsaved ? this.#unsaved[name] : this.#records[name]) ?? undefined
  }

  /** Only within `change`. */
  setRecord(name: string, text: string | null): void {
    if ((text ?? undefined) !== this.record(name)) this.#unsaved = { ...this.#unsaved, [name]: text }
  }

  get grants(): readonly Grant[] {
    return this.#readAccess().grants
  }

  /** Only within `change`. */
  set grants(grants: readonly Grant[]) {
    this.setRecord(ACCESS, writeGrants(grants))
  }

  /** Whoever holds the token with this hash. It is the same object until the seating changes. */
  caller(hash: string): Caller | undefined {
    return this.#readAccess().callers.get(hash)
  }

  grant(hash: string): Grant | undefined {
    return this.caller(hash)?.grant
  }

  /** The latest entry was serialised for the store, and need not be again. */
  lineOf(entry: Entry): string {
    return this.#latest?.entry === entry ? this.#latest.line : serializeLine(entry)
  }

  /** Runs work that only reads, between changes. */
  look<Result>(work: () => Result): Promise<Result> {
    return this.#inTurn(async () => work())
  }

  /** Takes in what other processes have written. */
  refresh(): Promise<unknown> {
    return this.#handle.read ? this.#inTurn(() => this.#catchUp()) : Promise.resolve()
  }

  /**
   * Runs work that logs one entry or changes records, and resolves once that is stored. If another process wrote first,
   * the work is run again.
   */
  change<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.#inTurn(async () => {
      const version = this.#version
      const result = await this.#attempt(work)
      // No write tested this answer, and it may rest on a log that has since grown.
      return this.#version === version && (await this.#catchUp()) ? this.#attempt(work) : result
    })
  }

  /** Lets the table run itself without waiting for a first entry. */
  begin(): void {
    if (this.#hasBegun) return
    this.#hasBegun = true
    this.#followUp()
  }

  /** Lets the work that is waiting finish first. */
  close(): Promise<void> {
    if (this.closed) return this.closed
    this.closed = this.#queue
      .then(() => this.#handle.close())
      .catch((error) => this.#setting.report(error, this.id))
    this.#tell()
    return this.closed
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    if (this.closed) return Promise.reject(new Unavailable())
    this.#turns++
    const done = this.#queue.then(async () => {
      const version = this.#version
      try {
        if (this.#isBroken) throw new Unavailable()
        return await work()
      } finally {
        this.#turns--
        if (this.#version !== version) this.#followUp()
      }
    })
    this.#queue = done.catch(() => {})
    return done
  }

  async #attempt<Result>(work: () => Promise<Result>): Promise<Result> {
    for (let conflicts = 0; conflicts < MOST_CONFLICTS; conflicts++) {
      const { notes } = this.table
      try {
        const result = await work()
        if (this.#unsaved) await this.#save(this.#unsaved)
        return result
      } catch (error) {
        this.table.notes = notes
        if (!(error instanceof Conflict)) throw error
      } finally {
        this.#unsaved = undefined
      }
      await this.#catchUp()
    }
    throw new Busy()
  }

  #keepNotes(notes: Notes): void {
    this.setRecord(NOTES, JSON.stringify(notes))
  }

  async #append(entry: Entry): Promise<void> {
    const line = serializeLine(entry)
    this.#latest = { entry, line }
    if (this.#expected === undefined) return this.#write(() => this.#handle.append(line))
    if (line !== this.#expected) throw new Error(`Entry ${entry.n} does not follow from its command here.`)
  }

  async #save(changes: RecordChanges): Promise<void> {
    await this.#write(() => this.#handle.write(changes))
    this.#records = withChanges(this.#records, changes)
  }

  async #write(write: () => Promise<boolean>): Promise<void> {
    if (!(await this.#orBreak(write))) throw new Conflict()
    this.#version++
  }

  /** Says whether there was anything new. */
  #catchUp(): Promise<boolean> {
    return this.#orBreak(async () => {
      const { lines = [], records = {} } = (await this.#handle.read?.()) ?? {}
      if (lines.length === 0 && Object.keys(records).length === 0) return false
      for (const line of lines) {
        this.#expected = line
        const result = await this.table.encounter.submit(JSON.parse(line).command)
        if (!result.ok) throw new Error(`A stored command is refused here, as ${result.error.code}.`)
      }
      this.#expected = undefined
      this.#records = withChanges(this.#records, records)
      if (NOTES in records) this.table.notes = notesIn(this.record(NOTES))
      this.#version++
      return true
    })
  }

  /** After a failure, only reading the table afresh can say what the store holds. */
  async #orBreak<Result>(work: () => Promise<Result>): Promise<Result> {
    try {
      return await work()
    } catch (cause) {
      this.#isBroken = true
      void this.close()
      this.#setting.report(cause, this.id)
      throw new Unavailable('The store failed.', { cause })
    }
  }

  #followUp(): void {
    if (this.closed) return
    const unlinked = () => sidesWithoutLinks(this.grants, peekState(this.table.encounter))
    if (this.grants.length > 0 && unlinked().length > 0)
      this.#inBackground(async () => {
        this.grants = [...this.grants, ...unlinked().flatMap(newLinks)]
      })
    this.#tell()
    if (!this.#isRunning) void this.#run()
  }

  #tell(): void {
    for (const listener of this.listeners) listener()
  }

  /** Does all that needs no person. */
  async #run(): Promise<void> {
    this.#isRunning = true
    await this.#setting.pace()
    await this.#inBackground(async () => {
      // A step that does something is a change, which starts the next.
      this.#isRunning = false
      const { table } = this
      // No die is rolled before a player could have added entropy.
      if (this.#hasBegun || peekState(table.encounter).entries > 0 || table.notes.declared.length > 0)
        await table.step()
    })
  }

  async #inBackground(work: () => Promise<void>): Promise<void> {
    try {
      await this.#inTurn(() => this.#attempt(work))
    } catch (error) {
      if (!(error instanceof Unavailable || error instanceof Busy)) this.#setting.report(error, this.id)
    }
  }

  #readAccess(): Access {
    const record = this.record(ACCESS)
    if (!this.#access || this.#access.record !== record) this.#access = accessIn(record)
    return this.#access
  }
}
