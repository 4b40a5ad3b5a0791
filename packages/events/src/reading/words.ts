import { closest } from 'fastest-levenshtein'

/** Makes `Science Officer`, `science-officer` and `scienceOfficer` one word. */
export const squash = (word: string): string => word.toLowerCase().replace(/[\s_-]/g, '')

export const sameWord = (typed: string, words: readonly string[]): string | undefined =>
  words.includes(typed) ? typed : words.find((word) => squash(word) === squash(typed))

/** A value as a message shows it: quoted, escaped and short. */
export function quote(value: unknown): string {
  if (Array.isArray(value)) return 'a list'
  if (value === null) return 'nothing'
  if (typeof value === 'object') return 'a mapping'
  if (typeof value !== 'string') return String(value)
  return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}...` : value)
}

/** Points from a mistyped word to the nearest valid one. */
export function suggest(typed: unknown, words: readonly string[]): string {
  const all = words.length <= 9 ? `one of ${words.join(', ')}` : undefined
  if (typeof typed !== 'string' || words.length === 0) return `expected ${all ?? 'a word'}`
  const nearest = sameWord(closest(squash(typed.slice(0, 60)), words.map(squash)), words)
  return `did you mean "${nearest}"?${all && words.length > 1 ? ` (${all})` : ''}`
}

/** A mapping's own spelling of a key. */
export const keyLike = (key: string, mapping: object): string | undefined =>
  sameWord(key, Object.keys(mapping))
