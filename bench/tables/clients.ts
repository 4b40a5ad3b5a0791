import { randomUUID } from 'node:crypto'
import { Agent, get, request } from 'node:http'
import { json } from 'node:stream/consumers'
import type { Command } from '@aerobrake/events'
import type { TableKeys } from 'aerobrake/server'
import { createParser } from 'eventsource-parser'
import type { Game } from './games.ts'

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

/** The GM and five of one side's crew, each with the stream that the page opens. */
export async function ourClients(port: number, keys: TableKeys, { start }: Game): Promise<Clients> {
  const base = `http://127.0.0.1:${port}/encounters/${keys.id}`
  const agent = new Agent({ keepAlive: true })
  const isPlayers = (ship = '') => start.ships[ship]?.side === PLAYERS
  const crew = Object.entries(keys.crew).filter(([name]) => isPlayers(name.split('/')[0]))
  const tally = new Tally()
  const joined = tally.all()
  for (const token of [keys.host, ...crew.map(([, each]) => each)].slice(0, CLIENTS)) {
    let hasJoined = false
    const parser = createParser({
      onEvent({ event, data }) {
        JSON.parse(data)
        if (hasJoined ? event === undefined : event === 'view') tally.one()
        hasJoined ||= event === 'view'
      },
    })
    get(`${base}/entries?view=table`, { agent, headers: { authorization: `Bearer ${token}` } }, (response) =>
      response.setEncoding('utf8').on('data', parser.feed),
    )
  }
  await joined

  const post = (command: Command) =>
    new Promise<unknown>((resolve, reject) => {
      const isTheirs =
        command.type !== 'set-ship' &&
        'ship' in command &&
        typeof command.ship === 'string' &&
        isPlayers(command.ship)
      const headers = {
        authorization: `Bearer ${isTheirs ? keys.sides[PLAYERS] : keys.host}`,
        'idempotency-key': randomUUID(),
      }
      request(`${base}/commands`, { method: 'POST', agent, headers }, async (response) => {
        const body = await json(response)
        if (response.statusCode === 200) resolve(body)
        else reject(new Error(`Refused: ${JSON.stringify([command, body])}`))
      })
        .on('error', reject)
        .end(JSON.stringify(command))
    })
  return {
    play: async (_, command) => void (await Promise.all([tally.all(), post(command)])),
    close: () => agent.destroy(),
  }
}
