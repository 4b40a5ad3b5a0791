import * as z from 'zod/mini'

/** The part of `localStorage` that evidence is kept in. */
export interface EvidenceStorage {
  getItem(key: string): string | null
  setItem(key: string, value: string): void
}

const seen = z.object({ entries: z.int(), receipt: z.string() })
export type Seen = z.infer<typeof seen>

const record = z.object({
  /** For each side, the longest log that this device has seen. */
  seen: z.record(z.string(), seen),
  /** The latest entropy that this device has sent. */
  entropy: z.array(z.string()),
  alarms: z.array(z.string()),
})
type Record = z.infer<typeof record>

/** What one device remembers of one table, across reloads. Its tabs share it, so it is read afresh each time. */
export class Evidence {
  /** What the server is bound to have: another tab may see more while this one's log is on its way. */
  readonly #due: Record['seen']
  readonly #storage: EvidenceStorage | undefined
  #key: string
  #latest: Record = { seen: {}, entropy: [], alarms: [] }
  /** Once a write has failed, what is stored is out of date. */
  #isStored = true

  constructor(storage: EvidenceStorage | undefined, key: string) {
    this.#storage = storage
    this.#key = key
    this.#due = { ...this.read().seen }
  }

  /** The log that a side's next one must extend. */
  due(side: string): Seen | undefined {
    return this.#due[side]
  }

  saw(side: string, latest: Seen): void {
    this.#due[side] = latest
    this.change(({ seen }) =>
      latest.entries > (seen[side]?.entries ?? -1) ? { seen: { ...seen, [side]: latest } } : {},
    )
  }

  /** Carries on under another key. */
  moveTo(key: string): void {
    const now = this.read()
    this.#key = key
    this.change(() => now)
  }

  read(): Record {
    try {
      const stored = this.#isStored && this.#storage?.getItem(this.#key)
      if (stored) this.#latest = z.parse(record, JSON.parse(stored))
    } catch {
      // Something else has written there. The next change replaces it.
    }
    return this.#latest
  }

  change(changes: (now: Record) => Partial<Record>): void {
    const now = this.read()
    this.#latest = { ...now, ...changes(now) }
    try {
      this.#storage?.setItem(this.#key, JSON.stringify(this.#latest))
    } catch {
      // The storage is full or barred, and the game must go on.
      this.#isStored = false
    }
  }
}
