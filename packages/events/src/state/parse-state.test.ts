import { expect, test } from 'vitest'
import { errorOf } from '../../../../tests/fixtures/inputs.ts'
import { headerOf } from '../../../../tests/fixtures/logs.ts'
import { initialState } from '../log/initial-state.ts'
import { parseState } from './parse-state.ts'

const state = initialState(headerOf())
const { kestrel } = state.ships

test('a stored state comes back as a frozen copy with the same bytes', () => {
  const stored = structuredClone(state)
  const parsed = parseState(stored)
  expect(JSON.stringify(parsed)).toBe(JSON.stringify(state))
  expect([parsed.ships, stored.ships].map(Object.isFrozen)).toEqual([true, false])
})

test('a field that was left to its default gets it', () => {
  const { modifiers, ...rest } = kestrel.stats
  const parsed = parseState({ ...state, ships: { kestrel: { ...kestrel, stats: rest } } })
  expect(parsed.ships.kestrel.stats.modifiers).toEqual({})
})

test.each([
  [{ round: -1 }, 'round: must be at least 0'],
  [{ seed: 'secret' }, 'seed: unknown key'],
  [{ roster: [] }, 'ships.kestrel: is not in the roster'],
  [{ roster: ['kestrel', 'kestrel'] }, 'roster: names a ship twice'],
  [{ roster: ['kestrel', 'lost'] }, 'roster: there is no ship "lost"'],
  [{ helmOrder: ['lost'] }, 'helmOrder: there is no ship "lost"'],
  [{ turn: 'lost' }, 'turn: there is no ship "lost"'],
  [{ ships: { kestrel: { ...kestrel, id: 'other' } } }, 'ships.kestrel.id: must be "kestrel"'],
  [
    { ships: { kestrel: { ...kestrel, counters: { toString: 1 } } } },
    'ships.kestrel.counters.toString: is not valid',
  ],
])('%j is refused', (fields, message) => {
  expect(errorOf(() => parseState({ ...state, ...fields }))).toMatchObject({ code: 'bad-state', message })
})
