import { expect, test } from 'vitest'
import { BOOK } from '../../book/book.ts'

test.each([
  [{ damage: '2d4' }, 5],
  [{ damage: '(2d6+1)x10' }, 80],
  [{ damage: '3d6', linked: true }, 21],
  [{ damage: '2d4', emp: true }, 0],
])('%j averages %i', (weapon, mean) => {
  expect(BOOK.weapon({ id: 'gun', arc: 'forward', range: 'short', ...weapon }).meanDamage).toBe(mean)
})
