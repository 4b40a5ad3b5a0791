import { closest } from 'fastest-levenshtein'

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
  ['fog', 'obfuscation'],
])

/** Points from a mistyped word to the nearest valid one. */
export function suggest(typed: unknown, words: readonly string[]): string {
  const all = words.length <= 9 ? `one of ${words.join(', ')}` : undefined
  if (typeof typed !== 'string' || words.length === 0) return `expected ${all ?? 'a word'}`
  const squashed = squash(typed.slice(0, 60))
  const nearest =
    words.find((word) => word === SYNONYMS.get(squashed)) ??
    sameWord(closest(squashed, words.map(squash)), words)
  return `did you mean "${nearest}"?${all && words.length > 1 ? ` (${all})` : ''}`
}

/** A mapping's own spelling of a key. */
export const keyLike = (key: string, mapping: object): string | undefined =>
  sameWord(key, Object.keys(mapping))
