import type { ShipInput } from '@aerobrake/events'
import { given, testShip } from '@aerobrake/testing'
import { expect, test } from 'vitest'
import { ADVANCE, at, atHelm, fly, GUNNER, gun, raider } from './skirmish.fixture.ts'

const ACROSS = fly('FFFFF')
const picket = (more: Partial<ShipInput> = {}) =>
  raider({ crew: [GUNNER], weapons: [gun({ arc: 'port' })], ...more })

test('crossing an enemy gives it a shot from any arc at the aft, which lands at once', () => {
  const scene = atHelm(testShip({ shields: 8 }), picket()).when(ACROSS, { gunnery: 15, 'weapon-damage': 7 })
  expect(scene.rolls('gunnery')).toMatchObject([{ ship: 'raider', target: 'kestrel', dc: 15, modifiers: [] }])
  expect(scene.eventsOf('damaged')).toMatchObject([{ by: 'raider', quadrant: 'aft', shields: 2, hull: 5 }])
})

test.each([
  [14, 0, 0],
  [19, 1, 0],
  [20, 1, 1],
])('a natural %i makes %i hits and %i criticals', (gunnery, hits, criticals) => {
  const scene = atHelm(testShip(), picket({ weapons: [gun({ damage: '1d4' })] })).when(ACROSS, { gunnery })
  expect([scene.eventsOf('damaged').length, scene.rolls('critical-system').length]).toEqual([hits, criticals])
})

test('the weapon and its gunner still fire in the gunnery phase', () => {
  const scene = atHelm(testShip(), picket({ weapons: [gun({ arc: 'aft' })] }))
    .when(ACROSS, { gunnery: 1 })
    .when(ADVANCE)
  expect(scene.encounter.legalCommands({ ship: 'raider', type: 'shoot' })).toHaveLength(1)
})

const rack = [
  gun({ id: 'light', damage: '2d4' }),
  gun({ id: 'heavy', damage: '3d6', arc: 'aft' }),
  gun({ id: 'scarce', limitedFire: 1 }),
  gun({ id: 'torpedo', tracking: 9 }),
]

test.each<[string, Partial<ShipInput>, string | undefined]>([
  ['the hardest hitter that is neither tracking nor limited', { weapons: rack }, 'heavy'],
  ['the next, if that is wrecked', { weapons: rack, conditions: { aftWeapons: 'wrecked' } }, 'light'],
  ['the weapon in the orders', { weapons: rack, orders: { freeAttack: 'scarce' } }, 'scarce'],
  ['nothing, under orders not to', { orders: { freeAttack: false } }, undefined],
  ['nothing with no gunner', { crew: [{ ...GUNNER, down: true }] }, undefined],
  ['nothing when disabled', { currentHull: 0, speed: 0 }, undefined],
  ['nothing at an ally', { side: 'players' }, undefined],
  ['no capital weapon at a small ship', { size: 'huge', weapons: [gun({ class: 'capital' })] }, undefined],
])('it fires %s', (_, enemy, weapon) => {
  const scene = atHelm(testShip({ size: 'small' }), picket(enemy)).when(ACROSS)
  expect(scene.rolls('gunnery').map((roll) => roll.weapon)).toEqual(weapon ? [weapon] : [])
  expect(scene.ship('raider').counters).toEqual(weapon === 'scarce' ? { 'shots:scarce': 1 } : {})
})

test.each([
  [['gunnery'], 2, 15],
  [[], 2, 13],
  [['gunnery'], 0, 13],
])('the best gunner fires, under computer orders %j with a bonus of %i', (computer, bonus, total) => {
  const crew = [GUNNER, { ...GUNNER, id: 'ace', skills: { gunnery: 3 } }]
  const scene = atHelm(testShip(), picket({ crew, computer: { bonus }, orders: { computer } })).when(ACROSS, {
    gunnery: 10,
  })
  expect(scene.rolls('gunnery')).toMatchObject([{ crew: 'ace', total }])
  expect(scene.ship('raider').spent).toHaveLength(total > 13 ? 1 : 0)
})

test('divert and lock on do not help it, but a damaged core hampers it', () => {
  const crew: ShipInput['crew'] = [
    GUNNER,
    { id: 'engineer', role: 'engineer', skills: { engineering: 40 } },
    { id: 'officer', role: 'science-officer', skills: { computers: 40 }, ranks: { computers: 6 } },
  ]
  const scene = given({ ships: [testShip(), picket({ crew, conditions: { powerCore: 'malfunctioning' } })] })
    .when({ type: 'divert', ship: 'raider', to: 'weapons' })
    .when(ADVANCE)
    .when({ type: 'lock-on', ship: 'raider', target: 'kestrel' })
    .when(ACROSS, { gunnery: 17, 'weapon-damage': 1 })
  expect([scene.rolls('gunnery')[0]?.total, scene.rolls('weapon-damage')[0]?.total]).toEqual([15, 1])
})

test('enemies fire in the order met, and not at a wreck', () => {
  const crossing = () =>
    atHelm(testShip({ hull: 10 }), picket(), picket({ id: 'nearer', position: at(0, -1) }))
  expect(
    crossing()
      .when(ACROSS, { gunnery: [1, 1] })
      .rolls('gunnery'),
  ).toMatchObject([{ ship: 'nearer' }, { ship: 'raider' }])
  expect(crossing().when(ACROSS, { gunnery: 15, 'weapon-damage': 21 }).rolls('gunnery')).toHaveLength(1)
})

test('an enemy crossed twice fires once', () => {
  const scene = atHelm(testShip({ maneuverability: 'perfect' }), picket()).when(fly('FFFFRRRFF'))
  expect(scene.rolls('gunnery')).toHaveLength(1)
})

test.each([
  ['kestrel', { layer: 'space' }, { layer: 'highest' }],
  ['raider', { layer: 'highest' }, { layer: 'space' }],
] as const)('there is none when only the %s can be seen', (_, mover, enemy) => {
  const scene = given({ planet: { class: 'small-gas-giant' }, ships: [testShip(mover), picket(enemy)] })
    .when(ADVANCE)
    .when(ACROSS)
  expect(scene.rolls('gunnery')).toEqual([])
})
