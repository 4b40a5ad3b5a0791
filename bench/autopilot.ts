// The autopilot's strength and soundness: npx tsx bench/autopilot.ts [duels] [battles]

import { readFileSync } from 'node:fs'
import { autopilot, DEFAULT_ROUNDS, playOut } from '@aerobrake/autopilot'
import { createEncounter, type Encounter } from '@aerobrake/core'
import type { Command, Scenario, ScenarioInput } from '@aerobrake/events'
import { readScenario } from '@aerobrake/scenario'
import { checkInvariants, pickCommand, scenarios } from '@aerobrake/testing'
import fc from 'fast-check'

const WINS_NEEDED = 0.9
/** Generated battles often have nobody who can win, so they are called off sooner than real ones. */
const GENERATED_ROUNDS = 20

const [duels = 1000, battles = 10_000] = process.argv.slice(2).map(Number)
const { scenario: stormRun } = readScenario(readFileSync('examples/storm-run.yaml', 'utf8'))

/** The example's first ship against its twin, from rolled positions. */
function mirrorMatch({ ships, atmosphere }: Scenario, inStorm: boolean): ScenarioInput {
  return {
    atmosphere: inStorm ? atmosphere : undefined,
    ships: ships.slice(0, 1).flatMap(({ position, facing, layer, ...ship }) =>
      ['autopilot', 'random'].map((side) => ({
        ...ship,
        id: side,
        side,
        layer: inStorm ? layer : 'space',
      })),
    ),
  }
}

/** The random player gives a legal command whenever somebody on its side is awaited. */
function nextInDuel(encounter: Encounter, pick: number): Command {
  const rival = encounter.as('random')
  return (
    autopilot(encounter, { side: 'autopilot' }) ??
    (rival.waitingOn().length > 0 ? pickCommand(rival, pick) : undefined) ?? { type: 'advance' }
  )
}

function winsDuel(number: number): boolean {
  const encounter = createEncounter(mirrorMatch(stormRun, number % 2 === 1), { seed: `duel/${number}` })
  let picks: number[] = []
  while (encounter.state.phase !== 'ended' && encounter.state.round <= DEFAULT_ROUNDS) {
    if (picks.length === 0)
      picks = fc.sample(fc.noBias(fc.nat()), { seed: 1e4 * number + encounter.state.entries, numRuns: 100 })
    const result = encounter.dispatch(nextInDuel(encounter, picks.pop() ?? 0))
    if (!result.ok) throw new Error(`Duel ${number}: ${result.error.message}`)
  }
  return encounter.state.outcome?.side === 'autopilot'
}

if (duels > 0) {
  const won = Array.from({ length: duels }, (_, number) => number).filter(winsDuel)
  const inStorm = won.filter((number) => number % 2 === 1).length
  console.log(
    `Against a random player: won ${won.length} of ${duels} duels (${won.length - inStorm} in space, ${inStorm} in a storm)`,
  )
  if (won.length < WINS_NEEDED * duels) process.exitCode = 1
}

if (battles > 0) {
  const endsSoundly = fc.property(scenarios(), fc.nat(), (scenario, seed) => {
    const encounter = createEncounter(scenario, { seed: `battle/${seed}` })
    playOut(encounter, { rounds: GENERATED_ROUNDS })
    checkInvariants(encounter.log)
    return encounter.state.phase === 'ended'
  })
  fc.assert(endsSoundly, { numRuns: battles, seed: 1, endOnFailure: true })
  console.log(`Generated battles: all ${battles} ended with no exception, refusal or broken invariant`)
}
