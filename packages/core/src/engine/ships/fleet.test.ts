import { expect, test } from 'vitest'
import { enemiesOf, findEnemy, inHelmOrder, occupant, shipOf, shipsOf, shipsSeenBy } from './fleet.ts'

const hidden = (...foundBy) => ({ effects: [{ kind: 'hidden', foundBy }] })
const FLEET = [
  ['kestrel', 'players', hidden()],
  ['raider', 'pirates', { status: 'disabled' }],
  ['wreck', 'pirates', { status: 'destroyed' }],
  ['lurker', 'pirates', hidden('traders')],
  ['spotted', 'pirates', hidden('players')],
  ['late', 'pirates', { unplaced: 'position' }],
].map(([id, side, rest], q) => ({
  id,
  name: id,
  side,
  status: 'active',
  position: { q, r: 0 },
  effects: [],
  ...rest,
}))
const state = {
  roster: FLEET.map(({ id }) => id),
  ships: Object.fromEntries(FLEET.map((ship) => [ship.id, ship])),
  contacts: {},
}
const [kestrel] = FLEET
const ids = (ships) => ships.map(({ id }) => id)

test('a side sees the ships that are afloat, placed and not hidden from it', () => {
  expect(ids(shipsSeenBy(state, 'players'))).toEqual(['kestrel', 'raider', 'spotted'])
  expect(ids(enemiesOf(state, kestrel))).toEqual(['raider', 'spotted', 'late'])
})

test.each([
  ['raider', { id: 'raider' }],
  ['spotted', { id: 'spotted' }],
  ['kestrel', { code: 'illegal-target', message: 'kestrel is not an enemy of kestrel.' }],
  ['wreck', { code: 'illegal-target', message: 'wreck is destroyed.' }],
  ['lurker', { code: 'illegal-target', message: 'lurker is hidden.' }],
  ['nobody', { code: 'unknown-ship' }],
])('%s as a target', (id, found) => {
  expect(findEnemy(state, kestrel, id)).toMatchObject(found)
})

test('wreckage, an unplaced ship and the one asking take no room', () => {
  expect(FLEET.map(({ position }) => occupant(state, position, kestrel)?.id)).toEqual([
    undefined,
    'raider',
    undefined,
    'lurker',
    'spotted',
    undefined,
  ])
})

test('a ship that the helm order lacks comes last', () => {
  expect(ids(inHelmOrder({ ...state, helmOrder: ['late', 'raider'] }))).toEqual([
    'late',
    'raider',
    'kestrel',
    'wreck',
    'lurker',
    'spotted',
  ])
})

test("a seat's state holds only its own ships", () => {
  const seat = {
    roster: ['raider', 'kestrel', 'wreck'],
    ships: { kestrel },
    contacts: { raider: { side: 'pirates' }, wreck: { side: 'pirates' } },
  }
  expect(ids(shipsOf(seat))).toEqual(['kestrel'])
  expect(() => shipOf(seat, 'raider')).toThrow('No ship raider is in the state.')
})
