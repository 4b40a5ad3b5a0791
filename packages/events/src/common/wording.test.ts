import { expect, test } from 'vitest'
import { counted } from './wording.ts'

test.each([
  [-0, '0 hexes'],
  [1, '1 hex'],
  [999, '999 hexes'],
  [1000, '1,000 hexes'],
  [-1200, '-1,200 hexes'],
  [1_234_567, '1,234,567 hexes'],
])('%d is counted as %s', (count, expected) => {
  expect(counted(count, 'hex', 'hexes')).toBe(expected)
})
