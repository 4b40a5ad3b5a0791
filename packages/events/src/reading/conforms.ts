import * as z from 'zod/mini'
import * as core from 'zod/v4/core'
import { isRecord } from '../common/frozen-copy.ts'
import { remembered } from '../common/remembered.ts'

type Test = (value: unknown) => boolean

const tests = new WeakMap<core.$ZodType, Test>()
const REMEMBERED_VALUES = 1000

/**
 * Whether parsing a value would give that same value. Zod visits each field that is absent, checks each id afresh
 * and makes a copy, which for a log costs five times as much as reading its JSON. This walks only the fields that are
 * there, and asks zod about each distinct value once.
 */
export const conforms = <Schema extends core.$ZodType>(
  schema: Schema,
  value: unknown,
): value is z.output<Schema> => testOf(schema)(value)

const testOf = (schema: core.$ZodType): Test => remembered(tests, schema, () => newTest(schema))

function newTest(schema: core.$ZodType): Test {
  if (schema._zod.def.checks?.length) return byParsing(schema)
  if (schema instanceof core.$ZodOptional) return testOf(schema._zod.def.innerType)
  if (schema instanceof core.$ZodObject) return byFields(schema._zod.def.shape)
  if (schema instanceof core.$ZodDiscriminatedUnion) return byTag(schema._zod.def)
  if (!(schema instanceof core.$ZodArray)) return byParsing(schema)
  const test = testOf(schema._zod.def.element)
  // Unlike `every`, this does not skip a gap.
  return (value) => Array.isArray(value) && value.findIndex((item) => !test(item)) < 0
}

function byFields(shape: core.$ZodShape): Test {
  const fields = new Map(
    Object.entries(shape).map(([key, field]) => [
      key,
      { test: testOf(field), needed: !byParsing(field)(undefined) },
    ]),
  )
  const needed = [...fields.values()].filter((field) => field.needed).length
  return (value) => {
    if (!isRecord(value) || Array.isArray(value)) return false
    let found = 0
    for (const key in value) {
      const field = fields.get(key)
      if (!field?.test(value[key])) return false
      if (field.needed) found++
    }
    return found === needed
  }
}

function byTag({ discriminator, options }: core.$ZodDiscriminatedUnionDef): Test {
  const tagged = new Map<unknown, core.$ZodType>(
    options.flatMap((option) =>
      [...(option._zod.propValues?.[discriminator] ?? [])].map((tag) => [tag, option]),
    ),
  )
  return (value) => {
    const option = isRecord(value) && tagged.get(value[discriminator])
    return option ? testOf(option)(value) : false
  }
}

function byParsing(schema: core.$ZodType): Test {
  const accepted = new Set<unknown>()
  return (value) => {
    if (accepted.has(value)) return true
    const parsed = z.safeParse(schema, value)
    if (!parsed.success || !equals(value, parsed.data)) return false
    if (accepted.size >= REMEMBERED_VALUES) accepted.clear()
    if (!isRecord(value)) accepted.add(value)
    return true
  }
}

function equals(input: unknown, parsed: unknown): boolean {
  if (!isRecord(input) || !isRecord(parsed)) return Object.is(input, parsed)
  const keys = Object.keys(input)
  return (
    keys.length === Object.keys(parsed).length &&
    keys.every((key) => Object.hasOwn(parsed, key) && equals(input[key], parsed[key]))
  )
}
