const STEPS_AT_ONCE = 4

/** Resolves when a table may take its next step by itself. Tables take turns, and requests are served in between. */
export type Pace = () => Promise<void>

export function newPace(): Pace {
  const waiting: (() => void)[] = []
  function release(): void {
    for (const resume of waiting.splice(0, STEPS_AT_ONCE)) resume()
    if (waiting.length > 0) setTimeout(release)
  }
  return () =>
    new Promise((resolve) => {
      if (waiting.push(resolve) === 1) setTimeout(release)
    })
}
