import { expect, test } from 'vitest'
import { DENSITIES, ROLES, SEVERITIES } from '../vocabulary/vocabulary.ts'
import { suggest } from './words.ts'

test.each([
  ['heavy', SEVERITIES, 'severe'],
  ['science', ROLES, 'science-officer'],
  ['chief engineer', ROLES, 'engineer'],
  ['Lightning storm', ['windstorm', 'electric-storm', 'ice-storm', 'obfuscation'], 'electric-storm'],
  ['Thik', DENSITIES, 'thick'],
  ['teir', ['side', 'tier'], 'tier'],
  ['Red Shrike', ['kestrel', 'shrike'], 'shrike'],
])('%s points to the word that was meant', (typed, words, meant) => {
  expect(suggest(typed, words)).toBe(`did you mean "${meant}"? (one of ${words.join(', ')})`)
})

test.each([
  ['awful', SEVERITIES, 'expected one of light, moderate, severe'],
  ['x', ['players'], 'expected "players"'],
  ['zebra', [...ROLES, ...DENSITIES], 'nothing valid is like it'],
  [
    'zebra',
    [...ROLES, ...DENSITIES, 'abilities'],
    'nothing valid is like it, so put it in abilities for the GM to apply',
  ],
  [3, [...ROLES, ...DENSITIES], 'expected a word'],
])('%s is near nothing', (typed, words, advice) => {
  expect(suggest(typed, words)).toBe(advice)
})
