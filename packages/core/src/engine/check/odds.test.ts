import { expect, test } from 'vitest'
import { chanceToReach } from './odds.ts'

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
