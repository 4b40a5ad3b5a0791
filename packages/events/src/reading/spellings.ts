import type * as z from 'zod/mini'

type Respell = (typed: unknown) => unknown

const SPELLINGS = new WeakMap<z.core.$ZodType, Respell>()

/** Teaches the reader of typed input another way that people write a field. */
export function alsoTyped<Schema extends z.core.$ZodType>(schema: Schema, respell: Respell): Schema {
  SPELLINGS.set(schema, respell)
  return schema
}

export const respelled = (schema: z.core.$ZodType, typed: unknown): unknown =>
  SPELLINGS.get(schema)?.(typed) ?? typed

/** Whether this is how a stat block says that there is none. */
export const isNone = (typed: unknown): boolean =>
  typeof typed === 'string' && /^(?:[-–—−]+|none|n\/a)$/i.test(typed.trim())

const BOOLEANS = new Map([
  ['true', true],
  ['yes', true],
  ['false', false],
  ['no', false],
])

export const asTruth = (word: string): boolean | undefined =>
  isNone(word) ? false : BOOLEANS.get(word.toLowerCase())

/** Reads `12`, `+12`, `− 2`, `1,200`, `.5` or `1e3`. */
export function asNumber(word: string): number | undefined {
  const digits = word
    .replace(/^([+−–-])\s*/, (_, sign) => (sign === '+' ? '' : '-'))
    .replace(/^-?[1-9]\d{0,2}(,\d{3})+$/, (grouped) => grouped.replaceAll(',', ''))
  return digits.length <= 40 && /^-?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(digits) ? Number(digits) : undefined
}
