import { AerobrakeError, type Problem } from '../errors.ts'
import { frozenCopy } from '../frozen-copy.ts'
import { type Reading, readAsTyped } from '../reading/read.ts'
import { sameWord, suggest } from '../reading/words.ts'
import { isGasGiant } from '../vocabulary.ts'
import { unknownKind } from './hazard.ts'
import { conceals, defaultLayer, sameHex, whyNotIn } from './placement.ts'
import { type Scenario, scenario as scenarioSchema } from './scenario.ts'

/** What {@link parseScenario} needs to know beyond the scenario. */
export interface ScenarioOptions {
  /** The kinds of hazard that house rules add. */
  readonly hazardKinds?: readonly string[]
}

/** Checks a scenario and fills in its defaults. Throws an {@link AerobrakeError} that lists every problem. */
export function parseScenario(input: unknown, options: ScenarioOptions = {}): Scenario {
  const reading = checkScenario(input, options)
  if (!reading.ok) throw new AerobrakeError('bad-scenario', reading.problems)
  return reading.value
}

export function checkScenario(input: unknown, { hazardKinds = [] }: ScenarioOptions): Reading<Scenario> {
  const reading = readAsTyped(scenarioSchema, input)
  if (!reading.ok) return reading
  const scenario = withOneSpellingPerSide(reading.value)
  const problems = [
    ...worldProblems(scenario, hazardKinds),
    ...sideProblems(scenario),
    ...placeProblems(scenario),
  ]
  return problems.length ? { ok: false, problems } : { ok: true, value: frozenCopy(scenario) }
}

/** `Players` and `players` are one side, or they would open fire on each other. */
function withOneSpellingPerSide({ $schema, ...scenario }: Scenario): Scenario {
  const sides: string[] = []
  const spelling = (side: string) => sameWord(side, sides) ?? side
  const ships = scenario.ships.map((ship) => {
    const side = spelling(ship.side)
    if (!sides.includes(side)) sides.push(side)
    return { ...ship, side }
  })
  const { escape: goal, experience } = scenario
  return {
    ...scenario,
    escape: goal && { ...goal, side: spelling(goal.side) },
    experience: experience && { ...experience, side: experience.side ? spelling(experience.side) : sides[0] },
    ships,
  }
}

function* worldProblems(
  { atmosphere, planet }: Scenario,
  hazardKinds: readonly string[],
): Generator<Problem> {
  for (const [index, { kind }] of atmosphere?.hazards.entries() ?? []) {
    const message = unknownKind(kind, hazardKinds)
    if (message) yield { path: ['atmosphere', 'hazards', index, 'kind'], message }
  }
  const path = ['atmosphere', 'density']
  if (!planet || !atmosphere?.density) return
  if (atmosphere.density !== 'none') {
    if (planet.air === false) yield { path, message: 'must be none: the planet has no air' }
  } else if (planet.air || planet.caustic || isGasGiant(planet)) {
    yield { path, message: `cannot be none: the planet ${planet.caustic ? 'is caustic, so it ' : ''}has air` }
  }
}

function* sideProblems(scenario: Scenario): Generator<Problem> {
  const sides = [...new Set(scenario.ships.map(({ side }) => side))]
  for (const key of ['escape', 'experience'] as const) {
    const side = scenario[key]?.side
    if (side && !sides.includes(side)) {
      yield { path: [key, 'side'], message: `no ship is on the side "${side}"; ${suggest(side, sides)}` }
    }
  }
}

function* placeProblems(scenario: Scenario): Generator<Problem> {
  for (const [index, ship] of scenario.ships.entries()) {
    const { position, layer = defaultLayer(scenario) } = ship
    const path = ['ships', index, 'position']
    const barred = whyNotIn(layer, ship, scenario)
    if (barred) yield { path: ['ships', index, 'layer'], message: barred }
    // Anyone can work out a rolled position once its key is revealed.
    if (
      !position &&
      !barred &&
      conceals(layer, scenario) &&
      scenario.ships.some(({ side }) => side !== ship.side)
    ) {
      yield { path, message: 'is missing: a ship that starts hidden needs one' }
    }
    const first =
      position && scenario.ships.find((other) => other.position && sameHex(other.position, position))
    if (first && first !== ship) yield { path, message: `${first.id} is already in that hex` }
  }
}
