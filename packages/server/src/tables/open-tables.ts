import type { TableStore } from '../stores/store.ts'
import type { Limits } from './api.ts'
import { NotFound, Unavailable } from './failures.ts'
import { LiveTable, type Setting } from './live-table.ts'

/** A client that polls comes back sooner than this, so its table never counts as idle. */
const GRACE_MS = 2000

/** The tables that a server has in memory. */
export class OpenTables {
  readonly #store: TableStore
  readonly #setting: Setting
  readonly #limits: Limits
  readonly #open = new Map<string, { live: LiveTable; used: number }>()
  readonly #opening = new Map<string, Promise<LiveTable>>()
  #sweep: ReturnType<typeof setTimeout> | undefined
  #isClosed = false

  constructor(store: TableStore, setting: Setting, limits: Limits) {
    this.#store = store
    this.#setting = setting
    this.#limits = limits
  }

  /** The table if it is in memory. Asking does not keep it there. */
  peek(id: string): LiveTable | undefined {
    const live = this.#open.get(id)?.live
    return live?.closed ? undefined : live
  }

  /** Rejects with `NotFound`, or with `Unavailable` and its cause. */
  async get(id: string): Promise<LiveTable> {
    if (this.#isClosed) throw new Unavailable()
    const held = this.#open.get(id)
    if (held && !held.live.closed) {
      held.used = performance.now()
      return held.live
    }
    const opening = this.#opening.get(id) ?? this.#load(id).finally(() => this.#opening.delete(id))
    this.#opening.set(id, opening)
    return opening
  }

  async close(): Promise<void> {
    this.#isClosed = true
    await Promise.allSettled(this.#opening.values())
    clearTimeout(this.#sweep)
    await Promise.all(Array.from(this.#open.values(), ({ live }) => live.close()))
  }

  async #load(id: string): Promise<LiveTable> {
    await this.#open.get(id)?.live.closed
    const live = await this.#read(id).catch((cause) => {
      throw new Unavailable('The table would not open.', { cause })
    })
    if (!live) throw new NotFound()
    this.#open.set(id, { live, used: performance.now() })
    this.#sweepSoon()
    return live
  }

  async #read(id: string): Promise<LiveTable | undefined> {
    let live: LiveTable | undefined
    let hasNews = false
    let isQueued = false
    const onNews = () => {
      hasNews = true
      if (!live || isQueued) return
      isQueued = true
      // A failure has been reported, and has closed the table.
      const ignore = () => {}
      live
        .look(() => {
          isQueued = false
          live?.refresh().catch(ignore)
        })
        .catch(ignore)
    }
    const opened = await this.#store.open(id, onNews)
    if (!opened) return undefined
    try {
      live = new LiveTable(id, opened, this.#setting)
    } catch (error) {
      await opened.handle.close()
      throw error
    }
    if (hasNews) onNews()
    return live
  }

  #sweepSoon(): void {
    if (this.#sweep !== undefined || this.#open.size === 0 || this.#isClosed) return
    this.#sweep = setTimeout(() => this.#closeIdle(), Math.min(this.#limits.idleMs, GRACE_MS / 2))
    // In Node, an idle table must not keep the process alive.
    Object(this.#sweep).unref?.()
  }

  #closeIdle(): void {
    const { idleMs, idleTables } = this.#limits
    const now = performance.now()
    const tables = [...this.#open.values()]
    for (const held of tables) if (held.live.isBusy && !held.live.closed) held.used = now
    const idle = tables.filter(({ used }) => now - used >= Math.min(idleMs, GRACE_MS))
    for (const [rank, held] of idle.sort((a, b) => b.used - a.used).entries()) {
      const { live, used } = held
      if (rank < idleTables && now - used < idleMs && !live.closed) continue
      void live.close().then(() => this.#open.get(live.id) === held && this.#open.delete(live.id))
    }
    this.#sweep = undefined
    this.#sweepSoon()
  }
}
