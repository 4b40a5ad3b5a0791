import { describe, expect, test } from 'vitest'
import { canRoll, facesUnder } from './faces.ts'
import { keyChain } from './key-chain.ts'

const NO_ENTROPY = '0'.repeat(64)
const roll = facesUnder(keyChain('fair').key(0), NO_ENTROPY)

/** By degrees of freedom: the chi-square values that fair dice fall below, and rise above, once in a thousand. */
const BOUNDS: Record<number, [number, number]> = {
  1: [0, 10.828],
  2: [0.002, 13.816],
  3: [0.024, 16.266],
  5: [0.21, 20.515],
  7: [0.598, 24.322],
  9: [1.152, 27.877],
  11: [1.834, 31.264],
  19: [5.407, 43.82],
  35: [14.688, 66.619],
  99: [61.137, 148.23],
}

function expectEven(faces: number[], sides: number) {
  const seen = Array.from({ length: sides }, (_, index) => faces.filter((face) => face === index + 1).length)
  expect(seen.reduce((sum, count) => sum + count)).toBe(faces.length)
  const due = faces.length / sides
  const chiSquare = seen.reduce((sum, count) => sum + (count - due) ** 2 / due, 0)
  const [least = Number.NaN, most = Number.NaN] = BOUNDS[sides - 1] ?? []
  expect(chiSquare).toBeGreaterThanOrEqual(least)
  expect(chiSquare).toBeLessThan(most)
}

describe.each([2, 3, 4, 6, 8, 10, 12, 20, 100])('a d%i is fair', (sides) => {
  const draw = { ship: 'kestrel', rule: `d${sides}`, draw: 0, count: 1, sides }
  test('from one roll to the next', () =>
    expectEven(Array.from({ length: 6000 }, (_, number) => roll({ ...draw, draw: number })).flat(), sides))
  test('within one roll', () => expectEven(roll({ ...draw, count: 10_000 }), sides))
})

test('the two dice of a roll are independent', () => {
  const pairs = Array.from({ length: 6000 }, (_, draw) => roll({ rule: 'pair', draw, count: 2, sides: 6 }))
  expectEven(
    pairs.map(([first = 0, second = 0]) => 6 * (first - 1) + second),
    36,
  )
})

test('the first roll is fair across consecutive seeds', () => {
  const first = { ship: 'kestrel', rule: 'helm-order', draw: 0, count: 1, sides: 20 }
  expectEven(
    Array.from({ length: 1000 }, (_, seed) =>
      facesUnder(keyChain(`${seed}`).key(0), NO_ENTROPY)(first),
    ).flat(),
    20,
  )
})

test.each([
  [0, 1, true],
  [10_000, 2 ** 31, true],
  [-1, 6, false],
  [10_001, 6, false],
  [1.5, 6, false],
  [1, 0, false],
  [1, 2.5, false],
  [1, Number.NaN, false],
  [1, 2 ** 31 + 1, false],
])('%d dice of %d sides can be rolled: %s', (count, sides, possible) => {
  expect(canRoll(count, sides)).toBe(possible)
})

test('impossible dice are an error, and no endless loop', () => {
  expect(() => roll({ rule: 'flare', draw: 0, count: 1, sides: 0 })).toThrow(
    expect.objectContaining({
      code: 'bad-argument',
      message:
        'flare cannot roll 1d0: count must be a whole number from 0 to 10000, and sides from 1 to 2147483648',
    }),
  )
})
