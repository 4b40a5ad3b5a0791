import { expect, test } from 'vitest'
import { modifiersOf, offers, playTo } from '../bridge.fixture.ts'
import { aboard, act, nextRound, ship, target } from '../later.fixture.ts'

test('a critical demand leaves one more to make of that member', () => {
  const demand = { type: 'demand', ship, target: 'gun' }
  const scene = nextRound(aboard('engineering').when(demand, { demand: 20 })).when(demand, { demand: 19 })
  expect(nextRound(scene).refuses(demand).code).toBe('already-used')
})

test('a critical encouragement gives +4', () => {
  const scene = act(aboard('helm'), 'encourage', 20, { target: 'pilot' })
  expect(modifiersOf(act(scene, 'evade', 10), 'evade').encourage).toBe(4)
})

test('a critical taunt covers all three phases', () => {
  const scene = act(aboard('engineering'), 'taunt', 20, { target, phase: 'helm' }, { 'taunt-duration': 1 })
  const penalty = (type, fields, rule = type) =>
    modifiersOf(scene.when({ type, ship: target, ...fields }), rule).taunt
  expect(penalty('divert', { to: 'engines' })).toBe(-2)
  playTo(scene, 'helm').when({ type: 'pass', ship })
  expect(penalty('maneuver')).toBe(-2)
  playTo(scene, 'gunnery')
  expect(penalty('shoot', { weapon: 'laser', target: ship }, 'gunnery')).toBe(-2)
})

test.each([
  [19, false],
  [20, true],
])('after orders on a %i, the captain may act again: %s', (face, again) => {
  expect(offers(act(aboard('helm'), 'orders', face, { target: 'pilot' }), 'encourage').length > 0).toBe(again)
})

test.each([
  [19, undefined],
  [20, 2],
])('after a speech on a %i, checks in that phase have %s', (face, bonus) => {
  const scene = act(aboard('engineering'), 'moving-speech', face)
  expect(modifiersOf(act(scene, 'precognition', [1, 1]), 'precognition').encourage).toBe(bonus)
  expect(modifiersOf(act(playTo(scene, 'helm'), 'evade', 10), 'evade').encourage).toBeUndefined()
})
