import * as z from 'zod/mini'
import { complain } from '../reading/cross-check.ts'
import { asNumber } from '../reading/spellings.ts'
import { quote } from '../reading/words.ts'
import { text } from '../vocabulary/fields.ts'

const FRACTIONS = new Map([
  ['1/4', 1 / 4],
  ['1/3', 1 / 3],
  ['1/2', 1 / 2],
])

/** Reads `4`, `Tier 4`, `1/2`, `½` or `0,5`. */
function asTier(typed: string): number | undefined {
  const bare = typed
    .normalize('NFKC')
    .replace(/^\s*tier|\s/gi, '')
    .replace('⁄', '/')
    .replace(/^0,/, '0.')
  return FRACTIONS.get(bare) ?? asNumber(bare)
}

export const tier = z.pipe(
  z.union([z.number(), text]),
  z.transform((typed, payload) => {
    const value = typeof typed === 'number' ? typed : (asTier(typed) ?? Number.NaN)
    if (value >= 0.33 && value <= 0.334) return 1 / 3
    if (value !== 1 / 4 && value !== 1 / 2 && !(Number.isInteger(value) && value >= 1 && value <= 20)) {
      complain(payload, [], `expected 1/4, 1/3, 1/2 or a whole number from 1 to 20, found ${quote(typed)}`)
    }
    return value
  }),
)

/** A tier as the book prints it. */
export const formatTier = (value: number): string => (value < 1 ? `1/${Math.round(1 / value)}` : `${value}`)
