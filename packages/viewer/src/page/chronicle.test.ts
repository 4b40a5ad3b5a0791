import { createEncounter } from '@aerobrake/core'
import { testShip } from '@aerobrake/testing'
import { expect, test } from 'vitest'
import { addressOf, viewAt } from './address.ts'
import { chapterAt, chronicleOf, leadingTo, momentOf, roundFrom } from './chronicle.ts'

const encounter = createEncounter({ ships: [testShip()] })
const began = (round) => ({ type: 'step-began', round })
const rolled = (roll) => ({ type: 'rolled', roll })
const outline = (entries, header = encounter.log.header) =>
  chronicleOf({ header, entries: entries.map((events) => ({ events })) })

const blow = { type: 'damaged', hull: 3, shields: 4 }

const battle = outline([
  [began(1), rolled(1)],
  [rolled(2)],
  [blow, began(2), rolled(3)],
  [{ type: 'rolled-unseen', roll: 4 }],
  [{ type: 'rewound', to: 3, game: { round: 2 } }],
  [rolled(5), began(3), rolled(6), began(4)],
])

test('an entry has a moment in each round that it reaches', () => {
  expect(battle.moments.map(({ entry, round }) => `${entry}/${round}`).join(' ')).toBe(
    '0/1 1/1 2/1 3/1 3/2 4/2 5/2 6/2 6/3 6/4',
  )
  expect(battle.moments[3].events).toEqual([blow])
})

test('a new round or a rewind opens a stretch', () => {
  expect(battle.stretches).toEqual([
    { round: 1, first: 0, last: 3 },
    { round: 2, first: 4, last: 5 },
    { round: 2, first: 6, last: 7 },
    { round: 3, first: 8, last: 8 },
    { round: 4, first: 9, last: 9 },
  ])
})

test.each([
  [0, 1, 4],
  [3, 1, 4],
  [5, -1, 4],
  [4, -1, 0],
  [0, -1, 0],
])('from moment %i, %i round is moment %i', (from, way, to) => {
  expect(roundFrom(battle, from, way)).toBe(to)
})

test('what a rewind undid does not lead to what follows', () => {
  expect(leadingTo(battle.moments[7]).map(({ entry }) => entry)).toEqual([0, 1, 2, 3, 3, 5, 6])
})

test('a log from a stored state numbers its entries on from it', () => {
  const resumed = outline([[rolled(9)], [rolled(10), began(8)]], {
    start: { ...encounter.state, entries: 40, round: 7 },
  })
  expect([3, 40, 41, 42, 99].map((entry) => momentOf(resumed, entry))).toEqual([0, 0, 1, 2, 3])
})

test('a short log is one chapter, and a long one breaks at rounds, or failing that anywhere', () => {
  const hundred = Array(100).fill(rolled(1))
  const entries = (count) => outline(Array(count).fill(hundred))
  expect(entries(30).chapters).toEqual([{ first: 0, last: 30 }])
  expect(chapterAt(entries(31), 7)).toEqual({ first: 7, last: 12 })
  const wait = outline([Array.from({ length: 31 }, (_, index) => [began(index + 1), ...hundred]).flat()])
  expect(chapterAt(wait, 5)).toEqual({ first: 4, last: 6 })
})

test.each([
  ['', { at: 5, summary: true }],
  ['#entry=2', { at: 2 }],
  ['#entry=3', { at: 3 }],
  ['#entry=6&round=3', { at: 8 }],
  ['#entry=6&round=1', { at: 7 }],
  ['#entry=99', { at: 9 }],
  ['#entry=-1', { at: 5, summary: true }],
  ['#roll=3', { at: 4, roll: 3 }],
  ['#roll=6', { at: 8, roll: 6 }],
  ['#roll=77', { at: 5, roll: 77 }],
  ['#roll=3&entry=1', { at: 1, roll: 3 }],
  ['#ship=Red%20Shrike&entry=1', { at: 1, ship: 'Red Shrike' }],
  ['#%', { at: 5, summary: true }],
])('from moment 5, the link %j leads to %j', (hash, view) => {
  expect(viewAt(battle, hash, 5)).toEqual(view)
})

test('every view has an address that opens it', () => {
  for (const at of battle.moments.keys()) {
    for (const view of [{ at }, { at, summary: true }, { at, roll: 3 }, { at, ship: 'a&b' }])
      expect(viewAt(battle, addressOf(battle, view))).toEqual(view)
  }
})
