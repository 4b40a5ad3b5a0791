import fc from 'fast-check'
import type { Refit } from './fit.ts'

export const ordnance: fc.Arbitrary<Refit> = fc.constant((scenario) => scenario)
