import type { Hex } from '@aerobrake/events'
import { useRef, useState } from 'preact/hooks'
import { draggedCenter } from '../map/camera.ts'
import { drawMap } from '../map/draw-map.ts'
import type { Frame } from '../map/frame.ts'
import type { Theme } from '../map/palette.ts'
import { drawSideView } from '../map/side-view.ts'
import { hexesOf, tokensOf } from '../map/tokens.ts'
import { useSize } from './hooks.ts'
import { IconButton } from './icons.tsx'
import { mount } from './mount.ts'

interface Props {
  readonly frame: Frame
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
export function Stage({ frame, theme, followed, onUnfollow }: Props) {
  const { state, events, roundEnd } = frame
  const box = useRef<HTMLDivElement>(null)
  const size = useSize(box)
  const [zoom, setZoom] = useState(1)
  const [dragged, setDragged] = useState<Hex>()
  const pointer = useRef({ x: 0, y: 0 })
  const include = roundEnd ? tokensOf(roundEnd.state, roundEnd.events).flatMap(hexesOf) : []
  const center = tokensOf(state).find(({ id }) => id === followed)?.place?.position ?? dragged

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
      <div class="map" ref={box}>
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
