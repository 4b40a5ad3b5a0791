import { createEncounter, parseScenario } from '@aerobrake/core'
import { type Command, foldLog, type Log, parseLog, serializeLog } from '@aerobrake/events'
import { audit } from '@aerobrake/replay'
import { time } from './measure.ts'
import { onBoardgame } from './peers/boardgame.ts'
import { onEmmett } from './peers/emmett.ts'
import { type Host, record, stormyFleets } from './workload.ts'

const BATTLES = 8
const ROUNDS = 10
const FULLY_WARM = { warmUp: 3000 }

const gamesFrom = (first: number) =>
  Array.from({ length: BATTLES }, (_, index) => {
    const seed = first + index
    // Checked once, since the peers are handed a ready state.
    const scenario = parseScenario(stormyFleets(seed, { ships: 4, regions: 4 }))
    const ours = () => createEncounter(scenario, { seed: `${seed}` })
    return { seed, ours, start: ours().state }
  })
type Game = ReturnType<typeof gamesFrom>[number]
type Replay = (host: Host, script: Command[]) => unknown

const playing = (open: (game: Game) => Host, replay: Replay) => async (seed: number) => {
  const games = gamesFrom(seed)
  const scripts: Command[][] = []
  for (const game of games) scripts.push((await record(open(game), ROUNDS, game.seed)).flat())
  const total = await time(async () => {
    for (const [index, game] of games.entries()) {
      const [host, script = []] = [open(game), scripts[index]]
      await replay(host, script)
      if (host.state.entries !== script.length) throw new Error('A replay went astray.')
    }
  }, FULLY_WARM)
  return total / scripts.flat().length
}

const inTurn: Replay = (host, script) => {
  for (const command of script) host.dispatch(command)
}
const readingState: Replay = (host, script) =>
  script.map((command) => host.dispatch(command) && host.state.round)
const awaitingEach: Replay = async (host, script) => {
  for (const command of script) await host.dispatch(command)
}

const reading = (read: (log: Log) => unknown) => async (seed: number) => {
  const logs: Log[] = []
  for (const game of gamesFrom(seed)) {
    const encounter = game.ours()
    await record(encounter, ROUNDS, game.seed)
    encounter.dispatch({ type: 'end' })
    logs.push(parseLog(serializeLog(encounter.log)))
  }
  if (logs.some((log) => audit(log).verdict !== 'verified'))
    throw new Error('An honest log was not verified.')
  return (await time(() => logs.map(read), FULLY_WARM)) / logs.flatMap((log) => log.entries).length
}

/** Each way of getting through the same battles, timed per command. */
export const ENGINES = {
  drafted: playing((game) => onBoardgame(game.start, game.seed, 'draft'), inTurn),
  copied: playing((game) => onBoardgame(game.start, game.seed, 'copy'), inTurn),
  emmett: playing((game) => onEmmett(game.start, game.seed), awaitingEach),
  dispatched: playing((game) => game.ours(), inTurn),
  watched: playing((game) => game.ours(), readingState),
  audited: reading((log) => audit(log)),
  folded: reading(foldLog),
}
