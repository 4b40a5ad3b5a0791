import { expect, test } from 'vitest'
import page from '../../../../../docs/dice.md?raw'
import { facesUnder } from './faces.ts'
import { stirEntropy } from './hash.ts'
import { keyChain } from './key-chain.ts'

const NO_ENTROPY = '0'.repeat(64)
const keys = keyChain('aerobrake')
const rows = page
  .slice(page.indexOf('## Test vectors'))
  .split('\n')
  .map((line) =>
    line
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim().replaceAll('`', '')),
  )

test('the keys and the entropy are those that the page gives', () => {
  expect(Object.fromEntries(rows.filter((row) => row[1]?.length === 64))).toEqual({
    'Commitment of chain 0': keys.commitment(0),
    'Commitment of chain 1': keys.commitment(256),
    'Key 0': keys.key(0),
    'Key 1': keys.key(1),
    'Key 255': keys.key(255),
    'Key 256': keys.key(256),
    'Entropy after adding żółw': stirEntropy(NO_ENTROPY, 'żółw'),
  })
})

test('the faces are those that the page gives', () => {
  const vectors = rows.filter((row) => /^\d+d\d+$/.test(row[5] ?? ''))
  expect(vectors).toHaveLength(8)
  for (const [key, text, ship, rule = '', draw, dice = '', faces] of vectors) {
    const [count = 0, sides = 0] = dice.split('d').map(Number)
    const roll = facesUnder(keys.key(Number(key)), text ? stirEntropy(NO_ENTROPY, text) : NO_ENTROPY)
    expect(roll({ ship: ship || undefined, rule, draw: Number(draw), count, sides }).join(', ')).toBe(faces)
  }
})
