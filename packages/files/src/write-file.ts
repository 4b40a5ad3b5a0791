import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { open, rename, rm } from 'node:fs/promises'
import { dirname } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { alreadyExists, FileError, onFile, onFileAsync } from './file-error.ts'
import { refuseIfInPlay } from './lock.ts'
import { withFile } from './read-file.ts'

export const OWNER_ONLY = 0o600

/** Makes a file's name survive a power cut. */
function syncFolderOf(path: string): void {
  try {
    withFile(dirname(path), 'r', fsyncSync)
  } catch {
    // Windows and some shared drives cannot sync a folder. The file itself has been synced.
  }
}

/** Writes a new file to disk, or leaves none. */
export function createFile(path: string, content: string | Uint8Array, mode?: number): void {
  const fd = openSync(path, 'wx', mode)
  let isWhole = false
  try {
    writeFileSync(fd, content)
    fsyncSync(fd)
    isWhole = true
  } finally {
    // Windows keeps the name of a deleted file taken for as long as the file is open.
    closeSync(fd)
    if (!isWhole) rmSync(path)
  }
  syncFolderOf(path)
}

/** Makes a folder that only its owner can enter, unless it is there already. */
export function makeFolder(path: string): void {
  onFile(path, () => {
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory() === false)
      throw new FileError('file-error', path, 'is a file, not a folder')
    if (mkdirSync(path, { recursive: true, mode: 0o700 })) syncFolderOf(path)
  })
}

/** The first of `stem.ext`, `stem-2.ext`... that is not taken. */
export function freePath(stem: string, extension: string): string {
  let path = stem + extension
  for (let number = 2; existsSync(path); number++) path = `${stem}-${number}${extension}`
  return path
}

/** Not even --force may replace the file that a command was given to read. */
export function refuseSameFile(path: string, source: string): void {
  // A file's number on Windows does not fit a double, and some drives give every file the number 0.
  const [target, read] = [path, source].map((file) =>
    onFile(file, () => statSync(file, { bigint: true, throwIfNoEntry: false })),
  )
  if (!target?.isFile() || target.ino !== read?.ino || target.dev !== read.dev) return
  if (target.ino !== 0n || realpathSync.native(path) === realpathSync.native(source))
    throw new FileError('file-exists', path, 'is the file being read; write to another')
}

/** Writes what a command made from `source`. An old file is replaced only by force, and only by a whole new one. */
export function writeOutput(path: string, text: string, options: { source: string; force?: boolean }): void {
  refuseSameFile(path, options.source)
  onFile(path, () => {
    const old = statSync(path, { throwIfNoEntry: false })
    if (!old) return createFile(path, text)
    // A device or a pipe holds nothing to lose, and must not be renamed over.
    if (!old.isFile()) return writeFileSync(path, text)
    if (!options.force) throw alreadyExists(path)
    withFile(path, 'r+', (fd) => refuseIfInPlay(fd, path))
    const target = realpathSync(path)
    const draft = freePath(target, '.tmp')
    createFile(draft, text, old.mode)
    try {
      renameSync(draft, target)
    } catch (error) {
      rmSync(draft)
      throw error
    }
  })
}

/** Windows will not replace a file while a reader, such as a virus scanner, has it open. That soon passes. */
async function renameOver(from: string, to: string, wait = 10): Promise<void> {
  try {
    await rename(from, to)
  } catch (error) {
    const isHeld = error instanceof Error && 'code' in error && /^E(PERM|BUSY|ACCES)$/.test(`${error.code}`)
    if (!isHeld || wait > 500) throw error
    await delay(wait)
    await renameOver(from, to, 2 * wait)
  }
}

/** Replaces a file with a whole new one that only its owner can read, while other work goes on. */
export const replaceSecret = (path: string, text: string): Promise<void> =>
  onFileAsync(path, async () => {
    const draft = `${path}.tmp`
    await rm(draft, { force: true })
    const file = await open(draft, 'wx', OWNER_ONLY)
    try {
      await file.writeFile(text)
      await file.sync()
    } finally {
      await file.close()
    }
    await renameOver(draft, path)
    // As in `syncFolderOf`, this may not be possible.
    const folder = await open(dirname(path), 'r').catch(() => undefined)
    await folder?.sync().catch(() => {})
    await folder?.close()
  })
