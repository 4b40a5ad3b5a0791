import { existsSync, renameSync } from 'node:fs'
import { FileError, onFile, type Warn } from './file-error.ts'
import { readText } from './read-file.ts'
import { createFile, freePath, OWNER_ONLY } from './write-file.ts'

const SEED_BYTES = 1_000_000

const seedPathOf = (logPath: string): string => `${logPath}.seed`

/** Puts a new game's seed on disk. An existing seed file may belong to a log that was moved, so it is kept. */
export function writeSeed(logPath: string, seed: string, warn: Warn): void {
  const path = seedPathOf(logPath)
  onFile(path, () => {
    if (existsSync(path)) {
      const aside = freePath(`${logPath}.old`, '.seed')
      renameSync(path, aside)
      warn(`${path} was left by another game, and is now ${aside}`)
    }
    createFile(path, `${seed}\n`, OWNER_ONLY)
  })
}

/** Gives a log the seed file that it lacks. */
export function keepSeed(logPath: string, seed: string, warn: Warn): void {
  if (!existsSync(seedPathOf(logPath)) || readSeed(logPath) !== seed) writeSeed(logPath, seed, warn)
}

export function readSeed(logPath: string): string {
  const path = seedPathOf(logPath)
  if (!existsSync(path))
    throw new FileError(
      'file-missing',
      path,
      `is missing, so pass the game's seed with --seed. "run" keeps no such file, and prints the seed on its last line; "play" keeps one, which must move with its log`,
    )
  return readText(path, SEED_BYTES).replace(/[\r\n]+$/, '')
}
