import { createEncounter } from '@aerobrake/core'
import { type Command, foldLog, parseLog, parseScenario, serializeLog } from '@aerobrake/events'
import { audit } from '@aerobrake/replay'
import { duration, type Row, time, times } from './measure.ts'
import { onBoardgame } from './peers/boardgame.ts'
import { onEmmett } from './peers/emmett.ts'
import { type Host, record, stormyFleets } from './workload.ts'

const BATTLES = 8
const ROUNDS = 10

/** Dispatch, audit and fold, beside the same rules on boardgame.io and Emmett. All figures are per command. */
export async function* againstPeers(seed: number): AsyncGenerator<Row> {
  const seeds = Array.from({ length: BATTLES }, (_, index) => seed + index)
  const games = seeds.map((each) => {
    // Checked once, since the peers are handed a ready state.
    const scenario = parseScenario(stormyFleets(each, { ships: 4, regions: 4 }))
    const ours = () => createEncounter(scenario, { seed: `${each}` })
    return { seed: each, ours, start: ours().state }
  })
  type Game = (typeof games)[number]

  async function perCommand(
    open: (game: Game) => Host,
    replay: (host: Host, script: Command[]) => unknown,
  ): Promise<number> {
    const scripts: Command[][] = []
    for (const game of games) scripts.push((await record(open(game), ROUNDS, game.seed)).flat())
    const total = await time(async () => {
      for (const [index, game] of games.entries()) {
        const [host, script = []] = [open(game), scripts[index]]
        await replay(host, script)
        if (host.state.entries !== script.length) throw new Error('A replay went astray.')
      }
    })
    return total / scripts.flat().length
  }
  const inTurn = (host: Host, script: Command[]) => {
    for (const command of script) host.dispatch(command)
  }
  const readingState = (host: Host, script: Command[]) =>
    script.map((command) => host.dispatch(command) && host.state.round)
  const awaitingEach = async (host: Host, script: Command[]) => {
    for (const command of script) await host.dispatch(command)
  }

  const dispatch = await perCommand((game) => game.ours(), inTurn)
  const watched = await perCommand((game) => game.ours(), readingState)
  const drafted = await perCommand((game) => onBoardgame(game.start, game.seed, 'draft'), inTurn)
  const copied = await perCommand((game) => onBoardgame(game.start, game.seed, 'copy'), inTurn)
  const emmett = await perCommand((game) => onEmmett(game.start, game.seed), awaitingEach)

  const logs = await Promise.all(
    games.map(async (game) => {
      const encounter = game.ours()
      await record(encounter, ROUNDS, game.seed)
      encounter.dispatch({ type: 'end' })
      return parseLog(serializeLog(encounter.log))
    }),
  )
  if (logs.some((log) => audit(log).verdict !== 'verified'))
    throw new Error('An honest log was not verified.')
  const entries = logs.flatMap((log) => log.entries).length
  const audited = (await time(() => logs.map((log) => audit(log)))) / entries
  const folded = (await time(() => logs.map(foldLog))) / entries

  yield { work: 'boardgame.io, the move writing to its draft', figure: duration(drafted) }
  yield { work: 'boardgame.io, the move returning a copy', figure: duration(copied) }
  yield { work: 'Emmett', figure: duration(emmett) }
  const beside = (work: string, ours: number, goal: number): Row => ({
    work,
    figure: `${duration(ours)}: ${times(drafted / ours)} the draft, ${times(copied / ours)} the copy`,
    target: `${goal}x boardgame.io`,
    met: Math.min(drafted, copied) / ours >= goal,
  })
  yield beside('`dispatch`', dispatch, 3)
  yield beside('`dispatch`, reading `state` after each', watched, 3)
  yield {
    work: 'The same two, against Emmett',
    figure: `${times(emmett / dispatch)} and ${times(emmett / watched)}`,
    target: '2x',
    met: emmett / watched >= 2,
  }
  yield beside('`audit` of a parsed log', audited, 5)
  yield beside('`foldLog` of a parsed log', folded, 30)
}
