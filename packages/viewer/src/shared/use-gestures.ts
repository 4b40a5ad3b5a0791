import { pointers, select } from 'd3-selection'
import { type D3ZoomEvent, zoom } from 'd3-zoom'
import type { RefObject } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { between, gap, minus, type Point } from '../svg/point.ts'

/** One step of a drag, a turn of the wheel or a pinch, in the element's pixels. */
export interface Gesture {
  /** The pointer, or the middle of two fingers. */
  readonly at: Point
  readonly moved: Point
  readonly factor: number
  /** How far a drag has come since it began. It is 0 for a gesture that is mostly a zoom. */
  readonly dragged: number
}

/** Fingers never keep quite the same distance apart, so a change of scale below this is still a drag. */
const WOBBLE = 0.15

/** A press that moves fewer pixels than this is still a click. */
const SLIP = 6

/** One finger is left to scroll the page. */
const isForMap = (event: MouseEvent | TouchEvent): boolean =>
  'touches' in event ? event.touches.length > 1 : event.button === 0

type ZoomEvent = D3ZoomEvent<HTMLElement, unknown>

/** Reports drags, the wheel and pinches on an element, always to the latest handler. */
export function useGestures(
  element: RefObject<HTMLElement | null>,
  handler: (gesture: Gesture) => void,
  takes: (event: MouseEvent | TouchEvent) => boolean = isForMap,
): void {
  const latest = useRef({ handler, takes })
  latest.current = { handler, takes }
  useLayoutEffect(() => {
    const node = element.current
    if (!node) return undefined
    const placeOf = ({ sourceEvent }: ZoomEvent): Point => {
      const [one = { x: 0, y: 0 }, two = one] = pointers(sourceEvent, node).map(([x, y]) => ({ x, y }))
      return between(one, two, 0.5)
    }
    const behaviour = zoom<HTMLElement, unknown>()
      .filter((event) => latest.current.takes(event))
      .clickDistance(SLIP)
      .touchable(true)
      .duration(0)
    behaviour.on('start', (start: ZoomEvent) => {
      const began = placeOf(start)
      let last = start.transform
      behaviour.on('zoom', (event: ZoomEvent) => {
        const { transform, sourceEvent } = event
        const at = placeOf(event)
        const [x, y] = last.apply(transform.invert([at.x, at.y]))
        const zooming =
          sourceEvent instanceof WheelEvent || Math.abs(Math.log(transform.k / start.transform.k)) > WOBBLE
        const factor = transform.k / last.k
        last = transform
        latest.current.handler({
          at,
          moved: minus(at, { x, y }),
          factor,
          dragged: zooming ? 0 : gap(began, at),
        })
      })
    })
    const selection = select(node).call(behaviour)
    return () => void selection.on('.zoom', null)
  }, [element])
}
