import { useLayoutEffect, useRef, useState } from 'preact/hooks'

export const DURATION = 520

const eased = (share: number): number => Math.sin((share * Math.PI) / 2)

export const prefersStill = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches

/** Runs from 0 to 1 each time that one of some values changes. It stays at 1 for a reader who asks for reduced motion. */
export function useProgress(values: readonly unknown[], duration = DURATION): number {
  const run = useRef({ values, began: Number.NEGATIVE_INFINITY })
  const [, redraw] = useState(0)
  if (values.some((value, index) => value !== run.current.values[index])) {
    const still = prefersStill()
    run.current = { values, began: still ? Number.NEGATIVE_INFINITY : performance.now() }
  }
  const share = Math.min(1, (performance.now() - run.current.began) / duration)
  useLayoutEffect(() => {
    if (share === 1) return undefined
    const request = requestAnimationFrame(redraw)
    return () => cancelAnimationFrame(request)
  })
  return eased(share)
}
