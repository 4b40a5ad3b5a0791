import type { ShipInput } from '@aerobrake/events'
import { given, type Script, testShip } from '@aerobrake/testing'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { ADVANCE, at, atGunnery, hit, kestrel, raider } from '../combat/skirmish.fixture.ts'

const piloted = (bonus: number, ranks = 0): Partial<ShipInput> => ({
  crew: [{ id: 'pilot', role: 'pilot', skills: { piloting: bonus }, ranks: { piloting: ranks } }],
})
const EMPTY = { crew: [] }
const fleet = (ships: Partial<ShipInput>[]) =>
  ships.map((ship, index) => testShip({ id: 'abcdefgh'[index], position: at(2 * index, 0), ...ship }))
const helm = (ships: Partial<ShipInput>[], script: Script = {}) =>
  given({ ships: fleet(ships) }).when(ADVANCE, script)

test.each<[string, Partial<ShipInput>[], number[], string]>([
  ['the lowest total moves first', [piloted(5), piloted(0), piloted(2)], [6, 12, 8], 'cab'],
  ['a tie goes to fewer ranks', [piloted(0, 3), piloted(0, 2)], [9, 9], 'ba'],
  ['ranks do not outweigh the total', [piloted(0, 3), piloted(0, 2)], [8, 9], 'ab'],
  ['equal ranks reroll', [piloted(0), piloted(0)], [9, 9, 4, 3], 'ba'],
  ['a tied reroll is rolled again', [piloted(0), piloted(0)], [9, 9, 4, 4, 20, 1], 'ba'],
  ['a reroll settles only its own tie', [piloted(0), piloted(0), piloted(0)], [9, 10, 9, 20, 19], 'cab'],
  ['only those still tied roll again', [piloted(0), piloted(0), piloted(0)], [9, 9, 9, 5, 2, 5, 7, 1], 'bca'],
  [
    'two ties are settled apart',
    [piloted(0), piloted(0), piloted(0), piloted(0)],
    [9, 3, 9, 3, 8, 7, 2, 1],
    'dbca',
  ],
  ['no pilot totals 0', [piloted(0), EMPTY, piloted(-2)], [1, 1], 'cba'],
  ['ships that roll nothing keep their order', [EMPTY, EMPTY], [], 'ab'],
  ['but go by ranks first', [{ ...piloted(9, 1), minimumCrew: 2 }, EMPTY], [], 'ba'],
  ['and come before a pilot who rolled 0', [piloted(-1), EMPTY], [1], 'ba'],
  ['or two who did', [piloted(-1), piloted(-1), EMPTY], [1, 1, 6, 5], 'cba'],
])('%s', (_, ships, faces, order) => {
  const scene = helm(ships, { 'helm-order': faces })
  expect(scene.eventsOf('helm-ordered')).toEqual([
    { type: 'helm-ordered', rule: 'helm-order', order: [...order] },
  ])
  expect(scene.rolls('helm-order').flatMap((roll) => roll.faces)).toEqual(faces)
})

test('a reroll names the tied roll as its cause', () => {
  const rolls = helm([piloted(0), piloted(0)], { 'helm-order': [9, 9, 4, 3] }).rolls('helm-order')
  expect(rolls.map(({ cause }) => cause)).toEqual([undefined, undefined, 1, 2])
})

test.each<[string, Partial<ShipInput>]>([
  ['empty seat', EMPTY],
  ['disabled', { ...piloted(9), currentHull: 0 }],
  ['too few crew', { ...piloted(9), minimumCrew: 2 }],
])('%s: no roll', (automatic, ship) => {
  expect(helm([ship]).rolls('helm-order')).toMatchObject([
    { faces: [], total: 0, skill: 'piloting', automatic },
  ])
})

test('a landed ship does not roll', () => {
  const scene = given({ planet: { class: 'small' }, ships: [testShip({ layer: 'ground' })] }).when(ADVANCE)
  expect(scene.rolls('helm-order')).toMatchObject([{ total: 0, automatic: 'flat-footed' }])
})

test('damaged engines do not hamper the roll', () => {
  const scene = helm([{ ...piloted(3), conditions: { engines: 'wrecked', powerCore: 'wrecked' } }], {
    'helm-order': 10,
  })
  expect(scene.rolls('helm-order')).toMatchObject([{ total: 13 }])
})

test('a wreck is left out of the next round', () => {
  const scene = atGunnery(kestrel(), raider({ hull: 10 }), raider({ id: 'escort', position: at(4, 4) }))
  expect(hit(scene, 21).when(ADVANCE).state.helmOrder).toEqual(['kestrel', 'escort'])
})

test('every tie ends, with each ship in the order once', () => {
  const ships = fc.array(fc.constantFrom(piloted(0), piloted(-3), EMPTY), { minLength: 2, maxLength: 8 })
  fc.assert(
    fc.property(ships, fc.nat(), (crews, seed) => {
      const { state } = given({ ships: fleet(crews) }, { seed: `${seed}` }).when(ADVANCE)
      expect(state.helmOrder.toSorted()).toEqual(state.roster)
    }),
  )
})
