import { expect, test } from 'vitest'
import * as z from 'zod/mini'
import { count, id } from '../vocabulary/fields.ts'
import { readStored } from './read.ts'

const stored = z.strictObject({ ship: id, counters: z.prefault(z.record(id, count), {}) })

test.each([
  [
    'keeps the order of its keys',
    '{"counters":{"b":1,"a":2},"ship":"moth"}',
    '{"counters":{"b":1,"a":2},"ship":"moth"}',
  ],
  ['gains the defaults that it lacks', '{"ship":"moth"}', '{"ship":"moth","counters":{}}'],
  [
    'loses a key that zod skips',
    '{"ship":"moth","counters":{"__proto__":{}}}',
    '{"ship":"moth","counters":{}}',
  ],
])('a stored value %s', (_, json, expected) => {
  const reading = readStored(stored, JSON.parse(json))
  expect(reading.ok && JSON.stringify(reading.value)).toBe(expected)
})
