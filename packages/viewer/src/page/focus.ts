import { useLayoutEffect, useRef } from 'preact/hooks'
import { questionOf } from './address.ts'
import type { Place } from './navigation.ts'

const isShown = (element: Element): boolean => element.getClientRects().length > 0

/** Gives the focus to the first thing on show that one of these selectors finds. */
export function focusFirst(...selectors: string[]): void {
  const found = selectors.flatMap((selector) => [...document.querySelectorAll<HTMLElement>(selector)])
  found.find(isShown)?.focus()
}

const HOMES = ['.inspector h2', '.story', '.summary', '.tabs [aria-pressed=true]']

/** The story's links take the focus only in the present moment, since the others scroll out of sight. */
const isLost = (focused: Element | null): boolean =>
  !focused || focused === document.body || !isShown(focused) || focused.matches('.story a[tabindex="-1"]')

/** An answer takes the focus as it opens, and gives it back to its link. Focus that has nowhere to be goes to the story. */
export function useFocusKeeper(place: Place, fromStart: boolean): void {
  const before = useRef<Place>(undefined)
  useLayoutEffect(() => {
    const isFirst = !before.current
    const left = before.current && questionOf(before.current.view)
    before.current = place
    if (isFirst && !fromStart) return
    if (left !== questionOf(place.view)) {
      const link = `a[href="${CSS.escape(left ?? '')}"]:not([tabindex="-1"])`
      const within = questionOf(place.view) ? '.inspector' : 'main'
      focusFirst(...(place.returned ? [`${within} ${link}`] : []), ...HOMES)
    } else if (isLost(document.activeElement)) focusFirst('.story', ...HOMES)
  }, [place, fromStart])
}
