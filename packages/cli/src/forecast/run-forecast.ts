import { availableParallelism } from 'node:os'
import { type Batch, planForecast, summarizeForecast, type Tally } from '@aerobrake/autopilot'
import type { Scenario } from '@aerobrake/events'
import { Tinypool } from 'tinypool'
import { loadScenario } from '../files/scenario-file.ts'
import { print, printJson, printNotes } from '../terminal/output.ts'
import { describeForecast } from './describe-forecast.ts'
import type { Task } from './forecast-worker.ts'
import { progressBar } from './progress-bar.ts'

interface ForecastFlags {
  readonly runs?: number
  readonly seed?: string
  readonly rounds?: number
  readonly workers?: number
  readonly json?: boolean
}

/** Enough batches to move the progress bar, and to keep every worker busy to the end. */
const BATCHES = 200

/** Forecasts a scenario file on every core, and prints the result. */
export async function runForecast(path: string, flags: ForecastFlags = {}): Promise<void> {
  const { workers = availableParallelism(), json } = flags
  const plan = planForecast(flags)
  const { scenario, notes } = loadScenario(path)
  printNotes(notes)

  const result = summarizeForecast(scenario, plan, await playBatches(scenario, plan, workers))
  if (json) printJson(result)
  else print(describeForecast(result))
}

async function playBatches(
  scenario: Scenario,
  plan: Omit<Batch, 'first'>,
  workers: number,
): Promise<Tally[]> {
  const size = Math.ceil(plan.runs / BATCHES)
  const batches = Array.from({ length: Math.ceil(plan.runs / size) }, (_, index) => ({
    ...plan,
    first: 1 + index * size,
    runs: Math.min(size, plan.runs - index * size),
  }))
  const threads = Math.min(workers, batches.length)
  const pool = new Tinypool({
    filename: new URL('forecast-worker.js', import.meta.url).href,
    minThreads: threads,
    maxThreads: threads,
  })
  const progress = progressBar(process.stderr, plan.runs)
  const play = async (batch: Batch): Promise<Tally> => {
    const tally = await pool.run({ scenario, batch } satisfies Task)
    progress.advance(batch.runs)
    return tally
  }
  try {
    return await Promise.all(batches.map(play))
  } finally {
    progress.clear()
    await pool.destroy()
  }
}
