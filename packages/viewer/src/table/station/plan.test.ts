import type { Action, ShotOption } from '@aerobrake/core'
import { expect, test } from 'vitest'
import { aimedAt, draftOf, planOf, shared } from './plan.ts'

const who = { ship: 'kestrel', crew: 'bram' }
const check = (bonus: number) => ({ bonus, modifiers: [] })
const action = (type, ways, more = {}): Action => ({
  type,
  title: '',
  summary: '',
  resolve: 0,
  ways,
  ...more,
})
const shoot = (target: string, bonus = 0) => ({
  command: { type: 'shoot', ...who, weapon: 'laser', target },
  check: check(bonus),
  quadrants: ['forward', 'port'],
})

test('a choice that is no longer open is not swapped for another', () => {
  const draft = aimedAt(action('shoot', [shoot('a', 9), shoot('b')]), 'b')
  expect(planOf(draft, action('shoot', [shoot('a'), shoot('b', 2)]), 0).command).toMatchObject({
    target: 'b',
  })
  expect(planOf(draft, action('shoot', [shoot('a')]), 0).command).toBeUndefined()
})

test('a quadrant or a computer bonus that has gone is not sent', () => {
  const before = { ...shoot('a'), computer: 1 }
  const draft = { ...draftOf(action('shoot', [before]), before), computer: true, quadrants: { a: 'port' } }
  expect(planOf(draft, action('shoot', [before]), 1).command).toEqual({
    ...before.command,
    computer: true,
    quadrant: 'port',
  })
  expect(planOf(draft, action('shoot', [{ ...shoot('a'), quadrants: ['aft'] }]), 0).command).toEqual(
    before.command,
  )
})

test('a volley turns on a touched target, and spends no more computer bonuses than the ship has', () => {
  const shots = ['a', 'b'].flatMap((target) =>
    ['laser', 'railgun'].map((weapon): ShotOption => ({ weapon, target, quadrants: [], check: check(0) })),
  )
  const way = { command: { type: 'fire-at-will', ...who, shots: shots.slice(0, 2) }, shots, computer: 1 }
  const volley = action('fire-at-will', [way], { shots: 2 })
  const draft = aimedAt(volley, 'b', planOf({ ...draftOf(volley, way), computer: true }, volley, 1))
  expect(planOf(draft, volley, 1).command.shots).toEqual([
    { weapon: 'laser', target: 'b', computer: true },
    { weapon: 'railgun', target: 'b' },
  ])
})

test.each([
  [6, ['port', 'forward', 'port'], { port: 4, forward: 2 }],
  [5, ['aft', 'port'], { aft: 3, port: 2 }],
])('%i points over the touches %j are all placed', (points, touches, placed) => {
  expect(shared(points, touches)).toEqual(placed)
})
