import { hexName } from '@aerobrake/core'
import { capital, type State } from '@aerobrake/events'
import { squareAbout } from '../svg/box.ts'
import { between, type Point } from '../svg/point.ts'
import { type Shape, shape } from '../svg/shape.ts'
import { shortened } from '../svg/words.ts'
import { drawBackdrop, drawCoordinates } from './backdrop.ts'
import type { Board } from './board.ts'
import { inView, pixelOf } from './camera.ts'
import type { Canvas } from './canvas.ts'
import { drawCaption } from './caption.ts'
import { drawWeather } from './hazards.ts'
import { drawLabel, type Label, type Placement, placeLabels } from './labels.ts'
import { type Marker, markersOf, type Nudges, spreadOut } from './markers.ts'
import { FONT, sideColor } from './palette.ts'
import { drawPiece } from './placed.ts'
import { drawGlobe, drawMoons, drawWellAndRings, planetLabels } from './planet.ts'
import { describeToken, drawHex, drawShip, drawTrail } from './ships.ts'
import { drawBeam, drawProjectile, type End } from './shots.ts'
import { BADGE, badgesOf, drawStrikes } from './strikes.ts'
import { absenceOf, hexesOf, hullShare, isPlaced } from './tokens.ts'

/** Where the markers and labels go. It is worked out once for a frame, so that nothing jumps about as it plays. */
export interface Layout {
  readonly nudges: Nudges
  readonly labels: ReadonlyMap<string, Placement>
}

const momentOf = ({ round, phase }: State): string => `Round ${round} · ${capital(phase)}`

function shipLabel({ palette, followed, terse }: Canvas, state: State, marker: Marker): Label {
  const { id, name, side, status, place, hull, hidden, behind, lost } = marker.token
  const isFollowed = id === followed
  const label = { key: id, at: marker.at, clearance: marker.radius + (isFollowed ? 4 : 0) }
  const layer = (state.atmosphere ?? state.planet ?? state.planetPlan) && place.layer
  if (terse && layer) return { ...label, name: `${shortened(name, 20)} · ${layer}` }
  if (terse || marker.outOfView || (status === 'destroyed' && !isFollowed && !lost))
    return { ...label, name: shortened(name, 20) }
  const facts = [
    hexName(place.position),
    layer,
    status !== 'active' && status,
    hidden ? 'hidden' : behind && 'in cover',
  ]
  return {
    ...label,
    name: shortened(name, isFollowed ? 32 : 20),
    detail: facts.filter(Boolean).join(' · '),
    color: sideColor(palette, side),
    gauge: hull && hullShare(hull),
    lost: lost ? `−${lost}` : undefined,
    followed: isFollowed,
  }
}

const labelsOf = (canvas: Canvas, { state, world }: Board, markers: readonly Marker[]): Label[] =>
  [
    ...markers.map((marker) => shipLabel(canvas, state, marker)),
    ...(world ? planetLabels(canvas, world) : []),
  ].filter(({ at }) => inView(canvas.camera, at))

/** Where fire to or from each ship ends: at its marker, or at its hex if that is out of view. */
function endsOf({ camera }: Canvas, { tokens }: Board, markers: readonly Marker[]): Map<string, End> {
  const ends = new Map<string, End>()
  for (const { id, place } of tokens)
    if (place) ends.set(id, { at: pixelOf(camera, place.position), radius: 0 })
  for (const marker of markers) if (!marker.outOfView) ends.set(marker.token.id, marker)
  return ends
}

const SAMPLES = Array.from({ length: 15 }, (_, index) => (index + 1) / 16)
/** In a bigger fight no place is clear, and looking for one is slow. */
const MOST_BUSY = 600

export function layOut(canvas: Canvas, board: Board): Layout {
  const { camera } = canvas
  const nudges = spreadOut(camera, markersOf(canvas, board.tokens))
  const markers = markersOf(canvas, board.tokens, nudges)
  const ends = endsOf(canvas, board, markers)
  const busy: Point[] = [
    ...board.beams.flatMap(({ ship, target }) => {
      const [from, to] = [ends.get(ship), ends.get(target)]
      return from && to ? SAMPLES.map((share) => between(from.at, to.at, share)) : []
    }),
    ...board.tokens.flatMap(hexesOf).map((hex) => pixelOf(camera, hex)),
  ]
  const badges = markers.flatMap((each) =>
    badgesOf(each, board.strikes).map(({ at }) => squareAbout(at, BADGE)),
  )
  const labels = placeLabels(camera, labelsOf(canvas, board, markers), badges, busy.slice(0, MOST_BUSY))
  return { nudges, labels }
}

/** More to draw: under the ships, and on top of everything. */
export interface Overlay {
  readonly under?: readonly Shape[]
  readonly over?: readonly Shape[]
  /** In place of the round and the phase. */
  readonly caption?: string
}

/** The map as an `svg` element. */
export function drawMap(
  canvas: Canvas,
  board: Board,
  layout: Layout,
  { under = [], over = [], caption }: Overlay = {},
): Shape {
  const { state, tokens, world } = board
  const { width, height } = canvas.camera
  const markers = markersOf(canvas, tokens, layout.nudges)
  const ends = endsOf(canvas, board, markers)
  const labels = labelsOf(canvas, board, markers)
  const followed = tokens.find(({ id }) => id === canvas.followed)
  const layer = (isTop: boolean) =>
    shape(
      'g',
      {},
      markers
        .filter(({ token }) => (token === followed) === isTop)
        .sort((a, b) => Number(a.token.status === 'active') - Number(b.token.status === 'active'))
        .flatMap((marker) => [
          ...drawStrikes(canvas, marker, board.strikes),
          drawShip(canvas, marker, state.turn === marker.token.id),
        ]),
      // Later labels stand further off, so their lines pass under the earlier ones.
      labels.toReversed().map((label) => {
        const placement = layout.labels.get(label.key)
        return placement && Boolean(label.followed) === isTop && drawLabel(canvas, label, placement)
      }),
    )
  const missing =
    followed && !followed.place && `${shortened(followed.name, 32)} is ${absenceOf(state, followed)}`

  return shape(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      width,
      height,
      viewBox: `0 0 ${width} ${height}`,
      role: 'img',
      'font-family': FONT,
    },
    shape('title', {}, `${state.name}: ${momentOf(state)}`),
    shape('desc', {}, tokens.map(describeToken).join(' ')),
    drawBackdrop(canvas, !state.atmosphere || world !== undefined),
    board.weather.map((each, index) => drawWeather(canvas, each, index)),
    state.planet && drawWellAndRings(canvas, state.planet),
    !canvas.terse &&
      drawCoordinates(canvas, [
        ...labels.map(({ at, clearance }) => squareAbout(at, clearance)),
        ...labels.flatMap(({ key, at }) => {
          const box = layout.labels.get(key)
          return box ? { ...box, x: at.x + box.x, y: at.y + box.y } : []
        }),
      ]),
    world && [drawMoons(canvas, world), drawGlobe(canvas, world)],
    under.length > 0 && shape('g', {}, ...under),
    shape(
      'g',
      {},
      tokens.filter(isPlaced).map((token) => drawTrail(canvas, token)),
    ),
    shape(
      'g',
      {},
      markers.flatMap((marker) => drawHex(canvas, marker)),
    ),
    shape(
      'g',
      {},
      board.pieces.map((piece) => drawPiece(canvas, piece)),
      board.beams.map((beam) => drawBeam(canvas, beam, ends)),
      board.projectiles.map((each) => drawProjectile(canvas, each, ends)),
    ),
    layer(false),
    layer(true),
    drawCaption(canvas, caption ?? momentOf(state), missing || undefined),
    [...over],
  )
}
