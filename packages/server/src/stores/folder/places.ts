import { createHash } from 'node:crypto'
import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs'
import { basename, dirname, join, parse, relative, resolve } from 'node:path'
import { onFile, readText, replaceSecret } from '@aerobrake/files'
import { TABLE_ID } from '../store.ts'

const LOG = '.jsonl'
/** A file that holds the path of a log kept elsewhere, or under a name that is no id. Windows has no ordinary links. */
const POINTER = '.path'
const POINTER_BYTES = 100_000
/** On Windows these name devices, in any folder and with any extension. */
const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/i

const isId = (id: string): boolean => TABLE_ID.test(id) && !DEVICE.test(id)

/** Where a table's log is or would be. Undefined for an id that could name anything but a file in the folder. */
export function logPathOf(folder: string, id: string): string | undefined {
  if (!isId(id)) return undefined
  const pointer = join(folder, id + POINTER)
  return existsSync(pointer)
    ? resolve(realpathSync(folder), readText(pointer, POINTER_BYTES))
    : join(folder, id + LOG)
}

/** A name with only what an id may hold, and room for a suffix. */
function asId(name: string): string {
  const plain = name
    .replace(/[^\w-]+/g, '-')
    .slice(0, 40)
    .replace(/^-+|-+$/g, '')
  return isId(plain) ? plain : 'table'
}

/** The first of `name`, `name-2`... that is free. */
export function freeId(folder: string, name: string): string {
  const isTaken = (id: string) => [LOG, POINTER].some((ending) => existsSync(join(folder, id + ending)))
  let id = asId(name)
  for (let number = 2; isTaken(id); number++) id = `${asId(name)}-${number}`
  return id
}

/** Gives a log an id in the folder, which is the same each time. */
export async function place(folder: string, logPath: string): Promise<string> {
  const home = realpathSync(folder)
  const path = join(realpathSync(dirname(logPath)), basename(logPath))
  const { name } = parse(path)
  if (logPathOf(home, name) === path) return name
  const id = `${asId(name)}-${createHash('sha256').update(path).digest('hex').slice(0, 8)}`
  await replaceSecret(join(folder, id + POINTER), relative(home, path))
  return id
}

/** Every table's id, with the one played last at the end. */
export function idsIn(folder: string): string[] {
  const ids = onFile(folder, () => readdirSync(folder))
    .map((file) => parse(file))
    .filter(({ name, ext }) => (ext === LOG || ext === POINTER) && isId(name))
    .map(({ name }) => name)
  return [...new Set(ids)]
    .map((id) => ({ id, time: lastPlayed(folder, id) }))
    .sort((a, b) => a.time - b.time)
    .map(({ id }) => id)
}

function lastPlayed(folder: string, id: string): number {
  try {
    return statSync(logPathOf(folder, id) ?? '').mtimeMs
  } catch {
    // Opening the table will say what is wrong with it.
    return 0
  }
}
