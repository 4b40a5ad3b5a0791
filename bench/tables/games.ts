import { createEncounter } from '@aerobrake/core'
import type { Command, ScenarioInput, State } from '@aerobrake/events'
import { serializeLine } from '@aerobrake/events'
import { record, stormyFleets } from '../workload.ts'

/** A battle that has been played once, so that any server can be sent the same commands. */
export interface Game {
  readonly scenario: ScenarioInput
  readonly seed: string
  readonly start: State
  readonly commands: readonly Command[]
  /** For each command, the faces of each of its rolls. */
  readonly faces: readonly (readonly (readonly number[])[])[]
  /** The log's lines, the header first. */
  readonly lines: readonly string[]
  /** How many commands come before each round, counted from 0. */
  readonly before: readonly number[]
}

export async function recordGame(number: number, rounds: number): Promise<Game> {
  const scenario = stormyFleets(number, { ships: 4, regions: 4 })
  const encounter = createEncounter(scenario, { seed: `${number}` })
  const start = encounter.state
  const script = await record(encounter, rounds, number)
  const { header, entries } = encounter.log
  return {
    scenario,
    seed: encounter.seed,
    start,
    commands: script.flat(),
    faces: entries.map(({ events }) =>
      events.flatMap((event) => (event.type === 'rolled' ? [event.faces] : [])),
    ),
    lines: [header, ...entries].map((each) => serializeLine(each)),
    before: [...script, []].map((_, round) => script.slice(0, round).flat().length),
  }
}

export function at<Item>(items: readonly Item[], index: number): Item {
  const item = items[index]
  if (item === undefined) throw new Error(`The recording has no item ${index}.`)
  return item
}
