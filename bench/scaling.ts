import { createEncounter } from '@aerobrake/core'
import { type Command, parseLog, serializeLog } from '@aerobrake/events'
import { resume, stateAt } from '@aerobrake/replay'
import { duration, median, type Row, times } from './measure.ts'
import { randomFrom, record, stormyFleets } from './workload.ts'

async function recorded(seed: number, size: { ships: number; regions: number }, rounds: number) {
  const open = () => createEncounter(stormyFleets(seed, size), { seed: `${seed}` })
  const encounter = open()
  return { open, encounter, script: await record(encounter, rounds, seed) }
}

/** The median over several replays of each round's time, reading the state after every command. */
function timeRounds(
  open: () => ReturnType<typeof createEncounter>,
  script: readonly Command[][],
  replays: number,
): number[] {
  const runs = Array.from({ length: replays }, () => {
    const encounter = open()
    return script.map((commands) => {
      const began = performance.now()
      for (const command of commands)
        if (!encounter.dispatch(command).ok || !encounter.state) throw new Error('A replay went astray.')
      return performance.now() - began
    })
  })
  return script.map((_, round) => median(runs.map((run) => run[round] ?? 0)))
}

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0)

export async function* longBattles(seed: number): AsyncGenerator<Row> {
  const { open, encounter, script } = await recorded(seed, { ships: 4, regions: 4 }, 2010)
  const rounds = timeRounds(open, script, 5)
  const around = (round: number) =>
    sum(rounds.slice(round - 10, round + 10)) / script.slice(round - 10, round + 10).flat().length
  const [early, late] = [around(20), around(2000)]
  const bytesAt = (round: number) =>
    JSON.stringify(stateAt(encounter.log, script.slice(0, round).flat().length)).length
  yield {
    work: 'A command at round 2,000, against round 20',
    figure: `${times(late / early)} (${duration(late)}); the state is ${bytesAt(2000)} bytes against ${bytesAt(20)}`,
    target: 'Within 1.2x',
    met: late / early <= 1.2,
  }
}

export async function* bigBattles(seed: number): AsyncGenerator<Row> {
  const perRound = async (ships: number) => {
    const { open, script } = await recorded(seed, { ships, regions: 5 * ships }, 9)
    return sum(timeRounds(open, script, 1800 / ships)) / script.length
  }
  const [small, large] = [await perRound(6), await perRound(60)]
  yield {
    work: 'A round of 60 ships and 300 regions, against 6 and 30',
    figure: `${times(large / small)} (${duration(large)})`,
    target: 'Within 15x',
    met: large / small <= 15,
  }
}

/** A log of at least this many events, as text. */
export async function logOf(events: number, seed: number): Promise<string> {
  const { encounter } = await recorded(seed, { ships: 4, regions: 4 }, Math.ceil(events / 120))
  const { header, entries } = encounter.log
  let counted = 0
  const enough = entries.findIndex((entry) => {
    counted += entry.events.length
    return counted >= events
  })
  if (enough < 0) throw new Error(`The battle gave only ${counted} events.`)
  const cut = resume({ header, entries: entries.slice(0, enough + 1) }, { seed: `${seed}` })
  cut.dispatch({ type: 'end' })
  return serializeLog(cut.log)
}

function heapInUse(): number {
  globalThis.gc?.()
  return process.memoryUsage().heapUsed / 1e6
}

export async function* millionEvents(seed: number): AsyncGenerator<Row> {
  const log = parseLog(await logOf(1_000_000, seed))
  stateAt(log, log.entries.length)
  const random = randomFrom(seed)
  const seeks = Array.from({ length: 500 }, () => {
    const began = performance.now()
    stateAt(log, Math.floor(random() * log.entries.length))
    return performance.now() - began
  })
  // Last, since the collection that it forces goes on in the background and stalls the next few seeks.
  const megabytes = heapInUse()
  const slowest = Math.max(...seeks)
  yield {
    work: '`stateAt` anywhere in 1 million events',
    figure: `${duration(median(seeks))}, at worst ${duration(slowest)}; ${Math.round(megabytes)} MB of heap`,
    target: '10 ms, 500 MB',
    met: slowest < 10 && megabytes < 500,
  }
}
