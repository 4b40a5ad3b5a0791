import { expect, test } from 'vitest'
import { chanceToReach, oddsWith } from './odds.ts'

const FACES = Array.from({ length: 20 }, (_, index) => index + 1)
const KEEP = { better: Math.max, worse: Math.min, retry: Math.max }

test.each([undefined, 'better', 'worse', 'retry'])(
  'keeping %s, the chance is the share of all rolls that reach the DC',
  (keep) => {
    const kept = FACES.flatMap((first) => FACES.map((second) => (keep ? KEEP[keep](first, second) : first)))
    for (let dc = 0; dc <= 28; dc++)
      expect(chanceToReach(dc, 3, keep)).toBeCloseTo(kept.filter((face) => face + 3 >= dc).length / 400, 12)
  },
)

// +5 against 16 needs an 11, and with 2 more, a 9.
test.each([
  ['one die', 0.5, 0.6],
  ['the better of two', 0.75, 0.84],
  ['the worse of two', 0.25, 0.36],
  ['taking 10', 1, 1],
  ['a doomed check', 0, undefined],
])('a further bonus changes the chance of %s', (_, chance, raised) => {
  const odds = oddsWith({ bonus: 5, modifiers: [], dc: 16, chance }, { source: 'computer', value: 2 })
  expect([odds.bonus, odds.chance]).toEqual([7, raised])
})
