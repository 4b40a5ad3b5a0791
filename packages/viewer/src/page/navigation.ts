import { isRecord } from '@aerobrake/events'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { useWindowEvent } from '../shared/hooks.ts'
import { addressOf, logNamedBy, questionOf, type View, viewAt } from './address.ts'
import { fingerprintOf, type OpenedLog } from './opened-log.ts'

/** Where the reader is, and how they came there. */
export interface Place {
  readonly view: View
  /** The address of the summary or the answer that this answer was opened from. */
  readonly from?: string
  /** The reader came back here, by Back or by closing an answer. */
  readonly returned?: boolean
  /** The address is for another log than the one shown: one from a file, or the page's own. */
  readonly astray?: 'file' | 'page'
}

/** Browsers limit how often the address may change. */
const ADDRESS_PAUSE_MS = 350

function placeInAddress({ chronicle, file }: OpenedLog): Place {
  const { from, builtIn } = isRecord(history.state) ? history.state : { from: undefined, builtIn: false }
  const named = logNamedBy(location.hash)
  const opening = viewAt(chronicle, '')
  if (named !== undefined && named !== fingerprintOf(chronicle.log)) return { view: opening, astray: 'file' }
  if (named === undefined && builtIn && file !== undefined) return { view: opening, astray: 'page' }
  const view = viewAt(chronicle, location.hash)
  return { view, from: typeof from === 'string' ? from : undefined, returned: true }
}

/** The reader's place, kept in the address so that Back and a reload return to it. */
export function usePlace(opened: OpenedLog) {
  const { chronicle, file } = opened
  const [place, setPlace] = useState(() => placeInAddress(opened))
  const written = useRef(Number.NEGATIVE_INFINITY)
  const write = (how: 'pushState' | 'replaceState', { view, from }: Place) => {
    const address = addressOf(chronicle, view)
    const { href } = new URL(address, location.href)
    history[how]({ from, builtIn: file === undefined }, '', address === '#' ? href.slice(0, -1) : href)
    written.current = performance.now()
  }
  useLayoutEffect(() => {
    if (place.astray) return undefined
    const wait = written.current + ADDRESS_PAUSE_MS - performance.now()
    const timer = setTimeout(() => write('replaceState', place), Math.max(0, wait))
    return () => clearTimeout(timer)
  }, [place])

  /** Goes somewhere that Back returns from. */
  const go = (view: View, returned = false) => {
    const here = place.view
    const isSame = questionOf(view) === questionOf(here)
    const leadsOn = !isSame && (here.summary || questionOf(here))
    const next = { view, returned, from: leadsOn ? addressOf(chronicle, here) : undefined }
    if (place.astray || addressOf(chronicle, view) !== addressOf(chronicle, here)) {
      if (!place.astray) write('replaceState', place)
      write('pushState', next)
      setPlace(next)
    } else setPlace({ ...place, view })
  }
  const seek = (to: number) => {
    const at = Math.min(chronicle.last, Math.max(0, to))
    setPlace(({ view, from }) => ({ view: { ...view, at, summary: undefined }, from }))
  }

  useWindowEvent('popstate', () => setPlace(placeInAddress(opened)))
  useWindowEvent('click', (event) => {
    const { target, ctrlKey, metaKey, shiftKey, altKey } = event
    const link = target instanceof Element ? target.closest('a')?.getAttribute('href') : undefined
    if (!link?.startsWith('#') || ctrlKey || metaKey || shiftKey || altKey) return
    event.preventDefault()
    go(viewAt(chronicle, link, place.view.at))
  })
  return { place, go, seek }
}
