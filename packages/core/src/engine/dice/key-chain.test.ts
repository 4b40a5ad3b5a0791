import { expect, test } from 'vitest'
import { commitmentTo } from './hash.ts'
import { endsChain, keyChain, randomSeed } from './key-chain.ts'

test('each key hashes to the one before, or to the commitment of a new chain', () => {
  const keys = keyChain('links')
  for (let number = 0; number < 514; number++) {
    expect(commitmentTo(keys.key(number))).toBe(keys.commitment(number))
    if (number > 0) expect(keys.commitment(number) === keys.key(number - 1)).toBe(number % 256 !== 0)
  }
})

test('a chain ends at every 256th key', () => {
  expect([0, 254, 255, 256, 510, 511].filter(endsChain)).toEqual([255, 511])
})

test('seeds that a raw generator would confuse have different keys', () => {
  const seeds = ['ab', 'abab', '11', '111', 'A', 'Ł']
  expect(new Set(seeds.map((seed) => keyChain(seed).key(0))).size).toBe(seeds.length)
})

test('the 256 seeds last used are remembered, and an older one gives the same keys again', () => {
  const first = keyChain('kept')
  const crowd = (size: number) => Array.from({ length: size }, (_, seed) => keyChain(`crowd ${size} ${seed}`))
  crowd(254)
  expect(keyChain('kept')).toBe(first)
  crowd(255)
  expect(keyChain('kept')).toBe(first)
  crowd(256)
  expect(keyChain('kept')).not.toBe(first)
  expect(keyChain('kept').key(7)).toBe(first.key(7))
})

test.each(['""', '7', 'null'])('%s is no seed', (json) => {
  expect(() => keyChain(JSON.parse(json))).toThrow(
    expect.objectContaining({ code: 'bad-argument', message: 'seed: must be text, and not empty' }),
  )
})

test('a random seed has 256 bits', () => {
  expect(randomSeed()).toMatch(/^[0-9a-f]{64}$/)
  expect(randomSeed()).not.toBe(randomSeed())
})
