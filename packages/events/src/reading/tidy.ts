import * as z from 'zod/mini'
import * as core from 'zod/v4/core'
import type { Problem } from '../common/errors.ts'
import { isRecord } from '../common/frozen-copy.ts'
import { LIMITS } from '../common/limits.ts'
import { remembered } from '../common/remembered.ts'
import { asNumber, asTruth, isNone, respelled } from './spellings.ts'
import { quote, sameWord, squash, suggest } from './words.ts'

type Schema = core.$ZodType
type Path = Problem['path']

/**
 * Rewrites a value as people type it into the spelling that its schema wants, and reports the keys that it does
 * not know. What it cannot mend it leaves for the schema to refuse.
 */
export function tidy(schema: Schema, typed: unknown, path: Path, problems: Problem[]): unknown {
  const tidier = remembered(tidiers, schema, () => tidierFor(schema))
  return tidier(respelled(schema, typed), path, problems)
}

type Tidier = (value: unknown, path: Path, problems: Problem[]) => unknown

// Finding out what kind of schema it is costs more than tidying a value.
const tidiers = new WeakMap<Schema, Tidier>()

function tidierFor(schema: Schema): Tidier {
  if (schema instanceof core.$ZodOptional || schema instanceof core.$ZodPrefault) {
    const isZeroByDefault = schema instanceof core.$ZodPrefault && schema._zod.def.defaultValue === 0
    return (value, path, problems) => {
      if (isZeroByDefault && isNone(value)) return 0
      // A key with nothing after it reads as null.
      const isBlank = value === null || value === undefined || value === ''
      return isBlank ? undefined : tidy(schema._zod.def.innerType, value, path, problems)
    }
  }
  if (schema instanceof core.$ZodPipe) return (...typed) => tidy(schema._zod.def.in, ...typed)
  if (schema instanceof core.$ZodUnion) return (...typed) => tidyUnion(schema, ...typed)
  if (schema instanceof core.$ZodArray) return (...typed) => tidyList(schema, ...typed)
  if (schema instanceof core.$ZodString) return (value) => (typeof value === 'number' ? String(value) : value)
  if (schema instanceof core.$ZodNumber) return (...typed) => tidyNumber(schema, ...typed)

  const fields = fieldsOf(schema)
  const words = wordsOf(schema)
  const isTruth = schema instanceof core.$ZodBoolean
  return (value, path, problems) => {
    if (fields && isRecord(value) && !Array.isArray(value)) return tidyFields(fields, value, path, problems)
    if (typeof value !== 'string') return value
    const word = value.trim()
    return (isTruth ? asTruth(word) : sameWord(word, words)) ?? word
  }
}

function tidyNumber(schema: Schema, typed: unknown, path: Path, problems: Problem[]): unknown {
  const value = typeof typed === 'string' ? (asNumber(typed.trim()) ?? typed) : typed
  if (typeof value !== 'number' || Number.isInteger(value) || !(schema instanceof core.$ZodNumberFormat))
    return value
  // A fraction would make zod give up on the checks across fields. Text does not.
  problems.push({ path, message: `expected a whole number, found ${value}` })
  return String(value)
}

function tidyList(schema: core.$ZodArray, typed: unknown, path: Path, problems: Problem[]): unknown {
  const ofWords = typeof typed === 'string' && schema._zod.def.element instanceof core.$ZodEnum
  const items = ofWords ? typed.split(',') : typed
  if (!Array.isArray(items)) return items
  const limit = schema._zod.def.checks?.find((check) => check instanceof core.$ZodCheckMaxLength)?._zod.def
    .maximum
  if (limit !== undefined && items.length > limit) {
    problems.push({ path, message: `has ${items.length} items; the limit is ${limit}` })
    return []
  }
  return Array.from(items, (item, index) => tidy(schema._zod.def.element, item, [...path, index], problems))
}

function tidyFields(fields: core.$ZodShape, typed: Record<string, unknown>, path: Path, problems: Problem[]) {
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

function tidyUnion(schema: core.$ZodUnion, value: unknown, path: Path, problems: Problem[]): unknown {
  const { options } = schema._zod.def
  const isMapping = isRecord(value) && !Array.isArray(value)
  if (isMapping && schema instanceof core.$ZodDiscriminatedUnion) {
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
  if (schema instanceof core.$ZodDiscriminatedUnion) return value
  if (isMapping) {
    const mapping = options.find(fieldsOf)
    return mapping ? tidy(mapping, value, path, problems) : value
  }
  const readings = options.map((option) => tidy(option, value, path, []))
  // A number that is out of range is still a number.
  const reading = readings.find((each) => z.safeParse(schema, each).success) ?? readings.find(Number.isFinite)
  return reading ?? value
}

function fieldsOf(schema: Schema): core.$ZodShape | undefined {
  if (schema instanceof core.$ZodObject) return schema._zod.def.shape
  if (!(schema instanceof core.$ZodRecord)) return undefined
  const { keyType, valueType } = schema._zod.def
  const keys = Object.values(keyType instanceof core.$ZodEnum ? keyType._zod.def.entries : {})
  const field = z.optional(valueType)
  return keys.length ? Object.fromEntries(keys.map((key) => [key, field])) : undefined
}

const wordsOf = (schema?: Schema): string[] =>
  [...(schema?._zod.values ?? [])].filter((word) => typeof word === 'string')
