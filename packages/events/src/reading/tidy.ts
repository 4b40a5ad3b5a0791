import * as z from 'zod/mini'
import type { Problem } from '../errors.ts'
import { isRecord } from '../frozen-copy.ts'
import { LIMITS } from '../limits.ts'
import { asNumber, asTruth, isNone, respelled } from './spellings.ts'
import { quote, sameWord, squash, suggest } from './words.ts'

type Schema = z.core.$ZodType
type Path = Problem['path']

/**
 * Rewrites a value as people type it into the spelling that its schema wants, and reports the keys that it does
 * not know. What it cannot mend it leaves for the schema to refuse.
 */
export function tidy(schema: Schema, typed: unknown, path: Path, problems: Problem[]): unknown {
  const value = respelled(schema, typed)
  if (schema instanceof z.core.$ZodPrefault && schema._zod.def.defaultValue === 0 && isNone(value)) return 0
  if (
    schema instanceof z.core.$ZodOptional ||
    schema instanceof z.core.$ZodDefault ||
    schema instanceof z.core.$ZodPrefault
  ) {
    // A key with nothing after it reads as null.
    return value === null || value === undefined || value === ''
      ? undefined
      : tidy(schema._zod.def.innerType, value, path, problems)
  }
  if (schema instanceof z.core.$ZodPipe) return tidy(schema._zod.def.in, value, path, problems)
  if (schema instanceof z.core.$ZodUnion) return tidyUnion(schema, value, path, problems)
  if (schema instanceof z.core.$ZodArray) return tidyList(schema, value, path, problems)
  if (Array.isArray(value)) return value
  if (isRecord(value)) {
    const fields = fieldsOf(schema)
    return fields ? tidyFields(fields, value, path, problems) : value
  }
  if (schema instanceof z.core.$ZodString) return typeof value === 'number' ? String(value) : value
  if (schema instanceof z.core.$ZodNumber) return tidyNumber(schema, value, path, problems)
  if (typeof value !== 'string') return value
  const word = value.trim()
  return (schema instanceof z.core.$ZodBoolean ? asTruth(word) : sameWord(word, wordsOf(schema))) ?? word
}

function tidyNumber(schema: Schema, typed: unknown, path: Path, problems: Problem[]): unknown {
  const value = typeof typed === 'string' ? (asNumber(typed.trim()) ?? typed) : typed
  if (typeof value !== 'number' || Number.isInteger(value) || !(schema instanceof z.core.$ZodNumberFormat))
    return value
  // A fraction would make zod give up on the checks across fields. Text does not.
  problems.push({ path, message: `expected a whole number, found ${value}` })
  return String(value)
}

function tidyList(schema: z.core.$ZodArray, typed: unknown, path: Path, problems: Problem[]): unknown {
  const ofWords = typeof typed === 'string' && schema._zod.def.element instanceof z.core.$ZodEnum
  const items = ofWords ? typed.split(',') : typed
  if (!Array.isArray(items)) return items
  const limit = schema._zod.def.checks?.find((check) => check instanceof z.core.$ZodCheckMaxLength)?._zod.def
    .maximum
  if (limit !== undefined && items.length > limit) {
    problems.push({ path, message: `has ${items.length} items; the limit is ${limit}` })
    return []
  }
  return Array.from(items, (item, index) => tidy(schema._zod.def.element, item, [...path, index], problems))
}

function tidyFields(
  fields: z.core.$ZodShape,
  typed: Record<string, unknown>,
  path: Path,
  problems: Problem[],
) {
  const known = Object.keys(fields)
  const tidied: Record<string, unknown> = {}
  for (const [typedKey, value] of Object.entries(typed)) {
    if (problems.length > LIMITS.problems) break
    const key = sameWord(typedKey, known)
    const field = key && fields[key]
    if (!field) {
      const advice = /:\S/.test(typedKey) ? 'put a space after the colon' : suggest(typedKey, known)
      problems.push({ path: [...path, typedKey.slice(0, 60)], message: `unknown key; ${advice}` })
    } else if (key in tidied) {
      problems.push({ path: [...path, key], message: `is given twice, once as ${quote(typedKey)}` })
    } else {
      const clean = tidy(field, value, [...path, key], problems)
      if (clean !== undefined) tidied[key] = clean
    }
  }
  return tidied
}

function tidyUnion(schema: z.core.$ZodUnion, value: unknown, path: Path, problems: Problem[]): unknown {
  const { options } = schema._zod.def
  const isMapping = isRecord(value) && !Array.isArray(value)
  if (isMapping && schema instanceof z.core.$ZodDiscriminatedUnion) {
    const tag = schema._zod.def.discriminator
    const typed = Object.entries(value).find(([key]) => squash(key) === tag)?.[1]
    const tags = options.map((option) => wordsOf(fieldsOf(option)?.[tag]))
    const option = options[tags.findIndex((words) => typeof typed === 'string' && sameWord(typed, words))]
    if (option) return tidy(option, value, path, problems)
    const message =
      typed === undefined ? 'is missing' : `unknown value ${quote(typed)}; ${suggest(typed, tags.flat())}`
    problems.push({ path: [...path, tag], message })
    return value
  }
  if (schema instanceof z.core.$ZodDiscriminatedUnion) return value
  if (isMapping) {
    const mapping = options.find(fieldsOf)
    return mapping ? tidy(mapping, value, path, problems) : value
  }
  const readings = options.map((option) => tidy(option, value, path, []))
  // A number that is out of range is still a number.
  const reading = readings.find((each) => z.safeParse(schema, each).success) ?? readings.find(Number.isFinite)
  return reading ?? value
}

function fieldsOf(schema: Schema): z.core.$ZodShape | undefined {
  if (schema instanceof z.core.$ZodObject) return schema._zod.def.shape
  if (!(schema instanceof z.core.$ZodRecord)) return undefined
  const { keyType, valueType } = schema._zod.def
  const keys = Object.values(keyType instanceof z.core.$ZodEnum ? keyType._zod.def.entries : {})
  const field = z.optional(valueType)
  return keys.length ? Object.fromEntries(keys.map((key) => [key, field])) : undefined
}

const wordsOf = (schema?: Schema): string[] =>
  [...(schema?._zod.values ?? [])].filter((word) => typeof word === 'string')
