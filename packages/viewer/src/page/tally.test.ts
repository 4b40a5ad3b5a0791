import { createEncounter } from '@aerobrake/core'
import { gameOf } from '@aerobrake/events'
import { testShip } from '@aerobrake/testing'
import { expect, test } from 'vitest'
import { chronicleOf } from './chronicle.ts'
import { bySource, decisiveOf, isDecidedByBlows, nameOf, tallyOf, worstOf } from './tally.ts'

const { log, state } = createEncounter({
  ships: [
    testShip({ id: 'wren', name: 'Tin Wren', side: 'players', hull: 30, position: { q: 0, r: 0 } }),
    testShip({ id: 'shrike', name: 'Red Shrike', side: 'raiders', hull: 30, position: { q: 5, r: 0 } }),
  ],
})
const shot = (ship, by, hull, shields = 0) => ({
  type: 'damaged',
  rule: 'weapon-damage',
  ship,
  by,
  hull,
  shields,
})
const burn = (ship, hull) => ({ type: 'damaged', rule: 'friction', ship, hull, shields: 0 })
const falls = (ship, status) => ({ type: 'ship-changed', ship, set: { status } })
const tally = (...entries) =>
  tallyOf(chronicleOf({ header: log.header, entries: entries.map((events) => ({ events })) }))

const fight = tally(
  [shot('shrike', 'wren', 20, 5), shot('wren', 'shrike', 0, 28)],
  [burn('wren', 4), shot('shrike', 'wren', 10), falls('shrike', 'disabled')],
  [burn('shrike', 27)],
)

test('adds up what each ship and each hazard took, the greatest first', () => {
  expect(bySource(fight, fight.blows).map(({ name, hull, shields }) => [name, hull, shields])).toEqual([
    ['Tin Wren', 30, 5],
    ['Friction', 31, 0],
    ['Red Shrike', 0, 28],
  ])
  expect(worstOf(fight.blows)).toMatchObject({ ship: 'wren', shields: 28 })
})

test('the finishing blow decides most, and harm to shields or to a wreck decides nothing', () => {
  expect(decisiveOf(fight).map(({ hull, finishing }) => [hull, finishing])).toEqual([
    [10, true],
    [20, false],
    [4, false],
  ])
})

test.each([
  ['a victory by a blow in the log', 'victory', 30, true],
  ['a victory by one that it does not show', 'victory', 5, false],
  ['an escape', 'escape', 30, false],
  ['a fight that was called off', 'called', 30, false],
])('whether blows decided %s', (_, result, hull, decided) => {
  const events = [
    shot('shrike', 'wren', hull),
    falls('shrike', 'disabled'),
    { type: 'combat-ended', outcome: { result } },
  ]
  expect(isDecidedByBlows(tally(events))).toBe(decided)
})

test('what a rewind undid does not count', () => {
  const { blows, fallen, ending } = tally(
    [shot('shrike', 'wren', 40), falls('shrike', 'disabled'), { type: 'combat-ended' }],
    [{ type: 'rewound', to: 0, game: gameOf(state) }],
    [burn('wren', 4)],
  )
  expect([blows.map(({ hull }) => hull), fallen.size, ending]).toEqual([[4], 0, undefined])
})

test('like-named ships are told apart', () => {
  const ships = [1, 2].map((nth) => testShip({ id: `moth-${nth}`, name: 'Moth', position: { q: nth, r: 0 } }))
  const tally = tallyOf(chronicleOf(createEncounter({ ships }).log))
  expect(ships.map(({ id }) => nameOf(tally, id))).toEqual(['Moth 1', 'Moth 2'])
})
