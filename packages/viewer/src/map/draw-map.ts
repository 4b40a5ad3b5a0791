import { type HouseRuleOptions, rulebookOf } from '@aerobrake/core'
import { capital, type GameEvent, type Hex, type State } from '@aerobrake/events'
import type { Point } from '../svg/point.ts'
import { type Shape, shape } from '../svg/shape.ts'
import { drawBackdrop } from './backdrop.ts'
import { aimCamera, pixelOf } from './camera.ts'
import { type Canvas, markerSize } from './canvas.ts'
import { drawWeather, weatherLegend, weatherOf } from './hazards.ts'
import { drawLabels, type Label } from './labels.ts'
import { drawCaption, drawLegend, layOutLegend } from './legend.ts'
import { FONT, PALETTES, sideColor, type Theme } from './palette.ts'
import { drawGlobe, drawWellAndRings, planetBounds, planetLabel, planetLegend } from './planet.ts'
import { describeToken, drawShip, drawTrail } from './ships.ts'
import { type Beam, beamsOf, drawBeam, drawProjectiles, shotLegend } from './shots.ts'
import { hexesOf, hullShare, isPlaced, type PlacedToken, tokensOf } from './tokens.ts'

/** How to draw a map. */
export interface MapOptions extends HouseRuleOptions {
  /** In pixels, from 200 to 4,000. Defaults to 800. */
  readonly width?: number
  /** In pixels, from 200 to 4,000. Defaults to 600. */
  readonly height?: number
  /** Defaults to `dark`. */
  readonly theme?: Theme
  /** The events that led to the state, such as this round's. They add shots and contacts' trails. Give a seat's map only its own. */
  readonly events?: readonly GameEvent[]
  /** The hex in the middle of the picture. Left out, the view is centred on the ships and the planet. */
  readonly center?: Hex
  /** Magnifies the view that fits the ships and the planet: 2 is twice as close. Defaults to 1. */
  readonly zoom?: number
  /** More hexes to keep in view. */
  readonly include?: readonly Hex[]
}

const momentOf = ({ round, phase }: State): string => `Round ${round} · ${capital(phase)}`

function shipLabel({ camera, palette }: Canvas, state: State, token: PlacedToken): Label {
  const { name, side, status, place, hull, hidden } = token
  const facts = [
    (state.atmosphere ?? state.planet) && place.layer,
    status !== 'active' && status,
    hidden && 'hidden',
  ]
  return {
    at: pixelOf(camera, place.position),
    clearance: markerSize(camera) * 1.2,
    name,
    detail: facts.filter(Boolean).join(' · '),
    color: sideColor(palette, side),
    gauge: hull && hullShare(hull),
  }
}

const SAMPLES = Array.from({ length: 23 }, (_, index) => (index + 1) / 24)

const pointsAlong = ({ camera }: Canvas, { from, to }: Beam): Point[] =>
  SAMPLES.map((share) =>
    pixelOf(camera, { q: from.q + (to.q - from.q) * share, r: from.r + (to.r - from.r) * share }),
  )

export function drawMap(state: State, options: MapOptions): { picture: Shape; canvas: Canvas } {
  const { width = 800, height = 600, theme = 'dark', events = [], center, zoom = 1, include = [] } = options
  const palette = PALETTES[theme]
  const tokens = tokensOf(state, events)
  const placed = tokens.filter(isPlaced)
  const hexes = tokens.flatMap(hexesOf)
  const beams = beamsOf(state, tokens, events)
  const rules = rulebookOf(options.houseRules)
  const weather = weatherOf(rules, palette, state)
  const { planet } = state
  const world = planet ?? state.planetPlan
  const legend = layOutLegend(
    [
      ...weather.map(weatherLegend),
      ...(planet ? planetLegend(palette, planet) : []),
      ...shotLegend(palette, beams, tokens),
    ],
    width,
    height,
  )
  const subjects = [...hexes, ...(world ? planetBounds(world) : []), ...include]
  const camera = aimCamera({ width, height, subjects, center, zoom, foot: legend.height })
  const canvas: Canvas = { camera, palette, rules, prefix: `aerobrake-${theme}` }
  const labels = [
    ...placed.map((token) => shipLabel(canvas, state, token)),
    ...(world ? [planetLabel(canvas, world)] : []),
  ]
  const busy = [
    ...hexes.map((hex) => pixelOf(camera, hex)),
    ...beams.flatMap((beam) => pointsAlong(canvas, beam)),
  ]

  const picture = shape(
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
    drawBackdrop(canvas),
    weather.map((each, index) => drawWeather(canvas, each, index)),
    planet && drawWellAndRings(canvas, planet),
    world && drawGlobe(canvas, world),
    placed.map((token) => drawTrail(canvas, token)),
    placed.map((token) => drawShip(canvas, token, state.turn === token.id)),
    beams.map((beam) => drawBeam(canvas, beam)),
    drawProjectiles(canvas, tokens),
    drawLabels(canvas, labels, busy, legend.height),
    drawLegend(canvas, legend),
    drawCaption(canvas, momentOf(state)),
  )
  return { picture, canvas }
}
