import { describe, expect, test } from 'vitest'
import { bridge, crewOf, modifiersOf, offers, officer } from '../bridge.fixture.ts'

const ship = 'kestrel'
const gun = (id, arc) => ({ id, arc, range: 'short', damage: '1d4' })
const weapons = [
  gun('laser', 'forward'),
  gun('cannon', 'forward'),
  gun('sting', 'starboard'),
  gun('dome', 'turret'),
]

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
