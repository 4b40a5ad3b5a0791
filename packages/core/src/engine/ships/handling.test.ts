import { given, testShip } from '@aerobrake/testing'
import { expect, test } from 'vitest'
import { BOOK } from '../../book/book.ts'
import { shipStatus } from '../../encounter/views.ts'
import { ownSide } from '../play/status.ts'
import { handlingOf } from './handling.ts'

const conditions = {
  sensors: 'glitching',
  lifeSupport: 'malfunctioning',
  powerCore: 'wrecked',
  portWeapons: 'glitching',
  starboardWeapons: 'malfunctioning',
  aftWeapons: 'wrecked',
}
const { state } = given({ ships: [testShip({ speed: 9, tl: 14, conditions })] })
const PLAIN = { speed: 9, turnDistance: 1, ac: 15, tl: 14, flatFooted: false }

test("a ship's status is its stat block and its conditions", () => {
  expect(shipStatus(state, 'kestrel')).toEqual({
    ...PLAIN,
    systems: {
      engines: 'nominal',
      sensors: 'glitching',
      lifeSupport: 'malfunctioning',
      powerCore: 'wrecked',
    },
    weapons: { forward: 'nominal', port: 'glitching', starboard: 'malfunctioning', aft: 'wrecked' },
  })
})

test.each(['wren', 'constructor'])('there is no status for %s', (id) => {
  expect(() => shipStatus(state, id)).toThrow(
    expect.objectContaining({ code: 'bad-argument', message: expect.stringContaining(`no ship "${id}"`) }),
  )
})

test.each([
  [[{ halfSpeed: true }, { speed: 2 }], { speed: 5 }],
  [[{ halfSpeed: true }, { halfSpeed: true }], { speed: 2 }],
  [[{ speed: -10 }, { turnDistance: -2 }], { speed: 0, turnDistance: 0 }],
  [[{ turnDistance: 3 }, { turnDistance: -1 }], { turnDistance: 3 }],
  [[{ defense: 2 }, { defense: -4 }], { ac: 13, tl: 12 }],
  [[{ flatFooted: true }, { flatFooted: true }], { ac: 13, tl: 12, flatFooted: true }],
])('%j gives %j', (changes, changed) => {
  const effects = changes.map((change) => ({ kind: 'handling', ...change }))
  expect(handlingOf({ ...state.ships.kestrel, effects })).toEqual({ ...PLAIN, ...changed })
})

test('a landed ship is flat-footed', () => {
  expect(handlingOf({ ...state.ships.kestrel, layer: 'ground' })).toMatchObject({
    ac: 13,
    tl: 12,
    flatFooted: true,
  })
})

test('a barrel roll swaps only port and starboard', () => {
  const ship = { effects: [{ kind: 'mark', rule: 'barrel-roll' }] }
  expect(['forward', 'port', 'starboard', 'aft'].map((arc) => ownSide(BOOK, ship, arc))).toEqual([
    'forward',
    'starboard',
    'port',
    'aft',
  ])
})
