import { type HouseRule, parseScenario, randomSeed } from '@aerobrake/core'
import { checkOptions, type Scenario, type ScenarioInput } from '@aerobrake/events'
import * as z from 'zod/mini'
import { atLeastOne, DEFAULT_ROUNDS } from '../turns/autopilot.ts'
import { keyOf, mergeTallies, type Tally, tallyBattles } from './tally.ts'
import { type Chance, chanceFrom } from './wilson.ts'

/** How many battles a forecast plays, unless it is told. */
export const DEFAULT_RUNS = 1000

/** How to forecast. */
export interface ForecastOptions {
  /** Defaults to {@link DEFAULT_RUNS}. */
  readonly runs?: number
  /** Defaults to a random one, which the forecast reports. */
  readonly seed?: string
  /** A battle still going after this round is called off. Defaults to {@link DEFAULT_ROUNDS}. */
  readonly rounds?: number
  readonly houseRules?: readonly HouseRule[]
}

/** What one rule did to a side, as the mean of a battle. */
export interface DamageSource {
  /** The rule, such as `weapon-damage`, `friction` or `electric-storm`. */
  readonly source: string
  readonly shields: number
  readonly hull: number
  /** The ships that it put out of action. */
  readonly knockouts: number
}

/** How a side fares. */
export interface SideForecast {
  readonly side: string
  readonly wins: Chance
  readonly escapes: Chance
  /** The damage that it takes, the greatest source first. */
  readonly damage: readonly DamageSource[]
}

/** How a scenario tends to come out under the autopilot. */
export interface Forecast {
  readonly name: string
  readonly seed: string
  readonly runs: number
  readonly sides: readonly SideForecast[]
  /** No ship was left in action: a draw, or a lone side lost. */
  readonly draws: Chance
  /** Still going at the cap on rounds. */
  readonly called: Chance
  readonly rounds: Readonly<Record<'mean' | 'least' | 'median' | 'most' | 'cap', number>>
}

/** Plays a scenario many times by autopilot, on this thread. The same seed gives the same figures. */
export function forecast(input: ScenarioInput, options: ForecastOptions = {}): Forecast {
  const plan = planForecast(options)
  const { houseRules = [] } = options
  const scenario = parseScenario(input, { houseRules })
  return summarizeForecast(scenario, plan, [tallyBattles(scenario, { ...plan, first: 1, houseRules })])
}

const forecastOptions = z.looseObject({
  runs: z.optional(atLeastOne),
  rounds: z.optional(atLeastOne),
  seed: z.optional(z.string()),
})

/** A forecast's options, checked and with their defaults. */
export function planForecast(options: ForecastOptions) {
  checkOptions(forecastOptions, options)
  const { runs = DEFAULT_RUNS, seed = randomSeed(), rounds = DEFAULT_ROUNDS } = options
  return { runs, seed, rounds }
}

/** The forecast that some batches add up to. */
export function summarizeForecast(
  { name, ships }: Scenario,
  { seed, rounds: cap }: { readonly seed: string; readonly rounds: number },
  batches: readonly Tally[],
): Forecast {
  const tally = mergeTallies(batches)
  const total: Total = (...counted) => tally.get(keyOf(...counted)) ?? 0
  const runs = total('runs')
  const sides = [...new Set(ships.map(({ side }) => side))]
  const lost = sides.reduce((sum, side) => sum + total('result', 'lost', side), 0)
  return {
    name,
    seed,
    runs,
    sides: sides.map((side) => ({
      side,
      wins: chanceFrom(total('result', 'victory', side), runs),
      escapes: chanceFrom(total('result', 'escape', side), runs),
      damage: lastWords(tally, keyOf('hull', side, ''), keyOf('knockouts', side, ''))
        .map((source) => ({
          source,
          shields: total('shields', side, source) / runs,
          hull: total('hull', side, source) / runs,
          knockouts: total('knockouts', side, source) / runs,
        }))
        .sort((a, b) => b.shields + b.hull - (a.shields + a.hull)),
    })),
    draws: chanceFrom(total('result', 'draw', '') + lost, runs),
    called: chanceFrom(total('result', 'called', ''), runs),
    rounds: { ...roundsTaken(tally, total), cap },
  }
}

type Total = (...counted: Parameters<typeof keyOf>) => number

/** The last word of each key that starts in one of some ways, in an order that no merging can change. */
function lastWords(tally: Tally, ...starts: string[]): string[] {
  const keys = [...tally.keys()].filter((key) => starts.some((start) => key.startsWith(start)))
  return [...new Set(keys.map((key) => key.slice(key.lastIndexOf('/') + 1)))].sort()
}

function roundsTaken(tally: Tally, total: Total) {
  const runs = total('runs')
  const lengths = lastWords(tally, 'rounds/')
    .map(Number)
    .sort((a, b) => a - b)
  let battles = 0
  let rounds = 0
  let median = 0
  for (const length of lengths) {
    if (battles < runs / 2) median = length
    battles += total('rounds', length)
    rounds += length * total('rounds', length)
  }
  return { mean: rounds / runs, least: lengths[0] ?? 0, median, most: lengths.at(-1) ?? 0 }
}
