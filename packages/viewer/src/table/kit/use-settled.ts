import { useLayoutEffect, useState } from 'preact/hooks'

/** The second half of a double tap, or a finger already on its way, lands within this many milliseconds. */
const SETTLING = 350

/** False for a moment after a value changes, and at first. */
export function useSettled(value: string): boolean {
  const [settled, setSettled] = useState<string>()
  useLayoutEffect(() => {
    setSettled(undefined)
    const timer = setTimeout(() => setSettled(value), SETTLING)
    return () => clearTimeout(timer)
  }, [value])
  return settled === value
}
