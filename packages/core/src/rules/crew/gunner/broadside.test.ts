import { testShip } from '@aerobrake/testing'
import { describe, expect, test } from 'vitest'
import { bridge, offers } from '../bridge.fixture.ts'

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
