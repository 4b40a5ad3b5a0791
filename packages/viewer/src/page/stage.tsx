import { BOOK } from '@aerobrake/core'
import { useMemo, useRef, useState } from 'preact/hooks'
import { boardOf } from '../map/board.ts'
import { aimCamera, middleOf } from '../map/camera.ts'
import { drawMap, layOut } from '../map/draw-map.ts'
import type { Frame } from '../map/frame.ts'
import { PALETTES, type Theme } from '../map/palette.ts'
import { drawSideView } from '../map/side-view.ts'
import { isPlaced } from '../map/tokens.ts'
import { useSize } from '../shared/hooks.ts'
import { IconButton } from '../shared/icons.tsx'
import { MapKey, MapLegend } from '../shared/map-key.tsx'
import { mount } from '../shared/mount.ts'
import { useGestures } from '../shared/use-gestures.ts'
import { useProgress } from '../shared/use-progress.ts'
import { useMapView } from './use-map-view.ts'

interface Props {
  readonly frame: Frame
  readonly theme: Theme
  /** The ship that the map keeps in view. */
  readonly followed?: string
  readonly onUnfollow: () => void
}

const ZOOM_STEP = 1.6
const HELP =
  'Drag to move the map, and zoom with the wheel. By touch, use two fingers. By keyboard, use the arrows, + and −, and 0 to frame the fight.'
const PAN_STEP = 60
/** In a box with fewer pixels than these, the side view squeezes its empty layers, or the legend is left to the key. */
const LEAST = { forEveryLayer: 560, forLegend: 400, across: 520 }

/** The map, and under it the legend and the side view. It fills the box that it is given. */
export function Stage({ frame, theme, followed, onUnfollow }: Props) {
  const [whole, sheet] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)]
  const keyButton = useRef<HTMLButtonElement>(null)
  const { height: tall = 0 } = useSize(whole) ?? {}
  const { width = 0, height = 0 } = useSize(sheet) ?? {}
  const [keyOpen, setKeyOpen] = useState(false)
  const palette = PALETTES[theme]
  const viewport = useMemo(() => ({ width, height, foot: 0 }), [width, height])
  const board = useMemo(() => boardOf(BOOK, frame), [frame])
  const token = board.tokens.filter(isPlaced).find(({ id }) => id === followed)

  // A frame may be made anew for each drawing, so its events are what tell one moment from another.
  const progress = useProgress([frame.state.entries, frame.fresh.at(-1)])
  const { shown, goal, steer, reframe } = useMapView({
    viewport,
    frame,
    progress,
    followed,
    token,
    onUnfollow,
  })
  useGestures(sheet, steer)
  const layout = useMemo(
    () => width && layOut({ camera: aimCamera(viewport, goal), palette, progress: 1, followed }, board),
    [viewport, board, followed, goal.hexSize, goal.center.x, goal.center.y],
  )
  const canvas = { camera: aimCamera(viewport, shown), palette, progress, followed }
  const sideView = layout && drawSideView(canvas, board, tall < LEAST.forEveryLayer)

  const step = (factor: number, x = 0, y = 0) =>
    steer({ at: middleOf(viewport), moved: { x, y }, factor, dragged: Math.hypot(x, y) })
  const zoomIn = () => step(ZOOM_STEP)
  const zoomOut = () => step(1 / ZOOM_STEP)
  const keys = new Map([
    ['ArrowLeft', () => step(1, PAN_STEP)],
    ['ArrowRight', () => step(1, -PAN_STEP)],
    ['ArrowUp', () => step(1, 0, PAN_STEP)],
    ['ArrowDown', () => step(1, 0, -PAN_STEP)],
    ['+', zoomIn],
    ['=', zoomIn],
    ['-', zoomOut],
    ['0', reframe],
  ])
  const showKey = (open: boolean) => {
    setKeyOpen(open)
    keyButton.current?.focus()
  }
  const press = (event: KeyboardEvent) => {
    const act =
      event.key === 'Escape'
        ? keyOpen && (() => showKey(false))
        : event.target === sheet.current && keys.get(event.key)
    if (!act || event.ctrlKey || event.metaKey || event.altKey) return
    event.preventDefault()
    event.stopPropagation()
    act()
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: It only hears the keys pressed in its controls.
    <div class="battle" ref={whole} onKeyDown={press}>
      <div
        class="sheet"
        ref={sheet}
        role="application"
        aria-label="The map. Arrows move it, plus and minus zoom, and 0 frames the fight."
        // biome-ignore lint/a11y/noNoninteractiveTabindex: The keyboard moves it.
        tabIndex={0}
      >
        {layout ? mount(drawMap(canvas, board, layout)) : null}
      </div>
      <div class="map-tools">
        <IconButton icon="plus" label="Zoom in" onClick={zoomIn} />
        <IconButton icon="minus" label="Zoom out" onClick={zoomOut} />
        <IconButton icon="fit" label="Frame the fight" onClick={reframe} />
        <button type="button" ref={keyButton} aria-expanded={keyOpen} onClick={() => showKey(!keyOpen)}>
          Key
        </button>
      </div>
      {keyOpen && <MapKey board={board} palette={palette} help={HELP} />}
      {tall >= LEAST.forLegend && width >= LEAST.across && (
        <MapLegend board={board} palette={palette} width={width} onMore={() => showKey(true)} />
      )}
      {sideView ? <div class="side-view">{mount(sideView)}</div> : null}
    </div>
  )
}
