import fc from 'fast-check'
import type { Refit } from './fit.ts'

export const assault: fc.Arbitrary<Refit> = fc.constant((scenario) => scenario)
