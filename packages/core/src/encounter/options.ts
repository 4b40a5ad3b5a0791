import {
  AerobrakeError,
  houseRuleNames,
  isRecord,
  type Problem,
  quote,
  readExactly,
  suggest,
} from '@aerobrake/events'
import { HAZARD_STEPS, type HouseRule } from '../play/play.ts'

const KEYS = ['seed', 'dice', 'houseRules']

/** Options that were misspelt or misplaced would silently give a random seed, or a hazard that never strikes. */
export function checkOptions(options: {
  readonly dice?: string
  readonly houseRules?: readonly HouseRule[]
}): void {
  if (!isRecord(options))
    throw new AerobrakeError('bad-argument', `options: expected a mapping, found ${quote(options)}`)
  const { dice = 'seeded', houseRules = [] } = options
  const problems: Problem[] = Object.keys(options)
    .filter((key) => !KEYS.includes(key))
    .map((key) => ({ path: [key], message: `unknown option; ${suggest(key, KEYS)}` }))
  if (dice !== 'seeded' && dice !== 'table')
    problems.push({ path: ['dice'], message: `expected "seeded" or "table", found ${quote(dice)}` })
  for (const { path, message } of houseRuleProblems(houseRules))
    problems.push({ path: ['houseRules', ...path], message })
  if (problems.length) throw new AerobrakeError('bad-argument', problems)
}

function* houseRuleProblems(houseRules: unknown): Generator<Problem> {
  if (!Array.isArray(houseRules) || !houseRules.every(isRecord)) {
    yield { path: [], message: 'expected a list of house rules' }
    return
  }
  const named = readExactly(
    houseRuleNames,
    houseRules.map(({ name, version }) => ({ name, version })),
  )
  if (!named.ok) yield* named.problems
  for (const [index, { hazards }] of houseRules.entries()) {
    for (const [place, { step }] of (Array.isArray(hazards) ? hazards : []).entries()) {
      if (!HAZARD_STEPS.includes(step))
        yield {
          path: [index, 'hazards', place, 'step'],
          message: `unknown value ${quote(step)}; ${suggest(step, HAZARD_STEPS)}`,
        }
    }
  }
}
