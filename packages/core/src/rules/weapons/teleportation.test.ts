import { expect, test } from 'vitest'
import { ADVANCE, at, gun, raider, SHOOT } from '../combat/skirmish.fixture.ts'
import { playTo, refusalOf } from '../crew/bridge.fixture.ts'
import { graze, gunfight, reason, story, waysFor } from './gunfight.fixture.ts'

const BEAM = { teleportation: 2 }
const aim = (q: number, r: number, choice?: 'damaged' | 'unharmed') =>
  ({ type: 'aim-teleport', ship: 'kestrel', target: 'raider', hex: at(q, r), choice }) as const
const places = (scene) => [scene.ship('kestrel').position, scene.ship('raider').position]
const HOME = at(0, 0)

test.each([
  ['tiny', -5],
  ['large', -5],
  ['huge', -3],
] as const)('unaimed, a medium ship damages a %s one and leaves it at 0,%i', (size, r) => {
  const scene = graze(gunfight(BEAM, {}, { size }))
  expect(scene.ship('raider')).toMatchObject({ hull: 99, position: at(0, r), facing: 's' })
  expect(story(scene, 'pirates').includes('Raider is teleported to 0,-5.')).toBe(r === -5)
})

test.each([
  [aim(2, -4), [HOME, at(2, -4)], 99],
  [aim(0, -2, 'damaged'), [HOME, at(0, -2)], 99],
  [aim(0, -3), [HOME, at(0, -3)], 99],
  [aim(0, -2, 'unharmed'), [HOME, at(0, -2)], 100],
  [aim(0, 0), [at(0, -3), HOME], 99],
])('%j costs no action', (command, expected, hull) => {
  const scene = graze(gunfight(BEAM).when(command))
  expect(places(scene)).toEqual(expected)
  expect([scene.ship('kestrel').facing, scene.ship('raider').facing, scene.ship('raider').hull]).toEqual([
    'n',
    's',
    hull,
  ])
  expect(story(scene)).toContain(
    `means to teleport Raider to ${command.hex.q},${command.hex.r}${hull === 100 ? ', unharmed' : ''}.`,
  )
})

test('the last aim counts, even after the shot, and only for that round', () => {
  const scene = gunfight(BEAM)
    .when(aim(0, -1))
    .when(SHOOT, { gunnery: 15, 'weapon-damage': 1 })
    .when(aim(0, -2))
    .when(ADVANCE)
  expect(places(scene)).toEqual([HOME, at(0, -2)])
  expect(places(graze(playTo(scene, 'gunnery')))).toEqual([HOME, at(0, -4)])
})

test('a miss moves nothing', () => {
  expect(places(gunfight(BEAM).when(aim(0, 0)).when(SHOOT, { gunnery: 14 }).when(ADVANCE))).toEqual([
    HOME,
    at(0, -3),
  ])
})

test.each([
  [2, 38],
  [5, 40],
  [6, 38],
])('at %i hexes there are %i ways to aim', (hexes, ways) => {
  expect(
    waysFor(
      gunfight({}, { weapons: [gun({ id: 'spare' }), gun(BEAM)] }, { position: at(0, -hexes) }),
      'kestrel',
      'aim-teleport',
    ),
  ).toHaveLength(ways)
})

test('an aim must be in reach, at an enemy, and with such a weapon', () => {
  expect(refusalOf(gunfight(BEAM), aim(0, -6))).toBe(
    'illegal-choice: Raider can be sent 2 hexes, or change places with Kestrel from within 5.',
  )
  expect(gunfight(BEAM).refuses({ ...aim(0, 0), target: 'kestrel' }).code).toBe('illegal-target')
  expect(refusalOf(gunfight({}), aim(0, 0))).toBe('cannot-act: Aim teleport needs a teleportation weapon.')
})

test('a weaker beam sends its target part of the way', () => {
  const weapons = [gun({ teleportation: 1 }), gun({ ...BEAM, id: 'spare' })]
  expect(places(graze(gunfight({}, { weapons }).when(aim(0, -1))))).toEqual([HOME, at(0, -2)])
})

test.each([
  [-5, -4],
  [-4, -5],
])('with a ship at 0,%i it arrives at 0,%i', (taken, r) => {
  expect(places(graze(gunfight(BEAM, {}, {}, raider({ id: 'escort', position: at(0, taken) }))))).toEqual([
    HOME,
    at(0, r),
  ])
})

test('a wreck is not moved, and does not change places', () => {
  const shot = (ship: string) =>
    gunfight(BEAM)
      .when(aim(0, 0))
      .when(SHOOT, { gunnery: 15, 'weapon-damage': 1 })
      .when({ type: 'set-ship', ship, hull: -101, reason })
      .when(ADVANCE)
  expect(places(shot('raider'))).toEqual([HOME, at(0, -3)])
  expect(places(shot('kestrel'))).toEqual([HOME, at(0, -3)])
})

test('a ship that a later hit destroys is not moved', () => {
  const scene = gunfight({}, { weapons: [gun(BEAM), gun({ id: 'spare' })] }, { hull: 10 })
  const shots = ['gun', 'spare'].map((weapon) => ({ weapon, target: 'raider' }))
  scene.when(
    { type: 'fire-at-will', ship: 'kestrel', shots },
    { gunnery: [19, 19], 'weapon-damage': [1, 99] },
  )
  expect(scene.when(ADVANCE).ship('raider')).toMatchObject({ status: 'destroyed', position: at(0, -3) })
})
