import * as z from 'zod/mini'
import { hashOf, type Reply } from '../wire/wire.ts'
import type { ClientStorage } from './api.ts'
import { CLOSED, type Line } from './line.ts'
import { randomText } from './random.ts'
import { readItem, writeItem } from './storage.ts'

const posts = z.array(z.object({ key: z.string(), path: z.string(), body: z.string() }))
type Post = z.output<typeof posts>[number]

/** Sends commands and requests in order, each with one key until it is answered. */
export class Outbox {
  readonly #line: Line
  readonly #storage: ClientStorage | undefined
  #queue: Promise<unknown> = Promise.resolve()

  constructor(line: Line, storage: ClientStorage | undefined) {
    this.#line = line
    this.#storage = storage
  }

  /** Sends whatever a reload cut short. */
  resume(): void {
    const name = this.#name()
    for (const post of this.#read(name)) void this.#deliver(name, post)
  }

  /** With `isKept`, a reload finishes sending it. */
  send(path: string, value: unknown, isKept = true): Promise<Reply> {
    if (this.#line.closing.aborted) return Promise.resolve(CLOSED)
    const post = { key: randomText(), path, body: JSON.stringify(value) ?? 'null' }
    const name = this.#name()
    if (isKept) this.#write(name, [...this.#read(name), post])
    return this.#deliver(name, post)
  }

  #deliver(name: string, post: Post): Promise<Reply> {
    const sent = this.#queue.then(async () => {
      const reply = await this.#line.call<Reply & { ok: true }>(post.path, post)
      if (reply !== CLOSED)
        this.#write(
          name,
          this.#read(name).filter(({ key }) => key !== post.key),
        )
      return reply
    })
    this.#queue = sent
    return sent
  }

  #name(): string {
    return `aerobrake outbox ${hashOf(`${this.#line.url} ${this.#line.token}`).slice(0, 32)}`
  }

  /** Tabs may share the storage, so it is read afresh each time. */
  #read(name: string): Post[] {
    try {
      return z.parse(posts, JSON.parse(readItem(this.#storage, name) ?? '[]'))
    } catch {
      return []
    }
  }

  #write(name: string, waiting: readonly Post[]): void {
    writeItem(this.#storage, name, waiting.length > 0 ? JSON.stringify(waiting) : undefined)
  }
}
