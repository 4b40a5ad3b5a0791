import { capital, LAYERS, type Layer, type Region, type State, whyNotIn } from '@aerobrake/events'
import { clamp, placedAt } from '../svg/point.ts'
import { type Shape, shape, tenths } from '../svg/shape.ts'
import { boldWidth } from '../svg/text-width.ts'
import { shortened } from '../svg/words.ts'
import type { Board } from './board.ts'
import { pixelOf } from './camera.ts'
import { type Canvas, SMALL_TEXT } from './canvas.ts'
import { hazardGlyph, isEverywhere, reaches, regionsOf, type Weather } from './hazards.ts'
import { FONT } from './palette.ts'
import { silhouette } from './silhouette.ts'
import { isPlaced, type PlacedToken, poseOf } from './tokens.ts'

const ROW = 21
/** When the view is short: the height of a layer with a ship in it, and the least of one without. */
const SHORT = { row: 19, empty: 3, whole: 54 }
/** The room for the layers' names. */
const GUTTER = 62
const SHIP = 20
/** The room for the count of ships that a row cannot hold. */
const COUNT = 44
const GLYPH = 16
const MOST_GLYPHS = 8

function layersOf(state: State): Layer[] {
  const world = { atmosphere: state.atmosphere, planet: state.planet ?? state.planetPlan }
  return LAYERS.filter((layer) => !whyNotIn(layer, { aerodynamic: true }, world))
}

interface Span {
  readonly west: number
  readonly east: number
}

/** The pixels that a region spans. */
function spanOf({ camera }: Canvas, { center, radius = 0, hexes = [] }: Region): Span {
  const columns = center ? [center.q - radius, center.q + radius] : hexes.map(({ q }) => q)
  const edge = (q: number, way: number) =>
    clamp(pixelOf(camera, { q, r: 0 }).x + way * Math.max(2, camera.hexSize), GUTTER, camera.width)
  return { west: edge(Math.min(...columns), -1), east: edge(Math.max(...columns), 1) }
}

/** A region is a band. A hazard that is everywhere is a mark toward the end of the row. */
function drawWeather(canvas: Canvas, weather: readonly Weather[], row: Row, ships: readonly Span[]): Shape[] {
  const { camera, palette } = canvas
  const { layer, height } = row
  const claimed = [...ships]
  const claim = (from: number, to: number): number[] => {
    const way = Math.sign(to - from) * GLYPH
    for (let x = from; height > GLYPH && Math.abs(to - x) >= GLYPH; x += way) {
      const span = { west: Math.min(x, x + way), east: Math.max(x, x + way) }
      if (claimed.some(({ west, east }) => span.east > west && span.west < east)) continue
      claimed.push(span)
      return [x + way / 2]
    }
    return []
  }
  const inLayer = weather.filter(({ form }) =>
    form ? layer === 'space' : layer !== 'space' && layer !== 'ground',
  )
  return inLayer.map(({ name, look, hazards }) => {
    const color = look[palette.theme]
    const here = hazards.filter((hazard) => reaches(hazard, layer))
    const spans = regionsOf(here)
      .map((region) => spanOf(canvas, region))
      .filter(({ west, east }) => east > west)
    const half = tenths(height / 2 - 1)
    const d = spans.map(
      ({ west, east }) => `M${tenths(west)} ${-half}H${tenths(east)}V${half}H${tenths(west)}Z`,
    )
    const glyphs = [
      ...(isEverywhere(here) ? claim(camera.width - 4, GUTTER) : []),
      ...spans.slice(0, MOST_GLYPHS).flatMap(({ west, east }) => claim(west, east)),
    ]
    return shape(
      'g',
      {},
      shape('title', {}, name),
      d.length > 0 && shape('path', { d: d.join(''), fill: color, opacity: 0.17 }),
      glyphs.map((x) => hazardGlyph(look, color, placedAt({ x, y: 0 }, 0, 0.9))),
    )
  })
}

/** Ships stand under their place on the map, nudged apart. A crowded row names only the followed one, and counts any left over. */
function drawShips(canvas: Canvas, all: readonly PlacedToken[]): (Span & { drawn: Shape })[] {
  const { camera, palette, progress, followed } = canvas
  const nameOf = ({ id, name }: PlacedToken) => shortened(name, id === followed ? 32 : 20)
  const roomFor = (token: PlacedToken) => boldWidth(nameOf(token), SMALL_TEXT) + 9
  const crowded = all.reduce((sum, token) => sum + SHIP + roomFor(token), GUTTER) > camera.width
  const named = (token: PlacedToken) => !crowded || token.id === followed
  const widthOf = (token: PlacedToken) => SHIP + (named(token) ? roomFor(token) : 0)
  const lengthOf = (some: readonly PlacedToken[]) => some.reduce((sum, token) => sum + widthOf(token), 0)
  const end = camera.width - (GUTTER + lengthOf(all) > camera.width ? COUNT : 0)
  let spare = end - GUTTER - lengthOf(all.filter(named))
  const tokens = all.filter((token) => {
    if (!named(token)) spare -= SHIP
    return named(token) || spare >= 0
  })
  let left = lengthOf(tokens)
  let east = GUTTER
  const ships = tokens
    .map((token) => ({ token, x: pixelOf(camera, poseOf(token, progress).position).x }))
    .sort((a, b) => a.x - b.x)
    .map(({ token, x }) => {
      const width = widthOf(token)
      const west = Math.max(east, Math.min(x - SHIP / 2, end - left))
      east = west + width
      left -= width
      const isFollowed = token.id === followed
      const pill = { x: tenths(west - 2), y: -8.5, width: tenths(width), height: 17, rx: 5 }
      const text = { x: tenths(west + SHIP + 1), y: 4, fill: palette.ink, 'font-weight': 600 }
      const turn = token.place.facing.endsWith('w') ? -90 : 90
      const drawn = shape(
        'g',
        { class: isFollowed ? 'followed' : undefined },
        shape('title', {}, token.name),
        isFollowed && shape('rect', { ...pill, fill: palette.skyEdge, stroke: palette.ink }),
        silhouette(palette, token, placedAt({ x: west + SHIP / 2, y: 0 }, turn, 0.72)),
        named(token) && shape('text', text, nameOf(token)),
      )
      return { drawn, west, east }
    })
  if (tokens.length === all.length) return ships
  const count = shape('text', { x: end + 4, y: 4, fill: palette.faint }, `+${all.length - tokens.length}`)
  return [...ships, { drawn: count, west: end, east: camera.width }]
}

interface Row {
  readonly layer: Layer
  readonly tokens: readonly PlacedToken[]
  readonly height: number
}

function rowsOf({ state, tokens }: Board, short: boolean): Row[] {
  const placed = tokens.filter(isPlaced)
  const rows = layersOf(state).map((layer) => ({
    layer,
    tokens: placed.filter(({ place }) => place.layer === layer),
  }))
  const held = rows.filter((row) => row.tokens.length > 0).length
  const empty = Math.max(SHORT.empty, (SHORT.whole - held * SHORT.row) / (rows.length - held))
  return rows.map((row) => ({ ...row, height: short ? (row.tokens.length ? SHORT.row : empty) : ROW }))
}

/** The layers seen from the south, on the map's own scale. A short view squeezes the empty ones. Open space has none. */
export function drawSideView(canvas: Canvas, board: Board, short: boolean): Shape | undefined {
  const rows = rowsOf(board, short)
  if (rows.length === 1) return undefined
  const { camera, palette } = canvas
  const { width } = camera
  const summary = board.tokens.flatMap(({ name, place }) => (place ? `${name}: ${place.layer}.` : []))
  let bottom = 0
  const drawn = rows.map((row, depth) => {
    const { layer, tokens, height } = row
    const ships = drawShips(canvas, tokens)
    const tint =
      layer === 'ground' ? { fill: '#a07a4a', opacity: 0.3 } : { fill: '#4f8fdc', opacity: depth * 0.04 }
    bottom += height
    return shape(
      'g',
      { transform: `translate(0 ${tenths(bottom - height / 2)})` },
      shape('rect', { y: -height / 2, width, height: height - 1, ...tint }),
      height > GLYPH && shape('text', { x: 10, y: 4, fill: palette.faint }, capital(layer)),
      drawWeather(canvas, board.weather, row, ships),
      ships.map((ship) => ship.drawn),
    )
  })
  const height = Math.round(bottom)
  return shape(
    'svg',
    {
      width,
      height,
      viewBox: `0 0 ${width} ${height}`,
      role: 'img',
      'aria-label': `Side view of the layers. ${summary.join(' ')}`,
      'font-family': FONT,
      'font-size': SMALL_TEXT,
    },
    shape('rect', { width, height, fill: palette.skyEdge }),
    drawn,
  )
}
