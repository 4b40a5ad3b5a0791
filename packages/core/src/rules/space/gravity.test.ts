import { given, testShip } from '@aerobrake/testing'
import { expect, test } from 'vitest'
import {
  ADVANCE,
  advance,
  among,
  at,
  fly,
  gun,
  hexes,
  hulk,
  kestrel,
  movesOf,
  raider,
  SHOOT,
  told,
  warning,
} from './space.fixture.ts'

const field = (more = {}) => ({ kind: 'gravity-field', toward: 'n', ...more })

test.each([
  ['s', 4],
  ['n', 16],
  ['ne', 8],
  ['se', 8],
])('at speed 8, with a pull to the north, a ship facing %s flies %i hexes straight', (facing, most) => {
  const scene = among(field(), testShip({ facing })).when(ADVANCE)
  expect(
    Math.max(
      ...movesOf(scene)
        .filter(({ path }) => /^F*$/.test(path))
        .map((move) => move.hexes),
    ),
  ).toBe(most)
  expect(scene.refuses(fly('F'.repeat(most + 1))).message).toContain(
    `in this gravity its movement runs out after ${most} hexes`,
  )
  expect(scene.when(fly('F'.repeat(most))).ship('kestrel').flown).toBe(most)
})

test('the hexes that gravity gives count for turn distance', () => {
  const scene = among(field(), testShip({ speed: 2, maneuverability: 'average' })).when(ADVANCE)
  expect(scene.refuses(fly('FRF')).message).toContain('it must fly 2 hexes before each turn')
  expect(scene.when(fly('FFRF')).ship('kestrel').position).toEqual(at(1, -3))
})

test.each([
  ['n', -8],
  ['s', 2],
])('a disabled ship facing %s coasts to row %i', (facing, r) => {
  expect(
    among(field(), hulk({ facing, currentHull: 0 }))
      .when(ADVANCE)
      .ship('kestrel').position,
  ).toEqual(at(0, r))
})

test('a ship that is knocked round to climb has less of its path left', () => {
  const scene = among(
    [field(), { kind: 'asteroid', region: hexes([1, 0]) }],
    testShip({ facing: 'se' }),
  ).when(ADVANCE)
  scene.when(fly('FFFFFFFF'), { 'asteroid-dodge': 1, 'asteroid-spin': 2 })
  expect(scene.ship('kestrel')).toMatchObject({ position: at(1, 3), flown: 4 })
})

test.each([
  [{}, at(0, -1)],
  [{ edge: at(0, -7) }, at(0, -1)],
  [{ edge: at(0, -6) }, at(0, -2)],
  [{ edge: at(4, -8) }, at(0, -2)],
  [{ edge: at(1, -7) }, at(0, -1)],
  [{ edge: at(0, -2) }, at(0, -2)],
  [{ edge: at(0, -6), pull: 3 }, at(0, -3)],
  [{ toward: 'se', edge: at(6, 0) }, at(2, 0)],
])('with %j, a ship slides to %j as the second round starts', (more, position) => {
  const scene = advance(among(field(more), hulk()), 2)
  expect(scene.ship('kestrel').position).toEqual(at(0, 0))
  expect(told(scene.when(ADVANCE))).toEqual([`Kestrel slides to ${position.q},${position.r}.`])
})

test('ships slide in file, and stop short of one that a massive asteroid holds up', () => {
  const ships = [hulk(), hulk({ id: 'lead', position: at(0, -1) })]
  const rows = (...hazards) =>
    Object.values(advance(among([field({ pull: 3 }), ...hazards], ...ships), 3).state.ships).map(
      ({ position }) => position.r,
    )
  expect(rows()).toEqual([-3, -4])
  expect(rows({ kind: 'massive-asteroid', region: hexes([0, -3]) })).toEqual([-1, -2])
  expect(rows({ kind: 'massive-asteroid', region: hexes([0, -2]) })).toEqual([0, -1])
})

test('a ship that passes the edge is out of the combat', () => {
  const scene = among(field({ edge: at(0, -2) }), testShip(), raider({ position: at(0, 9) })).when(ADVANCE, {
    'helm-order': 20,
  })
  expect(told(scene.when(fly('FFFFF')), 'pirates')).toContain(
    'Kestrel falls past the edge, and is out of the combat.',
  )
  expect(scene.ship('kestrel')).toMatchObject({ unplaced: 'gone', position: at(0, -3) })
  expect(advance(scene, 2).state.outcome).toEqual({ result: 'victory', side: 'pirates' })
})

test('gravity does not reach into the air', () => {
  const scene = given({ atmosphere: {}, hazards: [field()], ships: [testShip()] }).when(ADVANCE)
  expect(scene.refuses(fly('FFFFFFFFF')).message).toContain('this move allows 8 hexes')
  expect(advance(scene.when(fly('')), 2).ship('kestrel').position).toEqual(at(0, 0))
})

const launch = (more) =>
  advance(
    among(
      field(more),
      kestrel({ weapons: [gun({ range: 'long', tracking: 5 })] }),
      raider({ position: at(0, -15) }),
    ),
    2,
  ).when(SHOOT, { gunnery: 20 })

test.each([
  ['n', at(0, -10), at(0, -11)],
  ['s', at(0, -2), at(0, -1)],
  ['ne', at(0, -5), at(1, -6)],
])('with a pull %s, a projectile of speed 5 flies north to %j, and slides to %j', (toward, flown, slid) => {
  const scene = launch({ toward })
  expect(scene.ship('kestrel').effects).toMatchObject([{ position: flown }])
  expect(scene.when(ADVANCE).ship('kestrel').effects).toMatchObject([{ position: slid }])
})

test.each([
  [-12, 1],
  [-11, 0],
])('with the edge at row %i, %i projectiles are left after the slide', (r, left) => {
  expect(
    launch({ edge: at(0, r) })
      .when(ADVANCE)
      .ship('kestrel').effects,
  ).toHaveLength(left)
})

test.each([
  [[at(0, -3)], 0],
  [[at(0, -4)], 5],
  [[at(0, -8)], 25],
  [[at(0, -9)], 1000],
  [[at(0, -10), at(0, 0)], 0],
  [[at(0, -11), at(0, 0)], 1000],
  [[], 0],
])('with the edge 10 hexes off, the path %j is a risk of %i', (path, cost) => {
  expect(warning(among(field({ edge: at(0, -10) })), 'gravity', ...path)).toBe(cost)
})

test('with no edge, nothing is a risk', () => {
  expect(movesOf(among(field()).when(ADVANCE)).filter(({ risks }) => risks)).toEqual([])
})

test('a mine slides too', () => {
  const layer = hulk({
    weapons: [{ id: 'light-frag-mines', arc: 'aft' }],
    minefields: [{ weapon: 'light-frag-mines', hexes: [at(5, 5)] }],
  })
  expect(advance(among(field(), layer), 3).ship('kestrel').effects).toMatchObject([
    { kind: 'placed', position: at(5, 4) },
  ])
})
