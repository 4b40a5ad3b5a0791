import { hexName } from '@aerobrake/core'
import type { Hex, State } from '@aerobrake/events'
import type { ComponentChildren } from 'preact'
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks'
import { boardOf } from '../../map/board.ts'
import { aimCamera, type Camera, hexAt, holding, middleOf, onPlane, pixelOf } from '../../map/camera.ts'
import type { Canvas } from '../../map/canvas.ts'
import { drawMap, layOut, type Overlay } from '../../map/draw-map.ts'
import { markersOf } from '../../map/markers.ts'
import { PALETTES } from '../../map/palette.ts'
import { describeToken, HEXAGON } from '../../map/ships.ts'
import { useSize } from '../../shared/hooks.ts'
import { IconButton } from '../../shared/icons.tsx'
import { MapKey } from '../../shared/map-key.tsx'
import { mount } from '../../shared/mount.ts'
import { useGestures } from '../../shared/use-gestures.ts'
import { useProgress } from '../../shared/use-progress.ts'
import { gap, type Point, placedAt } from '../../svg/point.ts'
import { shape } from '../../svg/shape.ts'
import { printable } from '../../svg/words.ts'
import { Sheet } from '../kit/controls.tsx'
import { useSession } from '../kit/session.ts'
import { useStyles } from '../kit/styles.ts'
import css from './map.css?raw'
import { usePlayback } from './use-playback.ts'
import { type Focus, useView } from './use-view.ts'

/** What is under a finger, the mouse or the keyboard's cursor. */
export interface Touched {
  readonly hex: Hex
  /** The nearest ship within a finger's width. */
  readonly ship?: string
  /** In the picture's pixels, with the camera that they go with. */
  readonly at: Point
  readonly camera: Camera
}

/** Hears each step of a drag. `done` is true for the last. A drag that is cancelled ends where it began. */
export type Drag = (to: Touched, done: boolean) => void

interface Props {
  /** The ship to mark as the reader's own. */
  readonly own?: string
  readonly focus?: Focus
  /** Called for each drawing, with the state that is on show. It is behind the game while moves play out. */
  readonly overlay?: (canvas: Canvas, shown: State) => Overlay
  /** What the reader has selected. As they change it, the map skips to the present. */
  readonly selection?: object
  /** Controls to lay over the map. Place them with `pixelOf`. */
  readonly controls?: (camera: Camera) => ComponentChildren
  readonly onTouch?: (touched: Touched) => void
  /** Asked as a press begins. If it gives a listener, the press is the caller's to drag, and the map stays still. */
  readonly onDrag?: (from: Touched) => Drag | undefined
  /** Keeps labels short, to leave room for an overlay. */
  readonly terse?: boolean
  /** For a television: no tools, and no input. */
  readonly passive?: boolean
}

/** The game's map, which plays each new move and shot in order. It fills the box that it is given. */
export function LiveMap(props: Props) {
  useStyles(css)
  const box = useRef<HTMLDivElement>(null)
  const size = useSize(box)
  return (
    <div class="live-map" ref={box}>
      {size && size.width > 0 && size.height > 0 && <SizedMap {...props} {...size} />}
    </div>
  )
}

const ZOOM_STEP = 1.6
const FINGER = 24
/** Up and down follow a column. Left and right zigzag, to stay level. */
const STEPS = new Map<string, (hex: Hex) => Hex>([
  ['ArrowUp', ({ q, r }) => ({ q, r: r - 1 })],
  ['ArrowDown', ({ q, r }) => ({ q, r: r + 1 })],
  ['ArrowLeft', ({ q, r }) => ({ q: q - 1, r: r + (q % 2 ? 1 : 0) })],
  ['ArrowRight', ({ q, r }) => ({ q: q + 1, r: r - (q % 2 ? 0 : 1) })],
])

function SizedMap({
  width,
  height,
  own,
  focus,
  overlay,
  selection,
  controls,
  onTouch,
  onDrag,
  passive,
  terse,
}: Props & { width: number; height: number }) {
  const { rules, theme } = useSession()
  const palette = PALETTES[theme]
  const surface = useRef<HTMLDivElement>(null)
  const { frame, skip } = usePlayback()
  useLayoutEffect(() => selection && skip(), [selection])
  const board = useMemo(() => boardOf(rules, frame), [rules, frame])
  const viewport = useMemo(() => ({ width, height, foot: 0 }), [width, height])
  const played = useProgress([frame.fresh.at(-1)])
  const { shown, goal, isMoved, show, steer, reframe } = useView(viewport, frame, own, focus)
  const followed = board.tokens.find(({ id, place }) => id === own && place)?.id
  const layout = useMemo(
    () => layOut({ camera: aimCamera(viewport, goal), palette, progress: 1, followed, terse }, board),
    [viewport, board, followed, terse, goal.hexSize, goal.center.x, goal.center.y],
  )
  const camera = aimCamera(viewport, shown)
  const canvas = { camera, palette, progress: frame.fresh.length > 0 ? played : 1, followed, terse }
  const [cursor, setCursor] = useState<Hex>()
  const [keyOpen, setKeyOpen] = useState(false)

  function touchedAt(at: Point): Touched {
    const [nearest] = markersOf(canvas, board.tokens, layout.nudges)
      .filter((marker) => gap(marker.at, at) <= Math.max(FINGER, marker.radius))
      .sort((a, b) => gap(a.at, at) - gap(b.at, at))
    return { hex: hexAt(camera, at), ship: nearest?.token.id, at, camera }
  }
  function touchedBy({ clientX, clientY }: MouseEvent): Touched {
    const { left = 0, top = 0 } = surface.current?.getBoundingClientRect() ?? {}
    return touchedAt({ x: clientX - left, y: clientY - top })
  }
  function touch(touched: Touched): void {
    skip()
    onTouch?.(touched)
  }

  /** The caller's drag. It is kept until the next press, so that the click that ends it is not also a touch. */
  const held = useRef<{ drag: Drag; from: Touched; pointer?: number; hasMoved?: boolean }>(undefined)
  useGestures(
    surface,
    steer,
    (event) => !passive && held.current?.pointer === undefined && !('button' in event && event.button),
  )
  function press(event: PointerEvent): void {
    if (held.current?.pointer !== undefined) return
    setCursor(undefined)
    const from = touchedBy(event)
    const drag = event.isPrimary && event.button === 0 ? onDrag?.(from) : undefined
    held.current = drag && { drag, from, pointer: event.pointerId }
    if (drag) surface.current?.setPointerCapture(event.pointerId)
  }
  function move(event: PointerEvent): void {
    const now = held.current
    if (now?.pointer !== event.pointerId) return
    const to = event.type === 'pointercancel' ? now.from : touchedBy(event)
    const done = event.type !== 'pointermove'
    held.current = {
      ...now,
      pointer: done ? undefined : now.pointer,
      hasMoved: now.hasMoved || gap(to.at, now.from.at) > FINGER / 3,
    }
    now.drag(to, done)
  }

  const zoom = (factor: number) => steer({ at: middleOf(viewport), moved: { x: 0, y: 0 }, factor })
  const tokenAt = (hex?: Hex) =>
    board.tokens.find(({ place }) => hex && place && hexName(place.position) === hexName(hex))
  function type(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return
    const here =
      cursor ??
      board.tokens.find(({ id }) => id === own)?.place?.position ??
      hexAt(camera, middleOf(viewport))
    const next = STEPS.get(event.key)?.(here)
    if (next) {
      setCursor(next)
      const view = holding(viewport, goal, onPlane(next), { x: FINGER, y: FINGER })
      if (gap(view.center, goal.center) > 0) show(view)
    } else if (event.key === 'Enter' || event.key === ' ')
      touch({ hex: here, ship: tokenAt(here)?.id, at: pixelOf(camera, here), camera })
    else if (event.key === '+' || event.key === '=') zoom(ZOOM_STEP)
    else if (event.key === '-') zoom(1 / ZOOM_STEP)
    else if (event.key === '0') reframe()
    else return
    event.preventDefault()
  }

  const { under, over = [], caption } = overlay?.(canvas, frame.state) ?? {}
  const ring = cursor
    ? [
        shape('path', {
          class: 'cursor',
          d: HEXAGON,
          transform: placedAt(pixelOf(camera, cursor), 0, Math.max(6, camera.hexSize)),
        }),
      ]
    : []
  const picture = mount(drawMap(canvas, board, layout, { under, caption, over: [...over, ...ring] }))
  if (passive) return <div class="surface passive">{picture}</div>
  const pointedAt = tokenAt(cursor)
  return (
    <>
      <div
        class="surface"
        ref={surface}
        role="application"
        aria-label="The map. Arrows move a cursor, Enter chooses its hex, plus and minus zoom, and 0 frames the fight."
        // biome-ignore lint/a11y/noNoninteractiveTabindex: The keyboard plays on it.
        tabIndex={0}
        onKeyDown={type}
        onBlur={() => setCursor(undefined)}
        onPointerDown={press}
        onPointerMove={move}
        onPointerUp={move}
        onPointerCancel={move}
        onClick={(event) => held.current?.hasMoved || touch(touchedBy(event))}
      >
        {picture}
      </div>
      <p class="unseen" aria-live="polite">
        {cursor && printable(pointedAt ? describeToken(pointedAt) : `Hex ${hexName(cursor)}`)}
      </p>
      {controls?.(camera)}
      <div class="map-tools">
        {isMoved && <IconButton icon="fit" label="Frame the fight" onClick={reframe} />}
        <IconButton icon="plus" label="Zoom in" onClick={() => zoom(ZOOM_STEP)} />
        <IconButton icon="minus" label="Zoom out" onClick={() => zoom(1 / ZOOM_STEP)} />
        <IconButton icon="unknown" label="Key to the map" onClick={() => setKeyOpen(true)} />
      </div>
      {keyOpen && (
        <Sheet title="Key to the map" onClose={() => setKeyOpen(false)}>
          <MapKey
            board={board}
            palette={palette}
            help="Drag to move the map, and pinch or use the wheel to zoom. By keyboard, the arrows move a cursor and Enter chooses its hex."
          />
        </Sheet>
      )}
    </>
  )
}
