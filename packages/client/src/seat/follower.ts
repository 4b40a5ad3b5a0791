import { AerobrakeError } from '@aerobrake/events'
import { createParser } from 'eventsource-parser'
import { ClientError, type Line, PATIENCE_MS, refusalIn } from './line.ts'
import type { Batch, Replica } from './replica.ts'
import { StreamSlot } from './stream-slot.ts'

const POLL_MS = 500
/** How long to poll after a stream that brought nothing, as behind a proxy that holds streams back. */
const POLL_SPELL_MS = 60_000
/** A stream is dead after this many heartbeats of silence. */
const SILENT_BEATS = 2.5

/** Whom a follower works for. */
export interface Reader {
  readonly view: 'table' | 'seat'
  held(): Replica | undefined
  take(batch: Batch): void
  /** The server is out of reach. */
  lost(): void
  /** The server will not serve this reader. Says whether to try again all the same. */
  refused(error: Error): boolean
}

/** Keeps a reader up to date: by a stream where it can, and otherwise by polls. */
export class Follower {
  readonly #line: Line
  readonly #reader: Reader
  readonly #slot: StreamSlot
  #attempt: AbortController | undefined
  #isStreaming = false
  #isRestarting = false
  #hasViewed = false
  #waiting: (() => void)[] = []

  constructor(line: Line, reader: Reader) {
    this.#line = line
    this.#reader = reader
    this.#slot = new StreamSlot(line.url)
    line.closing.addEventListener('abort', () => this.#restart())
    this.#watchPage()
    void this.#run()
  }

  get isStreaming(): boolean {
    return this.#isStreaming
  }

  /** Resolves once the reader has all that the server has now, or the line is closed. */
  sync(): Promise<void> {
    if (this.#line.closing.aborted) return Promise.resolve()
    this.#restart()
    return new Promise((resolve) => this.#waiting.push(resolve))
  }

  #restart(): void {
    this.#isRestarting = true
    this.#attempt?.abort()
    this.#line.wake()
  }

  #watchPage(): void {
    if (typeof document === 'undefined') return
    const options = { signal: this.#line.closing }
    // A phone that has slept may hold a stream that is dead.
    for (const type of ['online', 'offline', 'pageshow'])
      addEventListener(type, () => this.#restart(), options)
    document.addEventListener('visibilitychange', () => document.hidden || this.#restart(), options)
    addEventListener('storage', () => this.#isStreaming && !this.#slot.isHeld && this.#restart(), options)
    addEventListener('pagehide', () => this.#slot.release(), options)
  }

  async #run(): Promise<void> {
    const line = this.#line
    let failures = 0
    let pollUntil = 0
    while (!line.closing.aborted) {
      // A poll goes first, since its reply can be compressed.
      const isUpToDate = failures === 0 && this.#reader.held() !== undefined
      const isStream = isUpToDate && Date.now() >= pollUntil && this.#slot.claim()
      if (!isStream) this.#slot.release()
      this.#isStreaming = isStream
      this.#isRestarting = false
      this.#hasViewed = false
      const { response, isWhole } = await this.#tryReading(isStream)
      this.#isStreaming = false
      if (this.#isRestarting) continue

      if (isWhole && this.#hasViewed) {
        failures = 0
        if (isUpToDate) await line.sleep(isStream ? POLL_MS / 5 : POLL_MS)
      } else if (isStream && !this.#hasViewed && (response || this.#attempt?.signal.aborted)) {
        const isForGood = response?.status === 429 || this.#attempt?.signal.aborted
        pollUntil = Date.now() + (isForGood ? POLL_SPELL_MS : POLL_MS)
      } else {
        this.#reader.lost()
        await line.backOff(failures++, response)
      }
    }
    this.#slot.release()
    this.#settle()
  }

  async #tryReading(isStream: boolean): Promise<{ response?: Response; isWhole?: boolean }> {
    const attempt = new AbortController()
    const held = this.#reader.held()
    const place = held && { 'last-event-id': String(held.state.entries), 'log-digest': held.digest }
    const path = `/entries?view=${this.#reader.view}${isStream ? '' : '&once'}`
    let timer: ReturnType<typeof setTimeout> | undefined
    const allow = (ms: number) => {
      clearTimeout(timer)
      timer = ms < Infinity ? setTimeout(() => attempt.abort(), ms) : undefined
    }
    let response: Response | undefined
    this.#attempt = attempt
    try {
      allow(PATIENCE_MS)
      response = await this.#line.fetch(path, attempt.signal, place ?? {})
      if (!response.ok) await this.#noteRefusal(response)
      else
        await this.#read(response, attempt.signal, () => {
          const beat = this.#reader.held()?.view.heartbeatMs ?? Infinity
          allow(isStream && this.#hasViewed ? SILENT_BEATS * beat : PATIENCE_MS)
          if (isStream && !this.#slot.claim()) this.#restart()
        })
      return { response, isWhole: true }
    } catch (error) {
      if (error instanceof AerobrakeError && !held) this.#refuse(error)
      return { response }
    } finally {
      clearTimeout(timer)
    }
  }

  async #noteRefusal(response: Response): Promise<void> {
    const { error } = (await refusalIn(response)) ?? {}
    const isOpening = !this.#reader.held()
    if (error && (isOpening || error.code === 'not-found'))
      this.#refuse(new ClientError(error.code, error.message))
    else if (isOpening && response.status === 404)
      this.#refuse(new ClientError('bad-link', 'There is no Aerobrake server at that address.'))
  }

  #refuse(error: Error): void {
    if (!this.#isRestarting && this.#reader.refused(error)) this.#isRestarting = true
  }

  async #read({ body }: Response, signal: AbortSignal, onChunk: () => void): Promise<void> {
    let header: string | undefined
    let entries: string[] = []
    const parser = createParser({
      onEvent: ({ event, data }) => {
        if (event === 'header') header = data
        else if (event === undefined) entries.push(data)
        else if (event === 'view' && !signal.aborted) {
          this.#reader.take({ header, entries, view: data })
          header = undefined
          entries = []
          this.#hasViewed = true
          // A listener may have asked for something newer than this.
          if (!signal.aborted) this.#settle()
        }
      },
    })
    const decoder = new TextDecoder()
    const reader = body?.getReader()
    try {
      for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
        parser.feed(decoder.decode(chunk.value, { stream: true }))
        if (signal.aborted) return
        onChunk()
      }
    } finally {
      reader?.cancel().catch(() => {})
    }
  }

  #settle(): void {
    for (const resolve of this.#waiting.splice(0)) resolve()
  }
}
