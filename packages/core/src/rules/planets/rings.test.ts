import { given, testShip } from '@aerobrake/testing'
import { expect, test } from 'vitest'

/** The gravity well is 2, so the rings lie 3 hexes from the planet: at r -2 and r -8 on Kestrel's course. */
const PLANET = { class: 'small', size: 10, air: false, rings: 4, position: { q: 0, r: -5 } }

const fly = (hexes, script = {}, { planet = {}, ship = {} } = {}) =>
  given({ planet: { ...PLANET, ...planet }, ships: [testShip(ship)] })
    .when({ type: 'advance' })
    .when({ type: 'fly', ship: 'kestrel', path: 'F'.repeat(hexes) }, script)
const dcs = (scene) => scene.rolls('ring-check').map(({ dc }) => dc)

test.each([
  [1, []],
  [2, [16]],
  [3, [17]],
  [8, [22]],
])('flying %i hexes calls for %j: 10 + density + hexes, once a round', (hexes, expected) => {
  expect(dcs(fly(hexes))).toEqual(expected)
})

test.each([0, 1])('starting in the rings and flying %i hexes out of them needs no check', (hexes) => {
  expect(dcs(fly(hexes, {}, { ship: { position: { q: 0, r: -2 } } }))).toEqual([])
})

test('a move that would enter the rings is listed as a risk', () => {
  const { encounter } = given({ planet: PLANET, ships: [testShip()] }).when({ type: 'advance' })
  const [{ moves }] = encounter.legalCommands({ type: 'fly', layer: 'space' })
  const risksOf = (path) => moves.find((move) => move.path === path).risks
  expect(['F', 'FF', 'FFF'].map(risksOf)).toEqual([undefined, ['rings'], ['rings']])
})

test('rings lie only in space, and only where there are any', () => {
  expect(dcs(fly(2, {}, { ship: { layer: 'highest' } }))).toEqual([])
  expect(dcs(fly(2, {}, { planet: { rings: false } }))).toEqual([])
})

test('a region takes the place of the usual hexes', () => {
  const planet = { ringRegion: { hexes: [{ q: 0, r: -4 }] } }
  expect([dcs(fly(3, {}, { planet })), dcs(fly(4, {}, { planet }))]).toEqual([[], [18]])
})

test.each([
  [16, []],
  [15, [1]],
  [13, [3]],
  [12, [4]],
  [11, [4]],
])('a total of %i against DC 16 at density 4 rolls %j dice', (total, dice) => {
  const rolls = fly(2, { 'ring-check': total }).rolls('ring-damage')
  expect(rolls.map(({ faces }) => faces.length)).toEqual(dice)
})

test.each([
  [6, 0],
  [5, 6],
])('11 damage through 5 forward shields and Damage Threshold %i leaves %i', (damageThreshold, hull) => {
  const scene = fly(
    2,
    { 'ring-check': 14, 'ring-damage': [5, 6] },
    { ship: { shields: 20, damageThreshold } },
  )
  expect(scene.rolls('ring-damage')).toMatchObject([{ cause: 2, sides: 6 }])
  expect(scene.eventsOf('damaged')).toMatchObject([
    { rule: 'rings', cause: 3, amount: 11, quadrant: 'forward', shields: 5, hull },
  ])
})
