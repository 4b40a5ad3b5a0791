import type { Problem } from '../../common/errors.ts'
import type { Soundness } from '../../reading/cross-check.ts'

export const systems = {}

export function* systemProblems(_ship: object, _sound: Soundness): Generator<Problem> {}
