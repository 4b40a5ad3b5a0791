import { LIMITS } from './limits.ts'

/** One thing wrong with a scenario, a command or a log. */
export interface Problem {
  /** The keys and list positions that lead to it. */
  readonly path: readonly (string | number)[]
  readonly message: string
  readonly file?: string
  /** Counted from 1. */
  readonly line?: number
}

/** What kind of input an {@link AerobrakeError} is about. */
export type ErrorCode =
  'bad-scenario' | 'bad-ship' | 'bad-log' | 'bad-state' | 'bad-argument' | 'wrong-seed' | 'missing-house-rule'

/** Bad input. The message has one line for each problem. Illegal moves are returned, never thrown. */
export class AerobrakeError extends Error {
  override readonly name = 'AerobrakeError'
  readonly code: ErrorCode
  readonly problems: readonly Problem[]

  constructor(code: ErrorCode, cause: string | readonly Problem[]) {
    const problems = typeof cause === 'string' ? [{ path: [], message: cause }] : cause
    super(problems.map(describeProblem).join('\n'))
    this.code = code
    this.problems = problems
  }
}

export function describeProblem({ file, line, path, message }: Problem): string {
  const place = file ? [file, line].filter(Boolean).join(':') : line && `line ${line}`
  const keys = path.map((key, index) => {
    const isPlain = typeof key === 'string' && /^[\p{L}\p{N}$_ '-]+$/u.test(key)
    return isPlain ? `${index ? '.' : ''}${key}` : `[${JSON.stringify(key)}]`
  })
  return [place, keys.join(''), message].filter(Boolean).join(': ')
}

/** The first problems of many, in the order that `arrange` gives them, and a last line if there were more. */
export function atMostAScreenful(
  problems: readonly Problem[],
  arrange: (shown: Problem[]) => Problem[] = (shown) => shown,
): Problem[] {
  const shown = arrange(problems.slice(0, LIMITS.problems))
  if (problems.length <= LIMITS.problems) return shown
  return [...shown, { path: [], message: `has more problems than these ${LIMITS.problems}` }]
}
