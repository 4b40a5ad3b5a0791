import { spawnSync } from 'node:child_process'
import { createRequire } from 'node:module'
import { FileError } from './file-error.ts'

interface NativeLocks {
  tryLock(fd: number, offset: number, length: number): boolean
}

/**
 * Windows bars other processes from reading the bytes that are locked, so the lock is on one far past the end of
 * any log. macOS locks only whole files, which an offset and length of 0 ask for, and bars no reader.
 */
export const lockedRange = (platform: string): [offset: number, length: number] =>
  platform === 'darwin' ? [0, 0] : [2 ** 31 - 2, 1]

function tryNativeLock(fd: number): boolean {
  // Loaded here, so that the commands which never lock need no native code.
  // Its version is pinned, because 1.6.0 crashes Node 20 as it loads.
  const native: NativeLocks = createRequire(import.meta.url)('fs-native-extensions')
  return native.tryLock(fd, ...lockedRange(process.platform))
}

/** The program locks the open file that it shares with us, so the lock outlasts it. Alpine has it in BusyBox. */
function tryFlockProgram(fd: number): boolean | undefined {
  const { status, stderr } = spawnSync('flock', ['-n', '3'], { stdio: ['ignore', 'ignore', 'pipe', fd] })
  if (status === 0) return true
  // It is silent when another process has the lock.
  return status === 1 && stderr.length === 0 ? false : undefined
}

/** Whether we now hold the lock, or else why there can be no lock here. */
function tryLock(fd: number): boolean | string {
  try {
    return tryNativeLock(fd)
  } catch (error) {
    const cause = error instanceof Error && 'code' in error ? error.code : 'it would not load'
    return tryFlockProgram(fd) ?? `the native lock failed (${cause}), and so did the program flock`
  }
}

const inPlay = (path: string) => new FileError('file-locked', path, 'is being played by another process')

/** Locks an open file until it is closed. The kernel holds the lock, so a crash leaves none behind. */
export function lock(fd: number, path: string): void {
  const held = tryLock(fd)
  if (held === false) throw inPlay(path)
  if (held !== true)
    throw new FileError(
      'file-error',
      path,
      `cannot be locked, so two games could overwrite each other: ${held}. Install flock, or keep the log on a local disk`,
    )
}

/** Where nothing can be locked, no game can be in play. */
export function refuseIfInPlay(fd: number, path: string): void {
  if (tryLock(fd) === false) throw inPlay(path)
}
