import type { Problem } from '../../common/errors.ts'
import type { Soundness } from '../../reading/cross-check.ts'

export const assaultFittings = {}

export function* assaultProblems(_ship: object, _sound: Soundness): Generator<Problem> {}
