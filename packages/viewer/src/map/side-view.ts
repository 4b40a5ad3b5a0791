import { capital, LAYERS, type Layer, type Region, type State, whyNotIn } from '@aerobrake/events'
import { placedAt } from '../svg/point.ts'
import { type Shape, shape, tenths } from '../svg/shape.ts'
import { textWidth } from '../svg/text-width.ts'
import { shortened } from '../svg/words.ts'
import { pixelOf } from './camera.ts'
import type { Canvas } from './canvas.ts'
import { hazardGlyph, isEverywhere, reaches, regionsOf, type Weather, weatherOf } from './hazards.ts'
import { FONT } from './palette.ts'
import { silhouette } from './silhouette.ts'
import { isPlaced, type PlacedToken, tokensOf } from './tokens.ts'

const ROW = 21
/** The room for the layers' names. */
const GUTTER = 62
const SHIP = 18
const GLYPH = 16
const MOST_GLYPHS = 8

const clamp = (value: number, least: number, most: number) => Math.min(most, Math.max(least, value))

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

/** A region is a band. A hazard that is everywhere is a mark at the end of the row. */
function drawWeather(
  canvas: Canvas,
  weather: readonly Weather[],
  layer: Layer,
  ships: readonly Span[],
): Shape[] {
  const { camera } = canvas
  let marks = 0
  const claimed = [...ships]
  const claim = (from: number, east: number): number[] => {
    if (from + GLYPH / 2 > east) return []
    if (claimed.some((span) => from + GLYPH / 2 > span.west && from - GLYPH / 2 < span.east))
      return claim(from + GLYPH, east)
    claimed.push({ west: from - GLYPH / 2, east: from + GLYPH / 2 })
    return [from]
  }
  return (layer === 'space' || layer === 'ground' ? [] : weather).map((each) => {
    const { name, color, hazards } = each
    const here = hazards.filter((hazard) => reaches(hazard, layer))
    const spans = regionsOf(here)
      .map((region) => spanOf(canvas, region))
      .filter(({ west, east }) => east > west)
    const d = spans.map(({ west, east }) => `M${tenths(west)} -9H${tenths(east)}V9H${tenths(west)}Z`).join('')
    const glyphs = spans.slice(0, MOST_GLYPHS).flatMap(({ west, east }) => claim(west + GLYPH / 2, east))
    if (isEverywhere(here)) glyphs.push(camera.width - GLYPH * ++marks)
    return shape(
      'g',
      {},
      shape('title', {}, name),
      d !== '' && shape('path', { d, fill: color, opacity: 0.17 }),
      glyphs.map((x) => hazardGlyph(each, placedAt({ x, y: 0 }, 0, 0.9))),
    )
  })
}

/** Ships stand under their place on the map, nudged apart, and are named where there is room. */
function drawShips({ camera, palette }: Canvas, tokens: readonly PlacedToken[]): (Span & { drawn: Shape })[] {
  let taken = GUTTER - SHIP / 2
  const row = tokens
    .map((token) => ({ token, x: pixelOf(camera, token.place.position).x }))
    .sort((a, b) => a.x - b.x)
    .map(({ token, x }, index) => {
      taken = Math.max(taken + SHIP, Math.min(x, camera.width - SHIP * (tokens.length - index)))
      return { token, x: taken }
    })
  let clearFrom = GUTTER
  return row.map(({ token, x }, index) => {
    const name = shortened(token.name, 20)
    const room = textWidth(name, 11) + SHIP
    const toWest = x - room > clearFrom
    const toEast = !toWest && x + room < (row[index + 1]?.x ?? camera.width)
    clearFrom = x + (toEast ? room : SHIP / 2)
    const text = { x: tenths(x + (toWest ? -13 : 13)), y: 4, 'text-anchor': toWest ? 'end' : 'start' }
    const drawn = shape(
      'g',
      {},
      shape('title', {}, token.name),
      silhouette(palette, token, placedAt({ x, y: 0 }, token.place.facing.endsWith('w') ? -90 : 90, 0.85)),
      (toWest || toEast) && shape('text', { ...text, fill: palette.ink, 'font-weight': 600 }, name),
    )
    return { drawn, west: x - (toWest ? room : SHIP / 2), east: clearFrom }
  })
}

/** The layers seen from the south, on the map's own scale. Open space has none. */
export function drawSideView(canvas: Canvas, state: State): Shape | undefined {
  const layers = layersOf(state)
  if (layers.length === 1) return undefined
  const { camera, palette } = canvas
  const { width } = camera
  const tokens = tokensOf(state).filter(isPlaced)
  const weather = weatherOf(canvas.rules, palette, state)
  const summary = tokens.map(({ name, place }) => `${name}: ${place.layer}.`).join(' ')
  const height = layers.length * ROW
  return shape(
    'svg',
    {
      width,
      height,
      viewBox: `0 0 ${width} ${height}`,
      role: 'img',
      'aria-label': `Side view of the layers. ${summary}`,
      'font-family': FONT,
      'font-size': 11,
    },
    shape('rect', { width, height, fill: palette.skyEdge }),
    layers.map((layer, depth) => {
      const ships = drawShips(
        canvas,
        tokens.filter(({ place }) => place.layer === layer),
      )
      const tint =
        layer === 'ground' ? { fill: '#a07a4a', opacity: 0.3 } : { fill: '#4f8fdc', opacity: depth * 0.035 }
      return shape(
        'g',
        { transform: `translate(0 ${(depth + 0.5) * ROW})` },
        shape('rect', { y: -ROW / 2, width, height: ROW - 1, ...tint }),
        shape('text', { x: 12, y: 4, fill: palette.faint }, capital(layer)),
        drawWeather(canvas, weather, layer, ships),
        ships.map(({ drawn }) => drawn),
      )
    }),
  )
}
