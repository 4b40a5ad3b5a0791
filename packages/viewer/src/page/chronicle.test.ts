import { createEncounter } from '@aerobrake/core'
import { testShip } from '@aerobrake/testing'
import { expect, test } from 'vitest'
import { viewAt } from './address.ts'
import { chapterAt, chronicleOf, eventsOfRound, roundFrom, stretchAt } from './chronicle.ts'

const encounter = createEncounter({ ships: [testShip()] })
const began = (round) => ({ type: 'step-began', round })
const rolled = (roll) => ({ type: 'rolled', roll })
const outline = (entries, header = encounter.log.header) =>
  chronicleOf({ header, entries: entries.map((events) => ({ events })) })

const battle = outline([
  [began(1), rolled(1)],
  [rolled(2)],
  [{ type: 'damaged', hull: 3, shields: 4 }, began(2), rolled(3)],
  [{ type: 'rolled-unseen', roll: 4 }],
  [{ type: 'rewound', game: { round: 2 } }],
  [began(3)],
])

test('a new round or a rewind opens a stretch', () => {
  expect(battle.stretches).toEqual([
    { round: 1, first: 0, last: 2 },
    { round: 2, first: 3, last: 4 },
    { round: 2, first: 5, last: 5 },
    { round: 3, first: 6, last: 6 },
  ])
  expect(battle.damage).toEqual([{ entry: 3, hull: 3, shields: 4 }])
})

test.each([
  [0, 1, 3],
  [2, 1, 3],
  [4, -1, 3],
  [3, -1, 0],
  [0, -1, 0],
])('from entry %i, %i round is entry %i', (from, way, to) => {
  expect(roundFrom(battle, from, way)).toBe(to)
})

test("a round's events leave out the end of the round before, and all that is to come", () => {
  expect(eventsOfRound(battle, 0)).toEqual([])
  expect(eventsOfRound(battle, 1)).toEqual([began(1), rolled(1)])
  expect(eventsOfRound(battle, 3)).toEqual([began(2), rolled(3)])
})

test('a log from a stored state numbers its entries on from it', () => {
  const resumed = outline([[rolled(9)], [began(8), rolled(10)]], {
    start: { ...encounter.state, entries: 40, round: 7 },
  })
  expect([resumed.first, resumed.last, resumed.rolls.get(10), stretchAt(resumed, 41).round]).toEqual([
    40, 42, 42, 7,
  ])
  expect(eventsOfRound(resumed, 41)).toEqual([rolled(9)])
})

test('a short log is one chapter, and a long one breaks at rounds, or failing that anywhere', () => {
  const hundred = (round) => Array(100).fill(began(round))
  const rounds = (count, round) => outline(Array.from({ length: count }, (_, index) => hundred(round(index))))
  expect(rounds(30, (index) => index + 1).chapters).toEqual([{ first: 0, last: 30 }])
  expect(
    chapterAt(
      rounds(31, (index) => 1 + Math.floor(index / 4)),
      6,
    ),
  ).toEqual({ first: 5, last: 8 })
  expect(
    chapterAt(
      rounds(31, () => 1),
      7,
    ),
  ).toEqual({ first: 7, last: 12 })
})

test.each([
  ['', { entry: 5 }],
  ['#entry=2', { entry: 2 }],
  ['#entry=99', { entry: 6 }],
  ['#entry=-1', { entry: 5 }],
  ['#roll=3', { entry: 3, roll: 3 }],
  ['#roll=4', { entry: 4, roll: 4 }],
  ['#roll=77', { entry: 5, roll: 77 }],
  ['#roll=1e3', { entry: 5 }],
  ['#ship=Red%20Shrike&entry=1', { entry: 1, ship: 'Red Shrike' }],
  ['#%', { entry: 5 }],
])('from entry 5, the link %j leads to %j', (hash, view) => {
  expect(viewAt(battle, hash, 5)).toEqual(view)
})
