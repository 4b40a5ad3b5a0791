import { expect, test } from 'vitest'
import { duel, ROUND } from '../duel.fixture.ts'
import { audit } from './audit.ts'

const PLAYERS = { type: 'add-entropy', text: 'salt', side: 'players' }
const HOSTS = { type: 'add-entropy', text: 'pepper' }
const steerable = (log, options) => audit(log, options).steerable.map(({ kind, rolls }) => [kind, rolls])

test.each([
  ['before any', ROUND.toSpliced(4, 0, PLAYERS), [['no-entropy', [1, 2]]]],
  ['after its own', [PLAYERS, ...ROUND.toSpliced(5, 0, HOSTS)], [['host-entropy', [5, 6]]]],
  ["never after a side's", [HOSTS, PLAYERS, ...ROUND], []],
])('the host could have chosen rolls by their entropy: %s', (_, commands, expected) => {
  expect(steerable(duel(commands).log)).toEqual(expected)
})

test("a new chain of keys undoes the players' entropy, unless the seed shows that it was fixed", () => {
  const turns = Array.from({ length: 256 }, () => ({ type: 'rewind', to: 0, reason: 'again' }))
  const { log } = duel([PLAYERS, ...turns, ...ROUND.toSpliced(4, 0, PLAYERS)])
  expect(steerable(log)).toEqual([['new-chain', [1, 2]]])
  expect(steerable(log, { seed: 'duel' })).toEqual([])
})

test('with table dice, the host had a free look at each face that it left to the engine', () => {
  const { log } = duel([PLAYERS, { type: 'advance', dice: [12, 'auto'] }], { dice: 'table' })
  expect(steerable(log)).toEqual([['table-dice', [2]]])
})

test("a side cannot tell which draw an enemy's roll should have had, once it has missed a roll", () => {
  const { log } = duel([PLAYERS, ...ROUND]).as('players')
  expect(steerable(log)).toEqual([])
  const hidden = structuredClone(log)
  hidden.entries[5].events = hidden.entries[5].events.map((event) =>
    event.type === 'rolled' ? { type: 'rolled-unseen', rule: 'unseen', roll: event.roll } : event,
  )
  expect(steerable(hidden)).toEqual([['hidden-draws', [5]]])
})
