import type * as z from 'zod/mini'
import type { Problem } from '../common/errors.ts'
import { quote, unknownValue } from './words.ts'

type Issue = z.core.$ZodIssue

const TYPE_NAMES: Record<string, string> = {
  array: 'a list',
  boolean: 'true or false',
  int: 'a whole number',
  number: 'a number',
  object: 'a mapping',
  record: 'a mapping',
  string: 'text',
}
const UNITS: Record<string, string> = { array: ' items', string: ' characters' }

/** Puts zod's issues into plain words. They must come from a parse with `reportInput`. */
export function problemsOf(issues: readonly Issue[], within: Problem['path'] = []): Problem[] {
  return issues.flatMap((issue) => {
    const path = [...within, ...issue.path.filter((key) => typeof key !== 'symbol')]
    if (issue.code === 'unrecognized_keys') {
      return issue.keys.map((key) => ({ path: [...path, key.slice(0, 60)], message: 'unknown key' }))
    }
    const meant = issue.code === 'invalid_union' && issue.errors.find((branch) => !branch.some(isWrongType))
    return meant ? problemsOf(meant, path) : [{ path, message: messageOf(issue, path) }]
  })
}

const isWrongType = (issue: Issue): boolean =>
  issue.path.length === 0 &&
  (issue.code === 'invalid_type'
    ? issue.expected !== 'int'
    : issue.code === 'invalid_value' && issue.values.length === 1)

function expectedBy(issue: Issue): string {
  if (issue.code === 'invalid_type') return TYPE_NAMES[issue.expected] ?? issue.expected
  return issue.code === 'invalid_value' ? quote(issue.values[0]) : ''
}

function messageOf(issue: Issue, path: Problem['path']): string {
  if (issue.code === 'custom') return issue.message
  if (path.length && (issue.input === undefined || issue.input === null)) return 'is missing'
  const found = quote(issue.input)
  switch (issue.code) {
    case 'invalid_type':
      return `expected ${expectedBy(issue)}, found ${found}`
    case 'invalid_union':
      return issue.errors.length
        ? `expected ${[...new Set(issue.errors.flat().map(expectedBy))].join(' or ')}, found ${found}`
        : 'is not a known kind'
    case 'invalid_value':
      return unknownValue(issue.input, issue.values.map(String))
    case 'too_big':
      return `is over the limit of ${issue.maximum}${UNITS[issue.origin] ?? ''}`
    case 'too_small':
      return issue.origin in UNITS && issue.minimum === 1
        ? 'must not be empty'
        : `must be at least ${issue.minimum}${UNITS[issue.origin] ?? ''}`
    case 'invalid_format':
      return `${found} ${issue.message}`
    default:
      return 'is not valid'
  }
}
