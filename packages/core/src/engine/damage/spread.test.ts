import { given, testShip } from '@aerobrake/testing'
import { expect, test } from 'vitest'
import { quadrants, story } from '../../rules/defences/defences.fixture.ts'
import { dealSpread } from './spread.ts'

function spread(amount, ship, blow = {}) {
  const affect = (play, target) =>
    void dealSpread(play, target, { rule: 'grit', amount, meetsThreshold: true, ...blow })
  const houseRules = [{ name: 'grit', version: '1', steps: [{ step: 'helm-start', affect }] }]
  return given({ ships: [testShip(ship)] }, { houseRules }).when({ type: 'advance' })
}

test.each([
  [{ shields: 40 }, { shields: quadrants(6, 7, 6, 7), hull: 100 }],
  [{ shields: 8 }, { shields: quadrants(0), hull: 94 }],
  [{ shields: 8, damageThreshold: 5 }, { hull: 94 }],
  [{ shields: 8, damageThreshold: 6 }, { hull: 100 }],
  [{ deflectors: 3 }, { shields: quadrants(2, 3, 2, 3), hull: 98 }],
  [{ ablativeArmor: quadrants(1, 9) }, { ablativeArmor: quadrants(0, 6, 5, 6), hull: 97 }],
])('14 damage spread over %j leaves %j', (ship, after) => {
  const scene = spread(14, ship)
  expect(scene.ship('kestrel')).toMatchObject(after)
  expect(scene.eventsOf('damaged')).toHaveLength(1)
})

test("a ripper's share costs each quadrant half", () => {
  const scene = spread(24, { shields: quadrants(2, 10) }, { halvedByShields: true })
  expect(scene.ship('kestrel')).toMatchObject({ shields: quadrants(0, 7), hull: 98 })
})

test('it is told as one blow', () => {
  expect(story(spread(14, { shields: quadrants(0, 10) }))).toContain(
    '14 damage, spread over the quadrants. Shields lose 10 (3 port, 4 starboard, 3 aft) and the hull 4 (96 of 100 left).',
  )
})
