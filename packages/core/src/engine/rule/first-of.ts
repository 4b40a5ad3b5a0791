/** The first answer that one of some hooks gives. */
export function firstOf<Hook, Answer>(
  hooks: readonly Hook[],
  ask: (hook: Hook) => Answer | undefined,
): Answer | undefined {
  for (const hook of hooks) {
    const answer = ask(hook)
    if (answer !== undefined) return answer
  }
  return undefined
}
