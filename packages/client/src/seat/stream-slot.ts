import type { ClientStorage } from './api.ts'
import { randomText } from './random.ts'
import { readItem, writeItem } from './storage.ts'

/** A browser opens six connections to a host. The other three are for commands and polls. */
const SLOTS = 3
/** A tab that crashes or freezes loses its slot after this long. */
const LEASE_MS = 40_000

function sharedStorage(): ClientStorage | undefined {
  try {
    return localStorage
  } catch {
    return undefined
  }
}

/** The right to hold a stream open where there is no socket, of which a browser's tabs share a few. Outside a page there is no limit. */
export class StreamSlot {
  readonly #isPage = typeof document !== 'undefined'
  readonly #storage = this.#isPage ? sharedStorage() : undefined
  readonly #owner = randomText()
  readonly #keys: readonly string[]

  constructor(url: string) {
    const { origin } = new URL(url)
    this.#keys = Array.from({ length: SLOTS }, (_, slot) => `aerobrake stream ${slot} ${origin}`)
  }

  /** Two tabs can claim one slot at once. The one whose write came first then finds this false. */
  get isHeld(): boolean {
    return !this.#isPage || this.#own() !== undefined
  }

  /** Takes a free slot, or renews the one that is held. */
  claim(): boolean {
    if (!this.#isPage) return true
    const isFree = (key: string) => !(Math.abs(Date.now() - Number(this.#lease(key)[1])) < LEASE_MS)
    const key = this.#own() ?? this.#keys.find(isFree)
    if (key) writeItem(this.#storage, key, `${this.#owner} ${Date.now()}`)
    return this.isHeld
  }

  release(): void {
    const key = this.#own()
    if (key) writeItem(this.#storage, key)
  }

  #own(): string | undefined {
    return this.#keys.find((key) => this.#lease(key)[0] === this.#owner)
  }

  #lease(key: string): string[] {
    return readItem(this.#storage, key)?.split(' ') ?? []
  }
}
