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
  /** More to show if there is room, the most wanted first. */
  readonly also?: readonly Hex[]
  /** The least radius of a hex, in pixels. */
  readonly hexSize?: number
}

const LARGEST_HEX = 30
/** To take in more, hexes may shrink to this radius, or by this much. */
const ROOMY_HEX = 16
const LEAST_SHARE = 0.8

function fitting(viewport: Viewport, hexes: readonly Hex[]): View {
  const points = hexes.map(onPlane)
  const { center } = viewOver(viewport, points)
  const reach = (axis: 'x' | 'y') =>
    points.reduce((most, point) => Math.max(most, Math.abs(point[axis] - center[axis])), 0) + 1.3
  const [across, down] = [viewport.width / 2, Math.max(1, viewport.height - HEAD) / 2]
  return { center, hexSize: Math.min(LARGEST_HEX, across / reach('x'), down / reach('y')) }
}

function viewOfFocus(viewport: Viewport, { hexes, also = [], hexSize }: Focus): View {
  const close = fitting(viewport, hexes)
  const wider = also.map((_, last) => fitting(viewport, [...hexes, ...also.slice(0, last + 1)]))
  const least = hexSize ?? Math.min(ROOMY_HEX, close.hexSize * LEAST_SHARE)
  return wider.findLast((view) => view.hexSize >= least) ?? { ...close, hexSize: hexSize ?? close.hexSize }
}

/** What the map shows: the fight or the focus, until the reader moves it. It glides from one to the next. */
export function useView(viewport: Viewport, frame: Frame, own?: string, focus?: Focus) {
  // The fight leaves out wrecks, but the reader's own stays in view.
  const wreck = own !== undefined && frame.state.ships[own]?.status !== 'active' ? own : undefined
  const framed = useMemo(
    () => (focus?.hexes.length ? viewOfFocus(viewport, focus) : viewOfFight(viewport, frame, wreck)),
    [viewport, focus ?? frame, wreck],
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
