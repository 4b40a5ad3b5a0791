import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks'
import { dragged, holding, middleOf, onPlane, type View, type Viewport, zoomed } from '../map/camera.ts'
import type { Frame } from '../map/frame.ts'
import { viewOfFight } from '../map/framing.ts'
import { type PlacedToken, poseOf } from '../map/tokens.ts'
import type { Gesture } from '../shared/use-gestures.ts'
import { useProgress } from '../shared/use-progress.ts'
import { between, minus, mix } from '../svg/point.ts'

/** A drag of fewer pixels than this is a slip of the hand, and does not end following. */
const SLIP = 24

/** The pixels kept between a followed ship and the edges. */
const MARGIN = { x: 48, y: 24 }

interface Options {
  readonly viewport: Viewport
  readonly frame: Frame
  /** How far the frame's fresh events have played out. */
  readonly progress: number
  readonly followed?: string
  /** The followed ship, while it is on the map. */
  readonly token?: PlacedToken
  readonly onUnfollow: () => void
}

/** What the map shows: the fight, until the reader moves it. A followed ship is always in view, and in the middle once they zoom. */
export function useMapView({ viewport, frame, progress, followed, token, onUnfollow }: Options) {
  const fight = useMemo(() => viewOfFight(viewport, frame, followed), [viewport, frame, followed])
  const [choice, choose] = useState<{ view: View; followed?: string }>()
  // A choice made for one followed ship, or for none, lapses with it.
  const chosen = choice?.followed === followed ? choice?.view : undefined
  useLayoutEffect(() => choose((made) => (made?.followed === followed ? made : undefined)), [followed])

  const held = (view: View, share: number): View => {
    if (!token) return view
    const center = onPlane(poseOf(token, share).position)
    return chosen ? { ...view, center } : holding(viewport, view, center, MARGIN)
  }
  const goal = chosen && followed && !token ? { ...chosen, center: fight.center } : (chosen ?? fight)

  const glide = useProgress([fight.center.x, fight.center.y, fight.hexSize, chosen === undefined])
  const past = useRef({ from: goal, shown: goal, glide, viewport })
  const start = glide < past.current.glide ? past.current.shown : past.current.from
  // A change of size takes effect at once.
  const from = viewport === past.current.viewport ? start : goal
  const gliding = {
    center: between(from.center, goal.center, glide),
    hexSize: mix(from.hexSize, goal.hexSize, glide),
  }
  const shown = held(chosen || glide === 1 ? goal : gliding, progress)
  past.current = { from, shown, glide, viewport }

  function steer({ at, moved, factor, dragged: far }: Gesture): void {
    const stays = followed !== undefined && far < SLIP
    if (stays && factor === 1) return
    const now = past.current.shown
    const view = stays
      ? zoomed(now, factor)
      : zoomed(dragged(now, moved), factor, minus(at, middleOf(viewport)))
    // Several steps of a gesture may come before the next drawing.
    past.current.shown = view
    choose({ view, followed: stays ? followed : undefined })
    if (followed !== undefined && !stays) onUnfollow()
  }

  function reframe(): void {
    choose(undefined)
    onUnfollow()
  }

  return { shown, goal: held(goal, 1), steer, reframe }
}
