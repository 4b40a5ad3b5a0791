import { expect, test } from 'vitest'
import { BOOK } from '../book/book.ts'
import { HAZARD_STEPS, STEPS_THAT_RUN } from '../engine/rule/step.ts'
import { orderOfPlay } from './machine.ts'
import { takes, transitionFrom } from './transitions.ts'

const steps = Object.values(orderOfPlay.states)

test('each step names exactly the rules that have something to do there', () => {
  for (const step of STEPS_THAT_RUN) {
    const due = BOOK.all.filter(({ hazards = [], systems = [], steps = [] }) =>
      [...hazards, ...systems, ...steps].some((part) => part.step === step),
    )
    const house = HAZARD_STEPS.includes(step) ? ['house-rules'] : []
    expect(orderOfPlay.states[step].entry.toSorted(), step).toEqual(
      [...due.map(({ name }) => name), ...house].sort(),
    )
  }
})

test('play waits at six steps, and runs rules only on entering the engineering phase of a later round', () => {
  const waiting = steps.filter(({ meta }) => meta.waits)
  expect(waiting.map(({ key, meta }) => [key, meta.phase])).toEqual([
    ['opening', 'engineering'],
    ['engineering', 'engineering'],
    ['piloting', 'helm'],
    ['all-moved', 'helm'],
    ['gunnery', 'gunnery'],
    ['ended', 'ended'],
  ])
  expect(waiting.filter(({ entry }) => entry.length > 0).map(({ key }) => key)).toEqual(['engineering'])
  expect(transitionFrom('round-end', 'next')).toMatchObject({ waits: true, runs: { step: 'engineering' } })
  expect(transitionFrom('engineering', 'in-engineering').runs).toBeUndefined()
})

const IN_COMBAT = ['opening', 'engineering', 'piloting', 'all-moved', 'gunnery']

test.each([
  ['change-role', ['opening', 'engineering']],
  ['in-engineering', ['opening', 'engineering']],
  ['on-turn', ['piloting']],
  ['in-helm', ['piloting', 'all-moved']],
  ['in-gunnery', ['gunnery']],
  ['advance', ['opening', 'engineering', 'all-moved', 'gunnery']],

  ['any-time', IN_COMBAT],
  ['end', IN_COMBAT],
  ['rewind', [...IN_COMBAT, 'ended']],
])('%s is taken at %j', (cue, expected) => {
  expect(steps.map(({ key }) => key).filter((step) => takes(step, cue))).toEqual(expected)
})

test('a transition names its step and rules, and is worked out once', () => {
  const transition = transitionFrom('next-ship', 'nobody-can-fly')
  expect(transition).toEqual({
    step: 'coasting',
    phase: 'helm',
    waits: false,
    runs: { step: 'coasting', names: ['coast'] },
  })
  expect(transitionFrom('next-ship', 'nobody-can-fly')).toBe(transition)
})

test('a step that does not exist takes nothing', () => {
  expect(takes('teatime', 'advance')).toBe(false)
})
