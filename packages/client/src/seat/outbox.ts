import * as z from 'zod/mini'
import { hashOf, type Post, postSchema } from '../wire/wire.ts'
import type { ClientStorage } from './api.ts'
import { CLOSED, type Line, type Outcome } from './line.ts'
import { randomText } from './random.ts'
import { readItem, writeItem } from './storage.ts'

const posts = z.array(postSchema)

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
  send(fields: Omit<Post, 'key' | 'body'>, value: unknown, isKept = true): Promise<Outcome> {
    if (this.#line.closing.aborted) return Promise.resolve(CLOSED)
    const post = { ...fields, key: randomText(), body: JSON.stringify(value) ?? 'null' }
    const name = this.#name()
    if (isKept) this.#write(name, [...this.#read(name), post])
    return this.#deliver(name, post)
  }

  #deliver(name: string, post: Post): Promise<Outcome> {
    const sent = this.#queue.then(async () => {
      const reply = await this.#line.post(post)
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
