import {
  either,
  type Hazard,
  type Problem,
  quote,
  type ScenarioShip,
  SEVERITIES,
  sameWord,
  suggest,
  unknownValue,
} from '@aerobrake/events'
import type { Immutable } from 'immer'
import type { HouseRule } from '../engine/rule/rule.ts'
import type { Rulebook } from '../engine/rule/rulebook.ts'
import { isShadowed } from './shadowing.ts'

/** The names that scenarios and commands may use under some rules. */
export interface RuleNames {
  readonly hazards: readonly string[]
  readonly graded: readonly string[]
  readonly roles: readonly string[]
  readonly actions: readonly string[]
  /** Every check, and those that standing orders may name. */
  readonly checks: readonly string[]
  readonly calledChecks: readonly string[]
  /** Some house rule has not declared its called checks, and may call for a check of any name. */
  readonly anyCheck: boolean
  /** The keys that house rules give a meaning to, under `house`. */
  readonly properties: readonly string[]
  readonly systems: readonly string[]
}

/** `moreKinds` are hazards whose house rules are not at hand. */
export function ruleNames(
  { hazards, roles, actions, rolls, houseRules }: Rulebook,
  moreKinds: readonly string[] = [],
): RuleNames {
  const keysOf = (part: 'properties' | 'systems') =>
    houseRules.flatMap((rule) => rule[part]?.map(({ key }) => key) ?? [])
  return {
    hazards: [...hazards.keys(), ...moreKinds],
    graded: [...hazards].flatMap(([kind, { graded }]) =>
      graded && !isShadowed(kind, moreKinds) ? kind : [],
    ),
    roles: [...roles.keys(), 'none'],
    actions: [...actions.keys()],
    checks: [...rolls].flatMap(([id, { check }]) => (check ? id : [])),
    calledChecks: [...rolls].flatMap(([id, { check }]) => (check === 'called' ? id : [])),
    anyCheck: moreKinds.length > 0 || houseRules.some(mayCallAnyCheck),
    properties: keysOf('properties'),
    systems: keysOf('systems'),
  }
}

/** A rule that only has modifiers and words calls for no check, and one that marks any as `called` has marked them all. */
function mayCallAnyCheck(rule: HouseRule): boolean {
  const { hazards, steps, systems, actions, properties, weapons, rolls = {} } = rule
  const acts =
    [hazards, steps, systems, actions, properties].some((parts) => parts?.length) ||
    weapons !== undefined ||
    Object.values(rule).some((hook) => typeof hook === 'function')
  return acts && !Object.values(rolls).some(({ check }) => check === 'called')
}

/** Says where a house rule's key belongs, if it was given beside the book's. */
export function withHouseHint(names: RuleNames, problem: Problem): Problem {
  const { path, message } = problem
  const keys = path.length === 3 ? names.systems : path.at(-3) === 'weapons' ? names.properties : []
  const key = message.startsWith('unknown key') && sameWord(String(path.at(-1)), keys)
  return key ? { path, message: `is a house rule's key, so write it as house: { ${key}: 1 }` } : problem
}

/** Why some names are not all of checks, if they are not. A misspelt one would silently never apply. */
export function whyUnknownChecks(
  names: RuleNames,
  among: 'checks' | 'calledChecks',
  typed: readonly string[] = [],
): string | undefined {
  const stray = names.anyCheck ? undefined : typed.find((name) => !names[among].includes(name))
  return stray && `unknown check ${quote(stray)}; ${suggest(stray, names[among])}`
}

export function* hazardProblems(
  names: RuleNames,
  { kind: typed, severity }: Pick<Hazard, 'kind' | 'severity'>,
): Generator<Problem> {
  const kind = sameWord(typed, names.hazards)
  if (!kind) yield { path: ['kind'], message: unknownValue(typed, names.hazards) }
  else if (!severity && names.graded.includes(kind))
    yield { path: ['severity'], message: `is missing: ${kind} is ${either(SEVERITIES)}` }
}

/** A dedicated computer for a misspelt action would silently never apply. */
export function* dedicationProblems(
  { actions }: RuleNames,
  { dedicatedComputer: computer }: Pick<ScenarioShip, 'dedicatedComputer'>,
): Generator<Problem> {
  if (computer && !actions.includes(computer.action))
    yield { path: ['dedicatedComputer', 'action'], message: unknownValue(computer.action, actions) }
}

/** The roles, weapon properties and systems of a ship that no rule in force has. */
export function* houseProblems(
  names: RuleNames,
  { crew, weapons, house }: Immutable<Pick<ScenarioShip, 'crew' | 'weapons' | 'house'>>,
): Generator<Problem> {
  function* strays(
    ratings: object | undefined,
    known: readonly string[],
    path: Problem['path'],
  ): Generator<Problem> {
    for (const key of Object.keys(ratings ?? {}).filter((each) => !known.includes(each)))
      yield {
        path: [...path, 'house', key],
        message: `no house rule in force has this${known.length ? `; ${suggest(key, known)}` : ''}`,
      }
  }
  for (const [index, { role }] of crew.entries())
    if (!names.roles.includes(role))
      yield { path: ['crew', index, 'role'], message: unknownValue(role, names.roles) }
  for (const [index, weapon] of weapons.entries())
    yield* strays(weapon.house, names.properties, ['weapons', index])
  yield* strays(house, names.systems, [])
}
