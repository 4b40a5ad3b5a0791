import {
  AerobrakeError,
  checkOptions,
  isRecord,
  listed,
  type Problem,
  problemsIn,
  remembered,
  rulesVersionOf,
  type State,
  unknownValue,
} from '@aerobrake/events'
import * as z from 'zod/mini'
import type { HouseRule } from '../engine/rule/rule.ts'
import { Rulebook } from '../engine/rule/rulebook.ts'
import { BOOK, RULES_VERSION } from './book.ts'
import { houseRule } from './house-rule.ts'

/** What helps to read a log that was played with house rules. */
export interface HouseRuleOptions {
  /** The ones that the encounter was created with. */
  readonly houseRules?: readonly HouseRule[]
}

// A stateless host hands in the same house rules with every command, and indexing them takes longer than a command.
const extensions = new WeakMap<Rulebook, WeakMap<HouseRule, Rulebook>>()

const listOfRules = z.strictObject({ houseRules: z.array(z.looseObject({})) })

/** The book with some house rules after it. Throws an {@link AerobrakeError} if one is misshapen. */
export function rulebookOf(houseRules: readonly HouseRule[] = []): Rulebook {
  if (!Array.isArray(houseRules) || !houseRules.every(isRecord)) checkOptions(listOfRules, { houseRules })
  return houseRules.reduce(
    (rules, rule) =>
      remembered(
        remembered(extensions, rules, () => new WeakMap()),
        rule,
        () => extended(rules, rule),
      ),
    BOOK,
  )
}

function extended(before: Rulebook, rule: HouseRule): Rulebook {
  const misshapen = problemsIn(houseRule, rule)
  const problems = misshapen.length ? misshapen : [...clashes(before, rule)]
  if (problems.length === 0) return new Rulebook(before.book, [...before.houseRules, rule])
  const place = ['houseRules', before.houseRules.length]
  throw new AerobrakeError(
    'bad-argument',
    problems.map(({ path, message }) => ({ path: [...place, ...path], message })),
  )
}

/** An action or a role that another has already claimed would never be used, nor would an action with no role. */
function* clashes(before: Rulebook, { roles = [], actions = [] }: HouseRule): Generator<Problem> {
  const knownRoles = [...before.roles.keys()]
  for (const [index, { role }] of roles.entries()) {
    if (knownRoles.includes(role))
      yield { path: ['roles', index, 'role'], message: `"${role}" is used twice` }
    knownRoles.push(role)
  }
  const knownTypes = [...before.actions.keys()]
  for (const [index, { type, role }] of actions.entries()) {
    if (knownTypes.includes(type))
      yield { path: ['actions', index, 'type'], message: `"${type}" is used twice` }
    if (!knownRoles.includes(role))
      yield { path: ['actions', index, 'role'], message: unknownValue(role, knownRoles) }
    knownTypes.push(type)
  }
}

/** The rules that an encounter names, with the house rules in its order, and those of them that were not given. */
export function rulesNamed(named: State['houseRules'], given?: readonly HouseRule[]) {
  const { houseRules } = rulebookOf(given)
  const found = named.map(({ name, version }) =>
    houseRules.find((rule) => rule.name === name && rule.version === version),
  )
  return {
    rules: rulebookOf(found.filter((rule) => rule !== undefined)),
    missing: named.filter((_, index) => !found[index]).map(({ name, version }) => `${name} ${version}`),
  }
}

export const isKnownVersion = (version: number): boolean => version >= 1 && version <= RULES_VERSION

/** The rules to carry a state on by. Throws an {@link AerobrakeError} if any of them is not here. */
export function rulesFor(state: State, given?: readonly HouseRule[]): Rulebook {
  const version = rulesVersionOf(state)
  if (!isKnownVersion(version))
    throw new AerobrakeError(
      'bad-state',
      `this encounter is played by rules version ${version}, and this Aerobrake has only 1 to ${RULES_VERSION}`,
    )
  const { rules, missing } = rulesNamed(state.houseRules, given)
  if (missing.length)
    throw new AerobrakeError('missing-house-rule', `this encounter needs the house rules ${listed(missing)}`)
  return rules
}
