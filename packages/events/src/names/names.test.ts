import { expect, test } from 'vitest'
import { BOOK_WEAPONS } from '../scenario/book-weapons.ts'
import { crewName, crewTitle } from './crew.ts'
import { distinctNames, shipName, sideName } from './ships.ts'
import { nameAmong } from './weapons.ts'

const fleet = (...ships) => ({
  roster: ships.map(({ id }) => id),
  ships: Object.fromEntries(ships.map((ship) => [ship.id, ship])),
  contacts: {},
})

test.each([
  ['players', 'the players'],
  ['void-corsairs', 'the void corsairs'],
  ['the-party', 'the party'],
  ['red_fleet', 'Red Fleet'],
  ['side-2', 'Side 2'],
  ['Ashen Lords', 'Ashen Lords'],
])('the side %s is %s', (side, name) => expect(sideName(side)).toBe(name))

test.each([
  [{ 'red-shrike': 'Red-shrike', b: 'Half-Light' }, ['Red Shrike', 'Half-Light']],
  [{ moth: 'Moth', moth2: 'Moth', lead: 'Moth' }, ['Moth 1', 'Moth 2', 'Moth Lead']],
  [{ moth: 'Moth', 'moth-1': 'Moth' }, ['Moth (moth)', 'Moth (moth-1)']],
])('the ships %j are called %j', (ships, names) => {
  expect(distinctNames(Object.entries(ships).map(([id, name]) => ({ id, name })))).toEqual(names)
})

test('a namesake keeps its number when another leaves', () => {
  const [first, second, third] = [1, 2, 3].map((number) => ({ id: `moth-${number}`, name: 'Moth' }))
  expect(shipName(fleet(first, second, third), 'moth-3')).toBe('Moth 3')
  expect(shipName(fleet(second, third), 'moth-3')).toBe('Moth 3')
})

test.each([
  [{ id: 'x', name: 'Vey', role: 'pilot' }, 'Vey', "Wren's pilot Vey"],
  [{ id: 'vey', role: 'pilot' }, 'Vey', "Wren's pilot Vey"],
  [{ id: 'science-officer', role: 'science-officer' }, 'the science officer', "Wren's science officer"],
  [{ id: 'sci', role: 'science-officer' }, 'the science officer', "Wren's science officer"],
  [{ id: 'gun2', role: 'gunner' }, 'gunner 2', "Wren's gunner 2"],
  [{ id: 'gunner', role: 'pilot' }, 'the gunner', "Wren's gunner (now pilot)"],
])('the crew member %j is %s', (member, name, title) => {
  const state = fleet({ id: 'wren', name: 'Wren', crew: [member] })
  expect(crewName(state, 'wren', member.id)).toBe(name)
  expect(crewTitle(state, 'wren', member.id)).toBe(title)
})

const book = (id, model, arc = 'forward') => ({ id, arc, ...BOOK_WEAPONS[model] })
const own = (id, more) => ({ id, arc: 'forward', range: 'short', damage: '7d7', ...more })

test.each([
  [[book('torp2', 'light-torpedo-launcher')], ['light torpedo launcher']],
  [
    [own('torp2', { tracking: 9 }), own('w1'), own('slag-thrower')],
    ['launcher', 'gun', 'slag thrower'],
  ],
  [
    [own('a', { name: 'Old Spite' }), own('b', { name: 'Light EMP Cannon' })],
    ['Old Spite', 'light EMP cannon'],
  ],
  [
    [book('a', 'coilgun', 'port'), book('b', 'coilgun', 'aft'), book('c', 'coilgun', 'aft')],
    ['port coilgun', 'aft coilgun 1', 'aft coilgun 2'],
  ],
])('the weapons %j are %j', (weapons, names) => {
  expect(weapons.map(({ id }) => nameAmong(weapons, id))).toEqual(names)
})
