import type { Hex } from '@aerobrake/events'
import { stateAt } from '@aerobrake/replay'
import { useMemo, useRef, useState } from 'preact/hooks'
import { draggedCenter } from '../map/camera.ts'
import { drawMap } from '../map/draw-map.ts'
import type { Theme } from '../map/palette.ts'
import { drawSideView } from '../map/side-view.ts'
import { hexesOf, tokensOf } from '../map/tokens.ts'
import { type Chronicle, eventsOfRound, stretchAt } from './chronicle.ts'
import { useSize } from './hooks.ts'
import { IconButton } from './icons.tsx'
import { mount } from './mount.ts'

interface Props {
  readonly chronicle: Chronicle
  readonly entry: number
  readonly theme: Theme
  /** The ship that the map keeps in the middle. */
  readonly followed?: string
  readonly onUnfollow: () => void
}

const ZOOM_STEP = 1.6
const LEAST_ZOOM = 0.1
/** Zooming in stops once a hex's radius is this many pixels. */
const MAX_HEX_RADIUS = 60

/** The map, and under it the side view. */
export function Stage({ chronicle, entry, theme, followed, onUnfollow }: Props) {
  const { log } = chronicle
  const frame = useRef<HTMLDivElement>(null)
  const size = useSize(frame)
  const [zoom, setZoom] = useState(1)
  const [dragged, setDragged] = useState<Hex>()
  const pointer = useRef({ x: 0, y: 0 })
  const { first, last } = stretchAt(chronicle, entry)
  // One view holds the whole round, so that the map stays still while the ships move.
  const include = useMemo(
    () =>
      [first, last]
        .flatMap((at) => tokensOf(stateAt(log, at), eventsOfRound(chronicle, at)))
        .flatMap(hexesOf),
    [log, chronicle, first, last],
  )
  const state = stateAt(log, entry)
  const center = tokensOf(state).find(({ id }) => id === followed)?.place?.position ?? dragged
  const events = eventsOfRound(chronicle, entry)
  const map = size?.width ? drawMap(state, { ...size, theme, events, include, center, zoom }) : undefined
  const sideView = map && drawSideView(map.canvas, state)
  const closest = (map?.canvas.camera.hexSize ?? 0) >= MAX_HEX_RADIUS
  const fit = () => {
    setZoom(1)
    setDragged(undefined)
    onUnfollow()
  }
  const drag = ({ type, clientX: x, clientY: y, buttons, pointerType }: PointerEvent) => {
    const by = { x: x - pointer.current.x, y: y - pointer.current.y }
    pointer.current = { x, y }
    // Until the map is magnified, a finger scrolls the page.
    if (!map || type !== 'pointermove' || buttons !== 1 || (pointerType === 'touch' && zoom <= 1)) return
    setDragged(draggedCenter(map.canvas.camera, by))
    onUnfollow()
  }
  return (
    <>
      <div class="map" ref={frame}>
        <div class={zoom > 1 ? 'sheet magnified' : 'sheet'} onPointerDown={drag} onPointerMove={drag}>
          {map && mount(map.picture)}
        </div>
        <div class="zoom">
          <IconButton icon="plus" label="Zoom in" onClick={() => closest || setZoom(zoom * ZOOM_STEP)} />
          <IconButton
            icon="minus"
            label="Zoom out"
            onClick={() => setZoom(Math.max(LEAST_ZOOM, zoom / ZOOM_STEP))}
          />
          <IconButton icon="fit" label="Fit every ship" onClick={fit} />
        </div>
      </div>
      {sideView && <div class="side-view">{mount(sideView)}</div>}
    </>
  )
}
