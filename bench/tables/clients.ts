import { randomUUID } from 'node:crypto'
import { type Post, protocolsFor, type ReplyEvent } from '@aerobrake/client'
import type { Command } from '@aerobrake/events'
import type { TableKeys } from 'aerobrake/server'
import { createParser } from 'eventsource-parser'
import { WebSocket } from 'ws'
import { at, type Game } from './games.ts'

export const CLIENTS = 6

/** One table's six clients. Each parses all that it is sent, and does no more, so that it is the server that is timed. */
export interface Clients {
  /** Sends the command with this index, and resolves when all six have it. */
  play(index: number, command: Command): Promise<void>
  close(): void
}

/** Waits for every client to hear of something. */
export class Tally {
  #left = 0
  #done = () => {}

  all(): Promise<void> {
    this.#left = CLIENTS
    return new Promise((resolve) => {
      this.#done = resolve
    })
  }

  one(): void {
    if (--this.#left === 0) this.#done()
  }
}

export const PLAYERS = 'red'

/** One seat on the socket that the page opens. It gives the way to send a command, which resolves on its reply. */
function seatAt(url: string, token: string, tally: Tally) {
  const socket = new WebSocket(`${url}/socket?view=table`, protocolsFor(token))
  let seen = 0
  let answer = (_: ReplyEvent) => {}
  const parser = createParser({
    onEvent({ id, event, data }) {
      const value = JSON.parse(data)
      if (id) seen = Number(id)
      if (event === 'reply') answer(value)
      // The page shows an entry once the view that goes with it has come.
      if (event === 'view' || event === 'changes') tally.one()
    },
  })
  socket.on('message', (data) => parser.feed(data.toString()))
  const send = (command: Command) =>
    new Promise<void>((resolve, reject) => {
      const post: Post = { kind: 'command', key: randomUUID(), seen, body: JSON.stringify(command) }
      answer = (reply) =>
        reply.ok ? resolve() : reject(new Error(`Refused: ${JSON.stringify([command, reply])}`))
      socket.send(JSON.stringify(post))
    })
  return { send, close: () => socket.terminate() }
}

/** The GM, a player who commands one side, and four of that side's crew. */
export async function ourClients(port: number, keys: TableKeys, { start }: Game): Promise<Clients> {
  const url = `ws://127.0.0.1:${port}/encounters/${keys.id}`
  const isPlayers = (ship = '') => start.ships[ship]?.side === PLAYERS
  const crew = Object.entries(keys.crew).filter(([name]) => isPlayers(name.split('/')[0]))
  const tokens = [keys.host, keys.sides[PLAYERS] ?? '', ...crew.map(([, token]) => token)]
  const tally = new Tally()
  const joined = tally.all()
  const seats = tokens.slice(0, CLIENTS).map((token) => seatAt(url, token, tally))
  await joined

  return {
    async play(_, command) {
      const isTheirs =
        command.type !== 'set-ship' &&
        'ship' in command &&
        typeof command.ship === 'string' &&
        isPlayers(command.ship)
      await Promise.all([tally.all(), at(seats, isTheirs ? 1 : 0).send(command)])
    },
    close() {
      for (const seat of seats) seat.close()
    },
  }
}
