import { describe, expect, test } from 'vitest'
import { at, SHOOT } from '../combat/skirmish.fixture.ts'
import { facing, quadrants, struck } from './defences.fixture.ts'

describe('burrowing', () => {
  test.each([
    { damage: 9, shields: 3, threshold: 5, left: 0, hull: 6 },
    { damage: 9, shields: 20, threshold: 0, left: 15, hull: 4 },
    { damage: 9, shields: 0, threshold: 0, left: 0, hull: 9 },
    { damage: 5, shields: 20, threshold: 5, left: 17, hull: 0 },
    { damage: 6, shields: 20, threshold: 5, left: 17, hull: 3 },
  ])(
    '$damage into $shields SP and DT $threshold costs $hull HP',
    ({ damage, shields, threshold, left, hull }) => {
      const scene = struck(
        { burrowing: true },
        { shields: quadrants(shields, 1), damageThreshold: threshold },
        damage,
      )
      expect(scene.ship('raider')).toMatchObject({ hull: 100 - hull, shields: quadrants(left, 1) })
    },
  )

  test('it reaches one increment', () => {
    expect(
      facing({ burrowing: true }, { position: at(0, -5) })
        .when(SHOOT)
        .rolls('gunnery'),
    ).toHaveLength(1)
    expect(facing({ burrowing: true }, { position: at(0, -6) }).refuses(SHOOT).message).toContain('reaches 5')
  })
})
