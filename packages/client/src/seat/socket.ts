import { type Post, protocolsFor, type ReplyEvent } from '../wire/wire.ts'
import type { SocketClass } from './api.ts'

/** One WebSocket to a table. The stream's text comes down it, and posts go up, one at a time. */
export class Socket {
  readonly token: string
  /** Resolves when it has closed, or has failed to open. */
  readonly closed: Promise<void>
  readonly #socket: InstanceType<SocketClass>
  #isOpen = false
  #isClosed = false
  #finish = () => {}
  #answer: ((reply?: ReplyEvent) => void) | undefined

  constructor(Class: SocketClass, url: string, token: string, onText: (text: string) => void) {
    const socket = new Class(url.replace(/^http/, 'ws'), protocolsFor(token))
    this.token = token
    this.#socket = socket
    this.closed = new Promise((resolve) => {
      this.#finish = resolve
    })
    socket.addEventListener('open', () => {
      this.#isOpen = true
    })
    socket.addEventListener('message', ({ data }) => {
      try {
        if (this.#isOpen) onText(String(data))
      } catch {
        // What follows would not fit what is held.
        this.close()
      }
    })
    socket.addEventListener('error', () => this.close())
    socket.addEventListener('close', () => this.close())
  }

  get isOpen(): boolean {
    return this.#isOpen
  }

  /** Resolves to undefined if the socket closes first. */
  send(post: Post): Promise<ReplyEvent | undefined> {
    return new Promise((resolve) => {
      this.#answer = resolve
      this.#socket.send(JSON.stringify(post))
    })
  }

  answer(reply: ReplyEvent): void {
    this.#answer?.(reply)
  }

  /** It does not wait for a server that may be out of reach. */
  close(): void {
    if (this.#isClosed) return
    this.#isClosed = true
    this.#isOpen = false
    this.#answer?.()
    this.#finish()
    this.#socket.close()
  }
}
