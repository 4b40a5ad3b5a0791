import { expect, test } from 'vitest'
import { errorOf } from '../../../../tests/fixtures/inputs.ts'
import { headerOf } from '../../../../tests/fixtures/logs.ts'
import { LONG_LOG } from './entry-schema.ts'
import { foldLog } from './fold.ts'
import { initialState } from './initial-state.ts'
import { parseLog, serializeLine, serializeLog } from './json-lines.ts'

const header = headerOf({ name: 'Two\nlines \u2028 ☄' })
const entryOf = (event: object) => ({
  n: 1,
  command: { meta: { at: 1 }, type: 'advance' },
  events: [{ rule: 'test', ...event }],
})
const entry = entryOf({ type: 'counted', ship: 'kestrel', counter: 'ice', value: 2 })
const log = { header, entries: [entry, { n: 2, command: { type: 'unseen' }, events: [] }] }
const text = serializeLog(log)
const after = (line: unknown) => `${text}\n${JSON.stringify(line)}`

test('a log is one line for the header and one for each entry', () => {
  expect(text.split('\n')).toEqual([...[header, ...log.entries].map((line) => JSON.stringify(line)), ''])
})

test.each([
  ['as it was written', text],
  ['with a byte order mark', `\uFEFF${text}`],
  ['with CRLF', text.replaceAll('\n', '\r\n')],
  ['with CR', text.replaceAll('\n', '\r')],
  ['with blank lines', `\n${text.replaceAll('\n', ' \n\t\n')}`],
  ['without its last line break', text.trimEnd()],
])('it comes back to the same bytes %s', (_, stored) => {
  expect(serializeLog(parseLog(stored))).toBe(text)
})

test('it folds with no rules', () => {
  expect(foldLog(parseLog(text)).ships.kestrel.counters).toEqual({ ice: 2 })
})

test('it may begin with a state', () => {
  const { scenario, ...versions } = header
  const stored = { ...versions, start: initialState(header) }
  expect(parseLog(serializeLine(stored))).toEqual({ header: stored, entries: [] })
})

test.each([
  [log, 'a log must be given as text'],
  [' \n', 'the log is empty'],
  ['null', 'line 1: is not the header of an Aerobrake log'],
  [`\n${serializeLine(entry)}`, 'line 2: is not the header of an Aerobrake log'],
  [serializeLine({ ...header, format: 3 }), 'line 1: this log has format 3, which needs a newer Aerobrake'],
  [serializeLine({ ...header, format: '2' }), 'line 1: format: expected a number, found "2"'],
  [serializeLine({ ...header, scenario: undefined }), 'line 1: scenario: is missing'],
  [text.slice(0, -3).replaceAll('\n', '\r\n'), 'line 3: is not a whole line of JSON'],
  [after(7), 'line 5: expected a mapping, found 7'],
  [after({ ...entry, extra: 1 }), 'line 5: extra: unknown key'],
  [after(entryOf({ type: 'exploded' })), 'line 5: events[0].type: is not a known kind'],
  [
    after(entryOf({ type: 'commanded', entry: 1.5 })),
    'line 5: events[0].entry: expected a whole number, found 1.5',
  ],
  [
    after(entryOf({ type: 'key-revealed', key: 'abc' })),
    'line 5: events[0].key: "abc" must be 64 hexadecimal digits',
  ],
  [
    after(entryOf({ ...entry.events[0], counter: '__proto__' })),
    'line 5: events[0].counter: is a reserved word: choose another id',
  ],
  [
    after(entryOf({ ...entry.events[0], ship: 'constructor' })),
    'line 5: events[0].ship: is a reserved word: choose another id',
  ],
])('bad log %# is refused', (stored, message) => {
  expect(errorOf(() => parseLog(stored))).toMatchObject({ code: 'bad-log', message })
})

test('a bad line gives at most ten problems', () => {
  expect(errorOf(() => parseLog(after({ ...entry, events: new Array(50).fill(0) }))).problems).toHaveLength(
    10,
  )
})

test('a log long enough for a compiled schema is read and refused as a short one is', () => {
  const padding = ' '.repeat(LONG_LOG)
  const spent = { type: 'spent', ship: 'kestrel', item: 'torpedo' }
  const stored = text + serializeLine(entryOf(spent))
  expect(serializeLog(parseLog(stored + padding))).toBe(stored)
  expect(errorOf(() => parseLog(after(entryOf({ ...spent, ship: 'constructor' })) + padding)).message).toBe(
    'line 5: events[0].ship: is a reserved word: choose another id',
  )
})
