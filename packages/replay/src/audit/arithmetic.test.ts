import { expect, test } from 'vitest'
import { firstMiscount } from './arithmetic.ts'

const ROLL = {
  type: 'rolled',
  roll: 1,
  rule: 'evade',
  faces: [9],
  modifiers: [{ source: 'piloting', value: 3 }],
  total: 12,
}

test.each([
  [{}, true],
  [{ total: 13 }, false],
  [{ dc: 12, success: true }, true],
  [{ dc: 12, success: false }, false],
  [{ dc: 13, success: false }, true],
  [{ dc: 13, success: true }, false],
  [{ chance: 12, success: true }, true],
  [{ chance: 11, success: true }, false],
  [{ chance: 11, success: false }, true],
  [{ dc: 12, success: false, automatic: 'wrecked system' }, true],
  [{ dc: 20, success: true, veiled: true }, true],
])('9 + 3 with %j adds up: %s', (figures, addsUp) => {
  const log = {
    header: {},
    entries: [{ events: [] }, { events: [{ type: 'commanded' }, { ...ROLL, ...figures }] }],
  }
  expect(firstMiscount(log, { entries: 0, ships: {}, contacts: {}, roster: [] })).toEqual(
    addsUp ? undefined : expect.objectContaining({ entry: 2, event: 1, roll: 1 }),
  )
})
