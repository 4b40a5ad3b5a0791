import {
  AerobrakeError,
  atMostAScreenful,
  crossCheck,
  frozenCopy,
  isRecord,
  type Problem,
  type Reading,
  readAsTyped,
  type Scenario,
  sameWord,
  scenarioSchema,
  type TypedScenario,
  typedScenario,
} from '@aerobrake/events'
import { type HouseRuleOptions, rulebookOf } from '../book/in-force.ts'
import { type RuleNames, ruleNames, withHouseHint } from '../book/rule-names.ts'
import { scenarioProblems } from './scenario-checks.ts'
import { withKindSpellings, withRuleSpellings } from './spellings.ts'

/** What {@link parseScenario} needs to know beyond the scenario. */
export interface ScenarioOptions extends HouseRuleOptions {
  /** The kinds of hazard that house rules add, where the rules themselves are not at hand. */
  readonly hazardKinds?: readonly string[]
}

/** Checks a scenario and fills in its defaults. Throws an {@link AerobrakeError} that lists every problem. */
export function parseScenario(input: unknown, options: ScenarioOptions = {}): Scenario {
  const reading = checkScenario(input, options)
  if (!reading.ok)
    throw new AerobrakeError('bad-scenario', atMostAScreenful(reading.problems).map(explainImport))
  return reading.value
}

const explainImport = (problem: Problem): Problem =>
  problem.path.length === 3 && problem.path[2] === 'import'
    ? { ...problem, message: 'only readScenario can load a ship file: use it, or importShip' }
    : problem

/** Frozen results that need no house rule. A forecast starts thousands of encounters from one of them. */
const CHECKED = new WeakMap<object, Scenario>()

/** With `ships`, they are to join another game, which judges their layers by its own world. */
export type ScenarioUse = 'play' | 'ships'

export function checkScenario(
  input: unknown,
  { houseRules = [], hazardKinds = [] }: ScenarioOptions,
  use: ScenarioUse = 'play',
): Reading<Scenario> {
  const known = isRecord(input) && CHECKED.get(input)
  if (known) return { ok: true, value: known }
  const names = ruleNames(rulebookOf(houseRules), hazardKinds)
  const schema = typedScenario.check(
    crossCheck((typed, sound) => scenarioProblems(typed, sound, names, use === 'play')),
  )
  const reading = readAsTyped(schema, input)
  if (!reading.ok)
    return { ...reading, problems: reading.problems.map((problem) => withHouseHint(names, problem)) }
  // Reading it again puts the defaults in their places, so that a scenario has one JSON text.
  const scenario = frozenCopy(scenarioSchema.parse(withOneSpelling(reading.value, names)))
  if (use === 'play' && houseRules.length + hazardKinds.length === 0) CHECKED.set(scenario, scenario)
  return { ok: true, value: scenario }
}

/** `Players` and `players` are one side, or they would open fire on each other. */
function withOneSpelling({ $schema, ...scenario }: TypedScenario, names: RuleNames): TypedScenario {
  const sides: string[] = []
  const spelling = (side: string) => sameWord(side, sides) ?? side
  const ships = scenario.ships.map((ship) => {
    const side = spelling(ship.side)
    if (!sides.includes(side)) sides.push(side)
    return { ...withRuleSpellings(ship, names), side }
  })
  const { atmosphere, hazards, escape: goal, experience } = scenario
  return {
    ...scenario,
    atmosphere: atmosphere && { ...atmosphere, hazards: withKindSpellings(atmosphere.hazards, names) },
    hazards: hazards && withKindSpellings(hazards, names),
    escape: goal && { ...goal, side: spelling(goal.side) },
    experience: experience && { ...experience, side: experience.side ? spelling(experience.side) : sides[0] },
    ships,
  }
}
