import type { Hex } from '@aerobrake/events'
import { useMemo, useRef, useState } from 'preact/hooks'
import {
  dragged,
  HEAD,
  middleOf,
  onPlane,
  type View,
  type Viewport,
  viewOver,
  zoomed,
} from '../../map/camera.ts'
import type { Frame } from '../../map/frame.ts'
import { viewOfFight } from '../../map/framing.ts'
import type { Gesture } from '../../shared/use-gestures.ts'
import { useProgress } from '../../shared/use-progress.ts'
import { between, minus, mix } from '../../svg/point.ts'

/** Hexes for the map to fill itself with, in place of the whole fight. */
export interface Focus {
  /** The reader's own view lapses when this changes. */
  readonly key: string
  readonly hexes: readonly Hex[]
  /** A hex's radius in pixels. Left out, it is as large as will show them all. */
  readonly hexSize?: number
}

const LARGEST_HEX = 30

function viewOfFocus(viewport: Viewport, { hexes, hexSize }: Focus): View {
  const points = hexes.map(onPlane)
  const { center } = viewOver(viewport, points)
  const reach = (axis: 'x' | 'y') =>
    points.reduce((most, point) => Math.max(most, Math.abs(point[axis] - center[axis])), 0) + 1.3
  const fitted = Math.min(
    LARGEST_HEX,
    viewport.width / 2 / reach('x'),
    Math.max(1, viewport.height - HEAD) / 2 / reach('y'),
  )
  return { center, hexSize: hexSize ?? fitted }
}

/** What the map shows: the fight or the focus, until the reader moves it. It glides from one to the next. */
export function useView(viewport: Viewport, frame: Frame, focus?: Focus) {
  const framed = useMemo(
    () => (focus?.hexes.length ? viewOfFocus(viewport, focus) : viewOfFight(viewport, frame)),
    [viewport, focus ?? frame],
  )
  const [choice, choose] = useState<{ view: View; key?: string }>()
  if (choice && choice.key !== focus?.key) choose(undefined)
  const chosen = choice?.key === focus?.key ? choice?.view : undefined
  const goal = chosen ?? framed

  const glide = useProgress([framed.center.x, framed.center.y, framed.hexSize, !chosen], 240)
  const past = useRef({ from: goal, shown: goal, glide })
  const from = glide < past.current.glide ? past.current.shown : past.current.from
  const shown =
    chosen || glide === 1
      ? goal
      : { center: between(from.center, goal.center, glide), hexSize: mix(from.hexSize, goal.hexSize, glide) }
  past.current = { from, shown, glide }

  function show(view: View): void {
    // Several steps of a gesture may come before the next drawing.
    past.current.shown = view
    choose({ view, key: focus?.key })
  }
  const steer = ({ at, moved, factor }: Omit<Gesture, 'dragged'>) =>
    show(zoomed(dragged(past.current.shown, moved), factor, minus(at, middleOf(viewport))))

  return { shown, goal, isMoved: chosen !== undefined, show, steer, reframe: () => choose(undefined) }
}
