import { expect, test } from 'vitest'
import { orderOfPlay } from './machine.ts'
import { SCHEDULE } from './schedule.ts'
import { takes, transitionFrom } from './transitions.ts'

const steps = Object.values(orderOfPlay.states)

test('the machine and the schedule name the same rules', () => {
  expect(new Set(steps.flatMap(({ entry }) => entry))).toEqual(new Set(SCHEDULE.keys()))
})

test('play waits at six steps, which run no rules', () => {
  const waiting = steps.filter(({ tags }) => tags.includes('waiting'))
  expect(waiting.map(({ key, meta }) => [key, meta.phase])).toEqual([
    ['opening', 'engineering'],
    ['engineering', 'engineering'],
    ['piloting', 'helm'],
    ['all-moved', 'helm'],
    ['gunnery', 'gunnery'],
    ['ended', 'ended'],
  ])
  expect(waiting.flatMap(({ entry }) => entry)).toEqual([])
})

const IN_COMBAT = ['opening', 'engineering', 'piloting', 'all-moved', 'gunnery']

test.each([
  ['change-role', ['opening', 'engineering']],
  ['engineer', ['opening', 'engineering']],
  ['pilot', ['piloting']],
  ['science-officer', ['piloting', 'all-moved']],
  ['gunner', ['gunnery']],
  ['advance', ['opening', 'engineering', 'all-moved', 'gunnery']],
  ['captain', IN_COMBAT],
  ['any-time', IN_COMBAT],
  ['end', IN_COMBAT],
  ['rewind', [...IN_COMBAT, 'ended']],
])('%s is taken at %j', (cue, expected) => {
  expect(steps.map(({ key }) => key).filter((step) => takes(step, cue))).toEqual(expected)
})

test('a transition names its step and rules, and is worked out once', () => {
  const transition = transitionFrom('gunnery', 'advance')
  expect(transition).toEqual({ step: 'gunnery-end', phase: 'gunnery', waits: false, rules: ['hits-land'] })
  expect(transitionFrom('gunnery', 'advance')).toBe(transition)
})

test('a step that does not exist takes nothing', () => {
  expect(takes('teatime', 'advance')).toBe(false)
})
