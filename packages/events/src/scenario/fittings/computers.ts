import type { Problem } from '../../common/errors.ts'
import type { Soundness } from '../../reading/cross-check.ts'

export const computers = {}

export function* computerProblems(_ship: object, _sound: Soundness): Generator<Problem> {}
