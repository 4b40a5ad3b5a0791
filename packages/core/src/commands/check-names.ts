import { describeProblem, type ParsedCommand, type Problem, type Ship, unknownValue } from '@aerobrake/events'
import {
  dedicationProblems,
  hazardProblems,
  houseProblems,
  type RuleNames,
  ruleNames,
  whyUnknownChecks,
} from '../book/rule-names.ts'
import { type Refusal, refusal } from '../engine/refusal.ts'
import type { Rulebook } from '../engine/rule/rulebook.ts'

/** Refuses a command that names a check, a hazard, a role or a house rule's key which no rule in force has. */
export function whyMisnamed(rules: Rulebook, command: ParsedCommand): Refusal | undefined {
  const message = strayName(rules, command)
  return message ? refusal('bad-command', message) : undefined
}

function strayName(rules: Rulebook, command: ParsedCommand): string | undefined {
  switch (command.type) {
    case 'grant':
    case 'demand':
    case 'range-finding':
      return command.check && whyUnknownChecks(ruleNames(rules), 'checks', [command.check])
    case 'set-orders':
      return strayOrder(ruleNames(rules), command.orders)
    case 'change-role':
      return command.role === 'none' || rules.roles.has(command.role)
        ? undefined
        : `role: ${unknownValue(command.role, ruleNames(rules).roles)}`
    case 'add-ship':
      return (
        strayOrder(ruleNames(rules), command.ship.orders) ??
        within(
          'ship',
          [houseProblems, dedicationProblems].flatMap((problems) => [
            ...problems(ruleNames(rules), command.ship),
          ]),
        )
      )
    case 'add-hazard':
      return within('hazard', hazardProblems(ruleNames(rules), command.hazard))
    default:
      return undefined
  }
}

const strayOrder = (names: RuleNames, { computer = [], demand = [] }: Partial<Ship['orders']> = {}) =>
  whyUnknownChecks(names, 'calledChecks', [...computer, ...demand])

const within = (field: string, problems: Iterable<Problem>): string =>
  [...problems].map(({ path, message }) => describeProblem({ path: [field, ...path], message })).join('\n')
