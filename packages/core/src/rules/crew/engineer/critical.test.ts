import { totalShields } from '@aerobrake/events'
import { describe, expect, test } from 'vitest'
import { offers, playTo, refusalOf } from '../bridge.fixture.ts'
import { ADVANCE, aboard, act, explained, nextRound, ship, shoot, target, told } from '../later.fixture.ts'

const diverted = (to, scene = aboard('engineering'), fields) => act(scene, 'divert', 20, { to, ...fields })

describe('a critical divert', () => {
  test('to the engines also tightens turns', () => {
    expect(diverted('engines').status(ship)).toMatchObject({ speed: 10, turnDistance: 0 })
  })

  test('to science also keeps the better of two rolls', () => {
    const scene = act(playTo(diverted('science'), 'helm'), 'scan', [1, 4], { target })
    expect(scene.rolls('scan')[1]).toMatchObject({ keep: 'better', total: 16, success: true })
  })

  test("to the weapons counts a 1 as the die's highest face", () => {
    const scene = diverted('weapons')
    expect(told(scene)).toContain('count each 1 as the highest face')
    shoot(playTo(scene, 'gunnery'), { gunnery: 15, 'weapon-damage': [1, 2] })
    expect(scene.rolls('weapon-damage')[0].total).toBe(6)
    expect(JSON.stringify(explained(scene, 'weapon-damage').modifiers)).toContain('the highest face')
  })

  const shielded = (forward) =>
    aboard('engineering', { powerCore: 150, shields: 60 }).when({
      type: 'set-ship',
      ship,
      shields: { forward },
      reason: 'test',
    })
  const total = (scene) => totalShields(scene.ship(ship).shields)

  test('to the shields, with 150 PCU and 55 of 60 SP, gives 70 until the next round starts', () => {
    const scene = diverted('shields', shielded(10))
    expect(scene.ship(ship).shields).toEqual({ forward: 18, port: 18, starboard: 17, aft: 17 })
    expect(told(scene)).toContain('shields stay over their maximum until the next round starts')
    expect(total(playTo(scene, 'gunnery'))).toBe(70)
    expect(nextRound(scene).ship(ship)).toMatchObject({
      shields: { forward: 15, port: 15, starboard: 15, aft: 15 },
      effects: [],
    })
  })

  test('the surplus also ends with combat, and is never made up', () => {
    expect(total(diverted('shields', shielded(10)).when({ type: 'end' }))).toBe(60)
    const scene = diverted('shields', shielded(10)).when({
      type: 'set-ship',
      ship,
      shields: { forward: 0 },
      reason: 'test',
    })
    expect(total(nextRound(scene))).toBe(52)
  })

  test('shields with room for it all, or no shields, have no surplus', () => {
    expect(diverted('shields', shielded(0)).ship(ship)).toMatchObject({
      shields: { forward: 15 },
      effects: [],
    })
    expect(total(diverted('shields', aboard('engineering', { powerCore: 150 })))).toBe(0)
  })
})

describe('a critical overpower', () => {
  const to = ['science', 'engines', 'weapons']

  test.each([
    ['engines', 0],
    [undefined, 1],
  ])('with the choice %s leaves turn distance %i', (choice, turnDistance) => {
    expect(act(aboard('engineering'), 'overpower', 20, { to, choice }).status(ship)).toMatchObject({
      speed: 10,
      turnDistance,
    })
  })

  test('is offered for each of its boosts, and no other', () => {
    const scene = aboard('engineering')
    expect(offers(scene, 'overpower')).toHaveLength(12)
    expect(refusalOf(scene, { type: 'overpower', ship, to, choice: 'shields' })).toBe(
      'illegal-choice: The choice must be one of the three boosts.',
    )
  })
})

const system = 'engines'
const damaged = (engines) => aboard('engineering', { conditions: { engines } })
const engines = (scene) => scene.status(ship).systems.engines

test('a critical hold lasts 1d4 rounds', () => {
  const scene = act(damaged('wrecked'), 'hold-it-together', 20, { system }, { 'hold-duration': 2 })
  expect(told(scene)).toContain('It holds for 2 rounds')
  expect([engines(nextRound(scene, 'gunnery')), engines(nextRound(scene))]).toEqual(['glitching', 'wrecked'])
})

test.each([
  [19, 70, 'malfunctioning'],
  [20, 70, 'glitching'],
  [20, 20, 'nominal'],
])('after a patch on a %i, a critical on a d%% of %i leaves the engines %s', (face, row, condition) => {
  const scene = playTo(act(damaged('glitching'), 'patch', face, { system }), 'gunnery')
  shoot(scene, { gunnery: 20 }, { ship: target, target: ship }).when(ADVANCE, { 'critical-system': row })
  expect(engines(scene)).toBe(condition)
  expect(scene.status(ship).systems.sensors).toBe(row === 20 ? 'glitching' : 'nominal')
})

test('a critical quick fix is a quick fix', () => {
  expect(engines(act(damaged('wrecked'), 'quick-fix', 20, { system }))).toBe('nominal')
})
