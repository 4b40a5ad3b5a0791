import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { duration, median, type Row, times } from '../measure.ts'
import { theirClients } from '../peers/boardgame-server.ts'
import { ourClients } from './clients.ts'
import { at, type Game, recordGame } from './games.ts'
import { type Host, type Order, startHost } from './host.ts'

const TABLES = 100
const GAMES = 4
const [EARLY, LATE, SPAN] = [2, 200, 10]
/** Each table's commands: so many to warm up, and then so many timed. */
const [WARM_UP, TIMED] = [100, 80]
const PACED_SECONDS = 20
const IDLE_TABLES = 1000
const IDLE_ROUNDS = 5
/** Long enough for the server to let go of the tables that it will not keep, and for V8 to give their memory back. */
const SETTLE_MS = 60_000

const megabytes = (bytes: number) => `${Math.round(bytes / 1e6)} MB`
const tablesOf = (games: readonly Game[], length: number, rounds = 0) =>
  Array.from({ length }, (_, index) => ({
    game: index % GAMES,
    played: at(at(games, index % GAMES).before, rounds),
  }))

async function hosting<Result>(order: Order, work: (host: Host) => Promise<Result>): Promise<Result> {
  // A server is sent only as much of each recording as it needs.
  const most = Math.max(WARM_UP + TIMED, ...order.tables.map(({ played }) => played + 1))
  const games = order.games.map((game) => ({
    ...game,
    commands: [],
    faces: game.faces.slice(0, most),
    lines: game.lines.slice(0, most),
  }))
  const host = await startHost({ ...order, games })
  return work(host).finally(host.stop)
}

/** Sends a table's next command, and gives the milliseconds until all six clients have it. */
type Next = () => Promise<number>

const seated = <Result>(order: Order, work: (tables: Next[], host: Host) => Promise<Result>) =>
  hosting(order, async (host) => {
    const tables = []
    for (const [index, { game, played }] of order.tables.entries()) {
      const { port, keys } = host
      const recorded = at(order.games, game)
      const clients = await (keys.length > 0
        ? ourClients(port, at(keys, index), recorded)
        : theirClients(port, index))
      let sent = played
      const next = async () => {
        const began = performance.now()
        await clients.play(sent, at(recorded.commands, sent++))
        return performance.now() - began
      }
      tables.push({ next, clients })
    }
    const result = await work(
      tables.map(({ next }) => next),
      host,
    )
    for (const { clients } of tables) clients.close()
    return result
  })

async function inFolder<Result>(work: (on: { folder: string }) => Promise<Result>): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'aerobrake-bench-'))
  return work({ folder }).finally(() => rmSync(folder, { recursive: true }))
}

/** Every table sends its next command as soon as all six of its clients have the last. */
const flatOut = (on: Order['on'], games: readonly Game[]) =>
  seated({ on, games, tables: tablesOf(games, TABLES) }, async (tables, host) => {
    const play = (commands: number) =>
      Promise.all(
        tables.map(async (next) => {
          for (let sent = 0; sent < commands; sent++) await next()
        }),
      )
    await play(WARM_UP)
    const [{ cpu }, began] = [await host.usage(), performance.now()]
    await play(TIMED)
    const rate = (TABLES * TIMED * 1000) / (performance.now() - began)
    const each = ((await host.usage()).cpu - cpu) / (TABLES * TIMED)
    return {
      rate,
      figure: `${Math.round(rate).toLocaleString('en')} commands a second; ${duration(each)} of processor each`,
    }
  })

/** A command's time counts from when it was due, so a slow one cannot hide those that it holds up. */
const paced = (on: Order['on'], games: readonly Game[]) =>
  seated({ on, games, tables: tablesOf(games, TABLES) }, async (tables) => {
    const began = performance.now()
    const waits: number[] = []
    await Promise.all(
      tables.map(async (next) => {
        const offset = Math.random()
        for (let second = 0; second < PACED_SECONDS; second++) {
          const due = began + 1000 * (second + offset)
          await delay(Math.max(0, due - performance.now()))
          await next()
          waits.push(performance.now() - due)
        }
      }),
    )
    return waits.sort((a, b) => a - b)
  })

/** Each game has an early table and a late one, which take turns. */
function earlyAndLate(games: readonly Game[]) {
  const tables = [EARLY, LATE].flatMap((round) => tablesOf(games, GAMES, round - 1))
  const commands = Math.min(...games.map(({ before }) => at(before, LATE - 1 + SPAN) - at(before, LATE - 1)))
  return seated({ on: 'memory', games, tables }, async (nexts) => {
    const [early, late]: [number[], number[]] = [[], []]
    for (let sent = 0; sent < commands; sent++)
      for (const [index, next] of nexts.entries()) (index < GAMES ? early : late).push(await next())
    return { early: median(early), late: median(late) }
  })
}

/** The memory of a server whose tables have each been opened once, and then left alone. */
const idle = (games: readonly Game[], count: number) =>
  inFolder((on) =>
    hosting({ on, games, tables: tablesOf(games, count, IDLE_ROUNDS) }, async (host) => {
      const opened = await host.usage()
      await delay(SETTLE_MS)
      return { opened: opened.resident, settled: (await host.usage()).resident }
    }),
  )

/** Live tables over HTTP, beside boardgame.io's server. */
export async function* liveTables(seed: number): AsyncGenerator<Row> {
  const games: Game[] = []
  for (let game = 0; game < GAMES; game++) games.push(await recordGame(seed + game, LATE + SPAN))

  const draft = await flatOut('their-draft', games)
  yield { work: "boardgame.io's server, the move writing to its draft", figure: draft.figure }
  const states = await flatOut('their-states', games)
  yield { work: 'The same, the move returning a copy', figure: states.figure }
  const patches = await flatOut('their-patches', games)
  yield { work: 'The same, and sending patches in place of states', figure: patches.figure }
  const ours = await flatOut('memory', games)
  const ratio = ours.rate / Math.max(states.rate, patches.rate)
  yield {
    work: '`aerobrake/server`',
    figure: `${ours.figure}: ${times(ours.rate / draft.rate)} the draft, ${times(ratio)} the faster copy`,
    target: '2x boardgame.io',
    met: ratio >= 2,
  }

  const waits = await inFolder((on) => paced(on, games))
  const slow = at(waits, Math.ceil(waits.length * 0.99) - 1)
  yield {
    work: 'On the folder store, from a command to all six clients',
    figure: `${duration(slow)} at the 99th percentile; median ${duration(median(waits))}`,
    target: '100 ms',
    met: slow < 100,
  }

  const { early, late } = await earlyAndLate(games)
  yield {
    work: `A command at round ${LATE}, against round ${EARLY}`,
    figure: `${times(late / early)} (${duration(late)})`,
    target: 'Within 1.2x',
    met: late / early <= 1.2,
  }

  const [none, many] = await Promise.all([idle(games, 0), idle(games, IDLE_TABLES)])
  const resident = many.settled - none.settled
  yield {
    work: '1,000 idle tables, over none',
    figure: `${megabytes(resident)} resident; ${megabytes(many.opened - none.opened)} just after opening them all`,
    target: '100 MB',
    met: resident < 100e6,
  }
}
