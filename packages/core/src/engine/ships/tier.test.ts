import { expect, test } from 'vitest'
import { LOGGED } from '../play/logged-text.ts'
import { tierDc, timesTier } from './tier.ts'

const of = (tier) => ({ stats: { tier } })

test.each([
  [1 / 4, 15, 'tier 1/4'],
  [1 / 3, 15, 'tier 1/3'],
  [1 / 2, 15, 'tier 1/2'],
  [1, 16, 'tier 1'],
  [3, 19, 'tier 3'],
  [20, 45, 'tier 20'],
])('at tier %f a base of 15 is DC %i', (tier, dc, words) => {
  expect([tierDc(15, of(tier)), LOGGED.byTier(2, of(tier))]).toEqual([dc, `2 x ${words}`])
})

test.each([
  [4, 3, 12],
  [4, 0, 0],
  [1 / 2, 5, 2],
  [1 / 3, 6, 2],
  [1 / 3, 5, 1],
  [1 / 4, 1, 1],
])('tier %f times %i is %i', (tier, multiple, damage) => {
  expect(timesTier(of(tier), multiple)).toBe(damage)
})
