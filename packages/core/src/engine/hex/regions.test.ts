import { expect, test } from 'vitest'
import { at } from '../../rules/combat/skirmish.fixture.ts'
import { inRegion } from './regions.ts'

const disc = { center: at(1, 1), radius: 2 }
const list = { hexes: [at(0, 3), at(0, 4)] }

test.each([
  [disc, at(3, 1), true],
  [disc, at(3, 2), false],
  [list, at(0, 4), true],
  [list, at(4, 0), false],
])('%j holds %j: %s', (region, hex, holds) => {
  expect(inRegion(region, hex)).toBe(holds)
})
