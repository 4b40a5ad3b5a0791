import { expect, test } from 'vitest'
import { rangePenalty } from './range.ts'

test.each([
  ['short', 0, 0],
  ['short', 5, 0],
  ['short', 6, -2],
  ['short', 11, -4],
  ['short', 50, -18],
  ['medium', 10, 0],
  ['medium', 11, -2],
  ['long', 20, 0],
  ['long', 21, -2],
])('%s range at %i hexes is %i', (range, hexes, value) => {
  expect(rangePenalty(range, hexes)).toEqual({ source: 'range', value })
})
