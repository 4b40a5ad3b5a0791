import { expect, test } from 'vitest'
import { ADVANCE, at, GUNNER, gun, raider, SHOOT } from '../combat/skirmish.fixture.ts'
import { playTo, refusalOf } from '../crew/bridge.fixture.ts'
import { flakArea } from './flak-area.ts'
import { gunfight, story } from './gunfight.fixture.ts'

const FLAK = { flakArea: true, arc: 'turret', limitedFire: 2 } as const
const launcher = (id = 'gun') => gun({ id, tracking: 10 })
const LAUNCH = { ...SHOOT, ship: 'raider', crew: 'gunner', target: 'kestrel' } as const
const SECOND = { ...LAUNCH, crew: 'mate', weapon: 'spare' } as const
const ARMED = { weapons: [launcher(), launcher('spare')], crew: [GUNNER, { ...GUNNER, id: 'mate' }] }
const NEXT_DOOR = { position: at(0, -1) }
const friend = raider({ id: 'friend', side: 'players', position: at(0, 1), ac: 12 })
const struck = (scene) =>
  scene
    .when(ADVANCE)
    .eventsOf('damaged')
    .map(({ ship }) => ship)

test.each([
  [15, ['raider', 'friend']],
  [12, ['friend']],
  [11, []],
])('one check of %i meets each ship in the next hex', (gunnery, ships) => {
  const scene = gunfight(FLAK, {}, NEXT_DOOR, friend, raider({ id: 'far', position: at(2, 0), ac: 1 }))
  scene.when(SHOOT, ships.length ? { gunnery, 'weapon-damage': 3 } : { gunnery })
  expect(scene.rolls('gunnery')).toHaveLength(1)
  expect(struck(scene)).toEqual(ships)
  expect(story(scene).includes('The flak catches Friend.')).toBe(ships.length > 0)
})

test('it reaches only the next hex', () => {
  expect(refusalOf(gunfight(FLAK, {}, { position: at(0, -2) }), SHOOT)).toContain('reaches 1')
})

test('a wrecked one catches nothing', () => {
  const scene = gunfight(
    FLAK,
    { conditions: { aftWeapons: 'wrecked' } },
    { ...NEXT_DOOR, ...ARMED },
    friend,
  ).when(SHOOT, { gunnery: 20 })
  expect(scene.when(LAUNCH, { gunnery: 15, 'weapon-damage': 1 }).rolls('flak-screen')).toEqual([])
  expect(struck(scene)).toEqual(['kestrel'])
})

test.each([
  [15, []],
  [14, ['kestrel', 'kestrel']],
])('fired at an arriving projectile of speed 10, a check of %i serves for the round', (face, ships) => {
  const scene = gunfight(FLAK, {}, ARMED).when(LAUNCH, {
    gunnery: 15,
    'flak-area': face,
    'weapon-damage': ships.length ? 1 : [],
  })
  expect(scene.rolls('flak-screen')).toMatchObject([{ total: face + 5, dc: 20 }])
  expect(
    scene.when(SECOND, { gunnery: 15, 'weapon-damage': ships.length ? 1 : [] }).rolls('flak-area'),
  ).toEqual([])
  expect(refusalOf(scene, SHOOT)).toBe('already-used: The gun has already fired this round.')
  expect(struck(scene)).toEqual(ships)
  expect(scene.ship('kestrel').counters).toEqual({ 'shots:gun': 1 })
  expect(story(scene)).toContain('Kestrel fires its gun as a projectile closes.')
  expect(story(scene)).toContain(ships.length ? 'against DC 20: it gets through' : 'against DC 20: shot down')
  expect(story(scene, 'players')).not.toContain('DC 20')
  expect(playTo(scene, 'gunnery').when(LAUNCH, { gunnery: 15 }).rolls('flak-area')).toHaveLength(1)
})

test('that shot strikes the neighbours too, and suffers from damage to the turret', () => {
  const scene = gunfight(FLAK, { conditions: { aftWeapons: 'glitching' } }, ARMED, friend)
  scene.when(LAUNCH, { gunnery: 15, 'flak-area': 17, 'weapon-damage': 3 })
  expect(scene.rolls('flak-area')).toMatchObject([{ total: 15 }])
  expect(struck(scene)).toEqual(['friend'])
})

test("the best of the round's shots guards the ship, and no other flak need fire", () => {
  const own = {
    weapons: [gun(FLAK), gun({ ...FLAK, id: 'spare' }), gun({ ...FLAK, id: 'third' })],
    crew: ARMED.crew,
  }
  const scene = gunfight({}, own, { ...NEXT_DOOR, ...ARMED, ac: 30 })
  scene
    .when({ ...SHOOT, crew: 'gunner' }, { gunnery: 15 })
    .when({ ...SHOOT, crew: 'mate', weapon: 'spare' }, { gunnery: 2 })
  expect(scene.when(LAUNCH, { gunnery: 15 }).rolls('flak-screen')).toMatchObject([{ success: true }])
  expect(scene.rolls('flak-area')).toEqual([])
})

test.each([
  ['no gunner', { crew: [] }],
  ['orders not to', { orders: { pointDefense: false } }],
  ['no shots left', { weapons: [gun({ id: 'spare' }), gun({ ...FLAK, limitedFire: 0 })] }],
])('with %s, the projectile hits', (_, own) => {
  expect(struck(gunfight(FLAK, own, ARMED).when(LAUNCH, { gunnery: 15, 'weapon-damage': 1 }))).toEqual([
    'kestrel',
  ])
})

test.each([
  [at(1, 0), true],
  [at(2, 0), false],
])('a bot knows whether it endangers %j', (hex, endangers) => {
  const ship = gunfight(FLAK).ship('kestrel')
  expect(flakArea.properties[0].endangers(ship, ship.stats.weapons[0], at(0, -1), hex)).toBe(endangers)
})

test('of a ship with other guns, it is the flak that fires', () => {
  const scene = gunfight({}, { weapons: [gun({ id: 'spare' }), gun(FLAK)] }, ARMED).when(LAUNCH, {
    gunnery: 15,
  })
  expect(scene.rolls('flak-area')).toMatchObject([{ weapon: 'gun' }])
})
