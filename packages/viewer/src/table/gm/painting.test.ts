import { expect, test } from 'vitest'
import { regionOf, stroked } from './painting.ts'

const ORIGIN = { q: 0, r: 0 }

test('one touch is a centre and a radius, however often it is reported', () => {
  expect(regionOf([])).toBeUndefined()
  expect(regionOf(stroked(stroked([], ORIGIN, ORIGIN, 3), ORIGIN, ORIGIN, 3))).toEqual({
    center: ORIGIN,
    radius: 3,
  })
})

test('a quick stroke leaves no gap, and lists no hex twice', () => {
  expect(regionOf(stroked([], ORIGIN, { q: 0, r: 3 }, 0))).toEqual({
    hexes: [0, 1, 2, 3].map((r) => ({ q: 0, r })),
  })
  // A disc of radius 1 has 7 hexes, and each step along a column adds 3.
  expect(regionOf(stroked([], ORIGIN, { q: 0, r: 3 }, 1)).hexes).toHaveLength(7 + 3 * 3)
})
