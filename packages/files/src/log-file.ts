import {
  closeSync,
  constants,
  fstatSync,
  fsync,
  fsyncSync,
  ftruncateSync,
  openSync,
  statSync,
  write,
  writeSync,
} from 'node:fs'
import { promisify } from 'node:util'
import { FileError, onFile, onFileAsync } from './file-error.ts'
import { lock } from './lock.ts'
import { LOG_BYTES, type LogText, splitTornLine } from './log-text.ts'
import { readAll, tooLarge } from './read-file.ts'
import { createFile, freePath } from './write-file.ts'

const { O_CREAT, O_RDWR } = constants
const writeAsync = promisify(write)
const fsyncAsync = promisify(fsync)

/** A log file that this process alone may write, until it is closed or the process ends. */
export class LogFile {
  readonly path: string
  /** What it held when it was opened, until `dropFound`. */
  found: LogText
  readonly #fd: number
  #size: number
  #midLine: boolean

  constructor(path: string, { create = false } = {}) {
    this.path = path
    // Windows cannot truncate a file that is open for appending, so each write says where it goes.
    this.#fd = onFile(path, () => openSync(path, O_RDWR | (create ? O_CREAT : 0)))
    try {
      if (!fstatSync(this.#fd).isFile())
        throw new FileError('file-error', path, 'a game needs an ordinary file')
      const bytes = onFile(path, () => {
        lock(this.#fd, path)
        return readAll(this.#fd, path, LOG_BYTES)
      })
      this.found = splitTornLine(bytes)
      this.#size = bytes.length
      this.#midLine = /[^\r\n]/.test(this.found.text.slice(-1))
    } catch (error) {
      this.close()
      throw error
    }
  }

  /** Returns once the line is on disk. If it cannot be, the file is left as it was. */
  append(line: string): void {
    onFile(this.path, () => {
      const bytes = this.#bytesToAppend(line)
      try {
        for (let done = 0; done < bytes.length; )
          done += writeSync(this.#fd, bytes, done, bytes.length - done, this.#size + done)
        fsyncSync(this.#fd)
      } catch (error) {
        this.#cutTo(this.#size)
        throw error
      }
      this.#appended(bytes)
    })
  }

  /** The same, while other work goes on. Let it finish before doing anything else with this file. */
  appendAsync(line: string): Promise<void> {
    return onFileAsync(this.path, async () => {
      const bytes = this.#bytesToAppend(line)
      try {
        for (let done = 0; done < bytes.length; )
          done += (await writeAsync(this.#fd, bytes, done, bytes.length - done, this.#size + done))
            .bytesWritten
        await fsyncAsync(this.#fd)
      } catch (error) {
        this.#cutTo(this.#size)
        throw error
      }
      this.#appended(bytes)
    })
  }

  /** Frees the memory that `found` takes. */
  dropFound(): void {
    this.found = { text: '', torn: Buffer.alloc(0) }
  }

  /** Gives up the lock. */
  close(): void {
    closeSync(this.#fd)
  }

  /** Moves a torn last line to a file of its own, and names that file. */
  setTornLineAside(): string | undefined {
    const { torn } = this.found
    if (torn.length === 0) return undefined
    const aside = freePath(this.path, '.torn')
    onFile(aside, () => createFile(aside, torn, fstatSync(this.#fd).mode))
    this.#cutTo(this.#size - torn.length)
    return aside
  }

  empty(): void {
    this.#cutTo(0)
    this.#midLine = false
  }

  #bytesToAppend(line: string): Buffer {
    const bytes = Buffer.from(this.#midLine ? `\n${line}` : line)
    if (this.#size + bytes.length > LOG_BYTES) throw tooLarge(this.path, LOG_BYTES)
    this.#checkUntouched()
    return bytes
  }

  #appended(bytes: Buffer): void {
    this.#size += bytes.length
    this.#midLine = false
  }

  #cutTo(size: number): void {
    onFile(this.path, () => {
      ftruncateSync(this.#fd, size)
      fsyncSync(this.#fd)
    })
    this.#size = size
  }

  /** An editor ignores the lock, and saves by replacing the file: what we wrote after that would be lost. */
  #checkUntouched(): void {
    const named = statSync(this.path, { bigint: true, throwIfNoEntry: false })
    if (named?.ino !== fstatSync(this.#fd, { bigint: true }).ino || Number(named.size) !== this.#size)
      throw new FileError('file-changed', this.path, 'another program has moved or changed it; play it again')
  }
}
