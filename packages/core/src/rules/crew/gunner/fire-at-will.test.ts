import { testShip } from '@aerobrake/testing'
import { describe, expect, test } from 'vitest'
import { bridge, offers, refusalOf } from '../bridge.fixture.ts'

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
    [['laser', 'laser'], 'illegal-choice: The laser can fire only once.'],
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
