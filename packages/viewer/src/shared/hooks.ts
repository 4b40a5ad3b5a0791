import type { RefObject } from 'preact'
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks'
import type { Theme } from '../map/palette.ts'

/** Listens on the window, always with the latest handler. */
export function useWindowEvent<Type extends keyof WindowEventMap>(
  type: Type,
  handler: (event: WindowEventMap[Type]) => void,
): void {
  const latest = useRef(handler)
  latest.current = handler
  useLayoutEffect(() => {
    const listener = (event: WindowEventMap[Type]) => latest.current(event)
    addEventListener(type, listener)
    return () => removeEventListener(type, listener)
  }, [type])
}

export function useSystemTheme(): Theme {
  const [query] = useState(() => matchMedia('(prefers-color-scheme: dark)'))
  const [dark, setDark] = useState(query.matches)
  useEffect(() => {
    query.onchange = () => setDark(query.matches)
    return () => {
      query.onchange = null
    }
  }, [query])
  return dark ? 'dark' : 'light'
}

/** The system's colour scheme for the whole page, until the reader picks the other. */
export function useTheme(): [Theme, () => void] {
  const system = useSystemTheme()
  const [theme, setTheme] = useState(system)
  useLayoutEffect(() => setTheme(system), [system])
  useLayoutEffect(() => {
    document.documentElement.style.colorScheme = theme
  }, [theme])
  return [theme, () => setTheme(theme === 'dark' ? 'light' : 'dark')]
}

export function useSize(
  element: RefObject<HTMLElement | null>,
): { width: number; height: number } | undefined {
  const [size, setSize] = useState<{ width: number; height: number }>()
  useLayoutEffect(() => {
    const box = element.current
    if (!box) return undefined
    const observer = new ResizeObserver(() => setSize({ width: box.clientWidth, height: box.clientHeight }))
    observer.observe(box)
    return () => observer.disconnect()
  }, [element])
  return size
}
