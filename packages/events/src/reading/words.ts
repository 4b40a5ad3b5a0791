import { distance } from 'fastest-levenshtein'

/** Makes `Science Officer`, `science-officer` and `scienceOfficer` one word. */
export const squash = (word: string): string => word.toLowerCase().replace(/[\s_\u2010-\u2014-]/g, '')

export function sameWord(typed: string, words: readonly string[]): string | undefined {
  if (words.includes(typed)) return typed
  const squashed = squash(typed)
  return words.find((word) => squash(word) === squashed)
}

/** A value as a message shows it: quoted, escaped and short. */
export function quote(value: unknown): string {
  if (Array.isArray(value)) return 'a list'
  if (value === null || value === undefined) return 'nothing'
  if (typeof value === 'object') return 'a mapping'
  if (typeof value !== 'string') return String(value).slice(0, 40)
  return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}...` : value)
}

/** What stat blocks and the book call things, where spelling alone would point elsewhere. */
const SYNONYMS = new Map([
  ['hp', 'hull'],
  ['hullpoints', 'hull'],
  ['dt', 'damageThreshold'],
  ['ct', 'criticalThreshold'],
  ['armorclass', 'ac'],
  ['targetlock', 'tl'],
  ['sp', 'shields'],
  ['team', 'side'],
  ['type', 'kind'],
  ['x', 'q'],
  ['y', 'r'],
  ['front', 'forward'],
  ['rear', 'aft'],
  ['left', 'port'],
  ['right', 'starboard'],
  ['lightning', 'electric-storm'],
  ['thunderstorm', 'electric-storm'],
  ['fog', 'obfuscation'],
  ['heavy', 'severe'],
])

/** The share of a word's letters that may be wrong in a typo. */
const TYPO_SHARE = 0.4
const SHORTEST_PREFIX = 3

const sortedLetters = (word: string): string => [...word].sort().join('')

/** From 0 for the same word to 1. Letters that are only out of order count as one mistake. */
function relativeDistance(typed: string, word: string): number {
  const mistakes = distance(typed, word)
  return (
    (mistakes === 2 && sortedLetters(typed) === sortedLetters(word) ? 1 : mistakes) /
    Math.max(typed.length, word.length, 1)
  )
}

const partsOf = (phrase: string): string[] =>
  phrase
    .split(/[\s_-]+|(?<=[a-z])(?=[A-Z])/)
    .filter(Boolean)
    .map(squash)

/** The word that was probably meant. The most reliable kinds of match are tried first. */
function closestWord(typed: string, words: readonly string[]): string | undefined {
  const squashed = squash(typed)
  const parts = partsOf(typed)
  const gap = (word: string) => relativeDistance(squashed, squash(word))
  const matchers: ((word: string) => boolean)[] = [
    (word) => word === SYNONYMS.get(squashed),
    (word) => squashed.length >= SHORTEST_PREFIX && squash(word).startsWith(squashed),
    (word) => gap(word) <= TYPO_SHARE,
    (word) => parts.some((part) => word === SYNONYMS.get(part)),
    (word) => partsOf(word).some((part) => parts.includes(part)),
  ]
  const nearestFirst = words.toSorted((a, b) => gap(a) - gap(b))
  return matchers.flatMap((matches) => nearestFirst.filter(matches))[0]
}

/** Points from a mistyped word to the valid one that was meant, if any is near. A few valid words are all listed. */
export function suggest(typed: unknown, words: readonly string[]): string {
  const all = words.length > 1 && words.length <= 9 ? `one of ${words.join(', ')}` : undefined
  const meant = typeof typed === 'string' ? closestWord(typed.slice(0, 60), words) : undefined
  if (meant !== undefined) return `did you mean "${meant}"?${all ? ` (${all})` : ''}`
  if (words.length === 1) return `expected "${words[0]}"`
  return all || typeof typed !== 'string' || words.length === 0
    ? `expected ${all ?? 'a word'}`
    : `nothing valid is like it${words.includes('abilities') ? ', so put it in abilities for the GM to apply' : ''}`
}

/** A mapping's own spelling of a key. */
export const keyLike = (key: string, mapping: object): string | undefined =>
  sameWord(key, Object.keys(mapping))

/** The message for a word that is none of the valid ones. */
export const unknownValue = (typed: unknown, words: readonly string[]): string =>
  `unknown value ${quote(typed)}; ${suggest(typed, words)}`
