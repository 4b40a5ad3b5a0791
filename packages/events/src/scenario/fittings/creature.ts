import type { Problem } from '../../common/errors.ts'
import type { Soundness } from '../../reading/cross-check.ts'

export const creatureFields = {}

export function* creatureProblems(_ship: object, _sound: Soundness): Generator<Problem> {}
