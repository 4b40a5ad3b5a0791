import { testShip } from '@aerobrake/testing'
import { describe, expect, test } from 'vitest'
import { bridge, crewOf, modifiersOf, offers, officer, refusalOf } from './bridge.fixture.ts'

const ship = 'kestrel'
const gun = (id, arc) => ({ id, arc, range: 'short', damage: '1d4' })
const weapons = [
  gun('laser', 'forward'),
  gun('cannon', 'forward'),
  gun('sting', 'starboard'),
  gun('dome', 'turret'),
]
const at = (target, ...ids) => ids.map((weapon) => ({ weapon, target }))
const enemy = (id, q, r) => testShip({ id, side: 'pirates', position: { q, r }, crew: [] })
const fired = (scene) =>
  scene.rolls('gunnery').map(({ weapon, target, total }) => `${weapon} ${target} ${total}`)

describe('shoot', () => {
  const shoot = { type: 'shoot', ship, weapon: 'laser', target: 'raider' }

  test('each weapon fires once a round, whoever fires it', () => {
    const scene = bridge('gunnery', { crew: crewOf({}, officer('mate', 'gunner')) }).when({
      ...shoot,
      crew: 'gun',
    })
    expect(scene.refuses(shoot).code).toBe('already-used')
    expect(offers(scene, 'shoot')).toMatchObject([
      { command: { crew: 'mate', weapon: 'cannon' }, quadrants: ['forward'] },
    ])
  })

  test('a turret suffers the worst arc, and a fixed weapon only its own', () => {
    const armed = () =>
      bridge('gunnery', { weapons, conditions: { portWeapons: 'glitching', aftWeapons: 'malfunctioning' } })
    expect(modifiersOf(armed().when(shoot), 'gunnery')).toEqual({ gunnery: 10 })
    expect(modifiersOf(armed().when({ ...shoot, weapon: 'dome' }), 'gunnery')).toEqual({
      gunnery: 10,
      'malfunctioning aft weapons': -4,
    })
  })

  test('a wrecked weapon is offered with no chance', () => {
    const scene = bridge('gunnery', { conditions: { forwardWeapons: 'wrecked' } })
    expect(offers(scene, 'shoot')[0].check).toMatchObject({ bonus: 6, dc: 18, chance: 0 })
  })
})

describe('fire at will', () => {
  const atWill = (shots) => ({ type: 'fire-at-will', ship, shots })

  test('fires any two weapons at any targets, each at -4', () => {
    const scene = bridge('gunnery', { weapons }, {}, enemy('rook', 2, -1))
    scene.when(atWill([...at('raider', 'laser'), ...at('rook', 'sting')]), { gunnery: [1, 2] })
    expect(fired(scene)).toEqual(['laser raider 7', 'sting rook 8'])
  })

  test.each([
    [['laser'], 'illegal-choice: Fire at will takes two shots.'],
    [['laser', 'cannon', 'dome'], 'illegal-choice: Fire at will takes two shots.'],
    [['laser', 'laser'], 'illegal-choice: laser can fire only once.'],
    [
      ['laser', 'dome'],
      "cannot-act: Fire at will is a push action, barred by Kestrel's malfunctioning aft weapons.",
    ],
    [['laser', 'sting'], 'illegal-target: '],
    [['laser', 'maser'], 'unknown-weapon: '],
  ])('refuses %j', (ids, refusal) => {
    const scene = bridge('gunnery', { weapons, conditions: { aftWeapons: 'malfunctioning' } })
    expect(refusalOf(scene, atWill(at('raider', ...ids)))).toContain(refusal)
  })

  describe('at a ship on the border of two arcs', () => {
    const border = (armed = weapons) =>
      bridge('gunnery', { weapons: armed }, { position: { q: 1, r: -2 } }, enemy('rook', 2, -4))

    test('cannot fire from both', () => {
      expect(refusalOf(border(), atWill(at('raider', 'laser', 'sting')))).toBe(
        'illegal-choice: Raider lies in two arcs, and can be fired on from only one.',
      )
    })

    test.each([
      [at('raider', 'laser', 'cannon')],
      [at('raider', 'sting', 'dome')],
      [at('raider', 'dome', 'sting')],
      [[...at('raider', 'laser'), ...at('rook', 'sting')]],
    ])('may fire %j', (shots) => {
      expect(border().when(atWill(shots)).rolls('gunnery')).toHaveLength(2)
    })

    test('offers a pair that does not clash, and names the arc that each shot would settle', () => {
      const [{ command, shots }] = offers(
        border([gun('laser', 'forward'), gun('sting', 'starboard')]),
        'fire-at-will',
      )
      expect(command.shots).toEqual([...at('raider', 'laser'), ...at('rook', 'sting')])
      expect(shots.map(({ weapon, target, arc }) => `${weapon} ${target} ${arc}`)).toEqual([
        'laser raider forward',
        'sting raider starboard',
        'laser rook forward',
        'sting rook starboard',
      ])
    })
  })

  test('is not offered when only one weapon bears', () => {
    expect(
      offers(bridge('gunnery', { weapons: [gun('laser', 'forward'), gun('sting', 'aft')] }), 'fire-at-will'),
    ).toEqual([])
  })
})

describe('broadside', () => {
  const broadside = (shots, arc = 'forward') => ({ type: 'broadside', ship, arc, shots })
  const surrounded = () => bridge('gunnery', { weapons }, {}, enemy('rook', 0, -2), enemy('crow', 2, -1))

  test("fires an arc's weapons and the turrets, at different targets, each at -2", () => {
    const scene = surrounded().when(broadside([...at('raider', 'laser', 'dome'), ...at('rook', 'cannon')]), {
      gunnery: [1, 2, 3],
    })
    expect(fired(scene)).toEqual(['laser raider 9', 'dome raider 10', 'cannon rook 11'])
  })

  test.each([
    ['a weapon of another arc', at('crow', 'sting'), 'illegal-choice'],
    ['a turret aimed into another arc', at('crow', 'dome'), 'illegal-target'],
  ])('refuses %s', (_, shots, code) => {
    expect(surrounded().refuses(broadside(shots)).code).toBe(code)
  })

  test('is offered for each arc that holds an enemy, with every weapon that bears', () => {
    expect(offers(surrounded(), 'broadside').map(({ command: { arc, shots } }) => [arc, shots])).toEqual([
      ['forward', at('raider', 'laser', 'cannon', 'dome')],
      ['starboard', at('crow', 'sting', 'dome')],
    ])
  })
})

test.each([
  ['precise-targeting', 0, 8, 'glitching'],
  ['precise-targeting', 0, 7, 'nominal'],
  ['precise-targeting', 1, 8, 'nominal'],
  ['shoot', 0, 8, 'nominal'],
])('%s into %i SP with a face of %i leaves the engines %s', (type, forward, gunnery, engines) => {
  const scene = bridge('gunnery', {}, { shields: { forward, port: 5, starboard: 5, aft: 5 } })
  scene.when({ type, ship, weapon: 'laser', target: 'raider' }, { gunnery })
  scene.when({ type: 'advance' }, engines === 'nominal' ? {} : { 'critical-system': 70 })
  expect(scene.rolls('critical-system')).toHaveLength(engines === 'nominal' ? 0 : 1)
  expect(scene.status('raider').systems.engines).toBe(engines)
})
