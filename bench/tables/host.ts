import { fork } from 'node:child_process'
import { on, once } from 'node:events'
import { createServer as createHttpServer } from 'node:http'
import type { Server as Listener } from 'node:net'
import { getRequestListener } from '@hono/node-server'
import { folderStore } from 'aerobrake/folder-store'
import { acceptSockets } from 'aerobrake/node-sockets'
import { createServer, memoryStore, type TableKeys } from 'aerobrake/server'
import { boardgameServer, type TheirStyle } from '../peers/boardgame-server.ts'
import { at, type Game } from './games.ts'

/** What a server's process is to host: for each table, which game, and how many of its commands have been played. */
export interface Order {
  readonly on: 'memory' | TheirStyle | { readonly folder: string }
  readonly games: readonly Game[]
  readonly tables: readonly { readonly game: number; readonly played: number }[]
}

interface Hosted {
  readonly port: number
  readonly keys: readonly TableKeys[]
}

/** The processor time that the process has used in milliseconds, and its memory in bytes. */
interface Usage {
  readonly cpu: number

  readonly resident: number
}

export interface Host extends Hosted {
  usage(): Promise<Usage>
  stop(): Promise<void>
}

/** Starts a server on loopback, in a process that does nothing else. */
export async function startHost(order: Order): Promise<Host> {
  const child = fork(import.meta.filename, ['host'])
  const ask = async (message: Order | 'usage') => {
    child.send(message)
    return (await once(child, 'message'))[0]
  }
  const failed = () => {
    throw new Error('A server ended by itself.')
  }
  child.on('exit', failed)
  return {
    ...(await ask(order)),
    usage: () => ask('usage'),
    async stop() {
      child.off('exit', failed).kill()
      await once(child, 'exit')
    },
  }
}

async function portOf(listener: Listener): Promise<number> {
  await once(listener, 'listening')
  const address = listener.address()
  return typeof address === 'object' && address ? address.port : 0
}

async function hostOurs({ on, games, tables }: Order): Promise<Hosted> {
  const store = typeof on === 'object' ? folderStore(on.folder) : memoryStore()
  const server = createServer({ store, limits: { burst: Infinity, perSecond: Infinity } })
  const keys: TableKeys[] = []
  for (const [id, { game, played }] of tables.entries()) {
    const { lines, seed } = at(games, game)
    await store.create(`${id}`, { log: lines.slice(0, played + 1).join(''), seed, records: {} })
    keys.push(await server.openTable(`${id}`, { autoAdvance: false }))
  }
  const http = createHttpServer(getRequestListener(server.fetch))
  acceptSockets(http, server)
  return { port: await portOf(http.listen(0, '127.0.0.1')), keys }
}

async function hostAny(order: Order): Promise<Hosted> {
  const { on, games, tables } = order
  if (on === 'memory' || typeof on === 'object') return hostOurs(order)
  const listener = await boardgameServer(
    tables.map(({ game }) => at(games, game)),
    on,
  )
  return { port: await portOf(listener), keys: [] }
}

function usage(): Usage {
  const { user, system } = process.cpuUsage()
  return { cpu: (user + system) / 1000, resident: process.memoryUsage.rss() }
}

/** The job of the process that `startHost` starts. */
export async function host(): Promise<number> {
  process.on('disconnect', () => process.exit())
  for await (const [message] of on(process, 'message')) {
    if (message === 'usage') process.send?.(usage())
    else process.send?.(await hostAny(message))
  }
  return 0
}
