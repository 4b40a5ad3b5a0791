import fc from 'fast-check'
import type { Refit } from './fit.ts'

export const space: fc.Arbitrary<Refit> = fc.constant((scenario) => scenario)
