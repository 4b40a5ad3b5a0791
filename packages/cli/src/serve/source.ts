import { parse } from 'node:path'
import { isLog } from '@aerobrake/files'
import type { Server, TableKeys, TableStore } from '@aerobrake/server'
import { folderStore } from 'aerobrake/folder-store'
import { CommandError } from '../errors/failure.ts'
import { loadLog } from '../files/load-log.ts'
import { loadScenario } from '../files/scenario-file.ts'
import { printNote, printNotes } from '../terminal/output.ts'
import { openDatabase } from './database.ts'
import { defaultFolder } from './home.ts'
import type { ServeOptions } from './options.ts'

/** Where the tables are kept, and the one that the command line names. */
export interface Source {
  readonly folder: string
  readonly store: TableStore & {
    list(): Promise<string[]>
    pathOf?(id: string): string | undefined
    freeId?(name: string): string
    close?(): Promise<void>
  }
  readonly named?: (server: Server) => Promise<TableKeys>
}

export async function openSource(path: string | undefined, options: ServeOptions): Promise<Source> {
  if (path !== undefined && isLog(path)) return fromLog(path, options)
  const { autopilot, dice, seed, dir: folder = defaultFolder() } = options
  const openStore = async (): Promise<Source['store']> =>
    process.env.DATABASE_URL
      ? openDatabase(process.env.DATABASE_URL)
      : folderStore(folder, { warn: printNote })

  if (path === undefined) {
    const [stray] = Object.entries({ autopilot, dice, seed }).find(([, value]) => value !== undefined) ?? []
    if (stray) throw new CommandError('bad-argument', `--${stray} is for one table: name its scenario or log`)
    return { folder, store: await openStore() }
  }
  const { scenario, notes } = loadScenario(path)
  printNotes(notes)
  const store = await openStore()
  const named = (server: Server) =>
    server.createTable(scenario, { id: store.freeId?.(parse(path).name), autopilot, dice, seed })
  return { folder, store, named }
}

async function fromLog(
  path: string,
  { autopilot, dice, seed, dir: folder = defaultFolder(path) }: ServeOptions,
): Promise<Source> {
  if (process.env.DATABASE_URL) printNote('a log carries on in its own file, so DATABASE_URL is not used')
  const mode = dice && loadLog(path).header.dice.mode
  if (dice !== mode)
    throw new CommandError(
      'bad-argument',
      `${path}: this game began with ${mode} dice, and cannot change them`,
    )
  const store = folderStore(folder, { warn: printNote })
  const id = await store.adopt(path, { seed })
  return { folder, store, named: (server) => server.openTable(id, { autopilot }) }
}
