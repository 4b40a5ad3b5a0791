import { createRequire } from 'node:module'
import { FileError } from './file-error.ts'

/** Locks an open file until it is closed. The kernel holds the lock, so a crash leaves none behind. */
export function lock(fd: number, path: string): void {
  // Loaded here, so that the commands which never lock need no native code.
  // Its version is pinned, because 1.6.0 crashes Node 20 as it loads.
  const native: { tryLock(fd: number): boolean } = createRequire(import.meta.url)('fs-native-extensions')
  if (!native.tryLock(fd)) throw new FileError('file-locked', path, 'is being played by another process')
}
