import { expect, test } from 'vitest'
import { lockedRange } from './lock.ts'
import { LOG_BYTES } from './log-text.ts'

test('the lock covers no byte that Windows might be asked to read, and the whole file on macOS', () => {
  const [offset, length] = lockedRange('win32')
  expect(offset).toBeGreaterThan(2 * LOG_BYTES)
  expect(length).toBe(1)
  expect(lockedRange('darwin')).toEqual([0, 0])
})
