import { expect, test } from 'vitest'
import * as z from 'zod/mini'
import { count, described, id, list, whole } from '../vocabulary/fields.ts'
import { readAsTyped, readStored } from './read.ts'
import { alsoTyped } from './spellings.ts'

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

const amount = alsoTyped(whole(0, 20), (typed) => (typed === 'a dozen' ? 12 : typed))
const cargo = z.record(id, amount)

test.each([
  ['alone', cargo],
  ['in a union', z.union([z.literal(false), cargo])],
])('a record with free keys has its values tidied, %s', (_, schema) => {
  expect(readAsTyped(schema, { 'Spare Parts': '+3', mines: 'a dozen' })).toEqual({
    ok: true,
    value: { 'Spare Parts': 3, mines: 12 },
  })
})

test.each([
  [{ mines: '21' }, ['mines'], 'is over the limit of 20'],
  [{ mines: '1.5' }, ['mines'], 'expected a whole number, found 1.5'],
  [{ mines: null }, ['mines'], 'is missing'],
  [['3'], [], 'expected a mapping, found a list'],
])('the record %j is refused', (typed, path, message) => {
  expect(readAsTyped(cargo, typed)).toEqual({ ok: false, problems: [{ path, message }] })
})

test('a list that is too long is refused with its items unread, even with a check added', () => {
  expect(readAsTyped(described('Two at most.', list(amount, 2)), ['x', 'y', 'z'])).toEqual({
    ok: false,
    problems: [{ path: [], message: 'has 3 items; the limit is 2' }],
  })
})

test('a list that is too long is refused, and not emptied, where a number would also do', () => {
  const reading = readAsTyped(z.union([z.number(), list(z.number(), 2)]), [1, 2, 3])
  expect(reading.problems).toEqual([{ path: [], message: 'has 3 items; the limit is 2' }])
})
