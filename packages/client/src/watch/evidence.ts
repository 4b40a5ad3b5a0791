import * as z from 'zod/mini'

/** The part of `localStorage` that evidence is kept in. */
export interface EvidenceStorage {
  getItem(key: string): string | null
  setItem(key: string, value: string): void
}

const record = z.object({
  /** The longest log that this device has seen, and its receipt. */
  seen: z.optional(z.object({ entries: z.int(), receipt: z.string() })),
  /** The latest entropy that this device has sent. */
  entropy: z.array(z.string()),
  alarms: z.array(z.string()),
})
type Record = z.infer<typeof record>

/** What one device remembers of one side's game, across reloads. Its tabs share it, so it is read afresh each time. */
export class Evidence {
  readonly #storage: EvidenceStorage | undefined
  readonly #key: string
  #latest: Record = { entropy: [], alarms: [] }
  /** Once a write has failed, what is stored is out of date. */
  #isStored = true

  constructor(storage: EvidenceStorage | undefined, key: string) {
    this.#storage = storage
    this.#key = key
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
