import { totalShields } from '@aerobrake/events'
import { describe, expect, test } from 'vitest'
import { modifiersOf, playTo } from '../bridge.fixture.ts'
import { ADVANCE, aboard, act, explained, nextRound, ship, shoot, target, told } from '../later.fixture.ts'

test.each([
  [19, 0, 45],
  [20, 0, 52],
  [20, 10, 60],
])('balancing on a %i with %i forward leaves %i SP of 60', (face, forward, total) => {
  const scene = aboard('helm', { powerCore: 150, shields: 60 }).when({
    type: 'set-ship',
    ship,
    shields: { forward },
    reason: 'test',
  })
  expect(totalShields(act(scene, 'balance', face).ship(ship).shields)).toBe(total)
})

describe('a critical scan', () => {
  const hit = (scene, landing) => shoot(playTo(scene, 'gunnery'), { gunnery: 15 }).when(ADVANCE, landing)
  const scanned = (face, raider) => act(aboard('helm', {}, raider), 'scan', face, { target })

  test('gives the next hull damage a 25% chance of a critical', () => {
    const scene = hit(nextRound(scanned(20)), { 'weak-spot': 25, 'critical-system': 70 })
    expect(scene.status(target).systems.engines).toBe('glitching')
    expect(told(scene, 'pirates')).toContain("The shot finds Raider's weak spot")
    expect(explained(scene, 'critical-system').why).toContain('a critical scan of Raider')
    expect(hit(scene).rolls('weak-spot')).toEqual([])
  })

  test('a 26 misses', () => {
    const scene = hit(scanned(20), { 'weak-spot': 26 })
    expect(scene.rolls('critical-system')).toEqual([])
    expect(told(scene)).toContain("The shot misses Raider's weak spot")
  })

  test('waits while the shields hold, and a 19 gives none', () => {
    expect(hit(scanned(20, { shields: 400 })).rolls('weak-spot')).toEqual([])
    expect(hit(scanned(19)).rolls('weak-spot')).toEqual([])
  })
})

const criticals = (scene) => {
  const shots = ['laser', 'cannon'].map((weapon) => ({ weapon, target }))
  act(playTo(scene, 'gunnery'), 'fire-at-will', 0, { shots }, { gunnery: [19, 19] })
  return scene.ship(ship).effects.filter(({ critical }) => critical).length
}

test.each([
  ['target-system', 19, 1],
  ['target-system', 20, 2],
  ['lock-on', 19, 0],
  ['lock-on', 20, 2],
])('after %s on a %i, two 19s score %i criticals, and none in the next round', (type, face, count) => {
  const scene = act(aboard('helm'), type, face, {
    target,
    ...(type === 'target-system' && { system: 'engines' }),
  })
  expect(told(scene).includes(type === 'lock-on' ? 'critical on a 19 too' : 'every hit this round')).toBe(
    face === 20,
  )
  expect([criticals(scene), criticals(nextRound(scene))]).toEqual([count, 0])
})

test.each([
  [19, undefined],
  [20, -2],
])("after improving countermeasures on a %i, the enemy's gunners have %s", (face, penalty) => {
  const scene = playTo(act(aboard('helm'), 'improve-countermeasures', face, { target }), 'gunnery')
  expect(
    modifiersOf(shoot(scene, {}, { ship: target, target: ship }), 'gunnery')['improve-countermeasures'],
  ).toBe(penalty)
})
