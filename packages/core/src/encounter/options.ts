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

type Path = Problem['path']

const KEYS = ['seed', 'dice', 'houseRules']

const expected = (what: string, found: unknown, path: Path): Problem => ({
  path,
  message: `expected ${what}, found ${quote(found)}`,
})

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
  if (dice !== 'seeded' && dice !== 'table') problems.push(expected('"seeded" or "table"', dice, ['dice']))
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
  for (const [index, { hazards = [], modifiers = [] }] of houseRules.entries()) {
    yield* listProblems(hazards, [index, 'hazards'], hazardProblems)
    yield* listProblems(modifiers, [index, 'modifiers'], functionProblems)
  }
}

function* listProblems(
  list: unknown,
  path: Path,
  itemProblems: (item: unknown, path: Path) => Generator<Problem>,
): Generator<Problem> {
  if (!Array.isArray(list)) yield expected('a list', list, path)
  else for (const [index, item] of list.entries()) yield* itemProblems(item, [...path, index])
}

function* hazardProblems(hazard: unknown, path: Path): Generator<Problem> {
  if (!isRecord(hazard)) {
    yield expected('a mapping', hazard, path)
    return
  }
  const { kind, step, affect } = hazard
  if (typeof kind !== 'string') yield expected('text', kind, [...path, 'kind'])
  if (!HAZARD_STEPS.some((known) => known === step))
    yield { path: [...path, 'step'], message: `unknown value ${quote(step)}; ${suggest(step, HAZARD_STEPS)}` }
  yield* functionProblems(affect, [...path, 'affect'])
}

function* functionProblems(value: unknown, path: Path): Generator<Problem> {
  if (typeof value !== 'function') yield expected('a function', value, path)
}
