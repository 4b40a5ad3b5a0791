import { describe, expect, test } from 'vitest'
import { bridge, offers, playTo, refusalOf } from '../bridge.fixture.ts'

const ship = 'kestrel'
const clearSky = (kestrel = {}) => bridge('helm', { speed: 9, ...kestrel }, { position: { q: 20, r: 0 } })

describe('barrel roll', () => {
  const roll = { type: 'barrel-roll', ship }
  const weapons = ['port', 'starboard'].map((arc) => ({ id: arc, arc, range: 'short', damage: '1d4' }))
  const bearing = (scene) => offers(scene, 'shoot').map(({ command }) => command.weapon)

  test.each([
    [6, 'port'],
    [5, 'starboard'],
  ])(
    'after a face of %i, the %s weapons and shields face an enemy to starboard, until the next round',
    (face, side) => {
      const scene = bridge('helm', { weapons, shields: 40 }, { position: { q: 2, r: -1 }, facing: 'sw' })
      playTo(scene.when(roll, { 'barrel-roll': face }), 'gunnery')
      expect(bearing(scene)).toEqual([side])
      scene.when(
        { type: 'shoot', ship: 'raider', weapon: 'cannon', target: ship },
        { gunnery: 10, 'weapon-damage': 6 },
      )
      expect(playTo(scene, 'gunnery', 2).ship(ship).shields).toEqual({
        forward: 10,
        port: 10,
        starboard: 10,
        aft: 10,
        [side]: 4,
      })
      expect(bearing(scene)).toEqual(['starboard'])
    },
  )

  test('is for Large ships and smaller', () => {
    expect(offers(clearSky({ size: 'large' }), 'barrel-roll')).toHaveLength(1)
    expect(refusalOf(clearSky({ size: 'huge' }), roll)).toBe(
      'cannot-act: Kestrel is too large to barrel roll.',
    )
  })

  test("waits for the ship's turn", () => {
    expect(clearSky().refuses({ ...roll, ship: 'raider' }).code).toBe('not-your-turn')
  })
})
