import { ENGINE, isTracking, shipsOf } from '@aerobrake/core'
import type { GameEvent, Hex, State } from '@aerobrake/events'
import { bearing, gap, pathThrough, placedAt } from '../svg/point.ts'
import { type Shape, shape, tenths } from '../svg/shape.ts'
import { inView, pixelOf } from './camera.ts'
import { type Canvas, type LegendItem, markerSize } from './canvas.ts'
import { type Palette, sideColor } from './palette.ts'
import type { Token } from './tokens.ts'

/** A line from one ship to another. */
export interface Beam {
  readonly kind: 'hit' | 'miss' | 'tractor beam'
  readonly from: Hex
  readonly to: Hex
}

const MOST_DRAWN = 400
const BURST = 'M0-9 2-3.5 7.8-4.5 4 0 7.8 4.5 2 3.5 0 9-2 3.5-7.8 4.5-4 0-7.8-4.5-2-3.5Z'
const WARHEAD = 'M0-7 2.6-2.5 2.6 3 5 6.5-5 6.5-2.6 3-2.6-2.5Z'

/** The gunnery rolls among some events, the hits that have yet to land, and the tractor beams, each once. */
export function beamsOf(state: State, tokens: readonly Token[], events: readonly GameEvent[]): Beam[] {
  const positions = new Map(tokens.map(({ id, place }) => [id, place?.position]))
  const beams = new Map<string, Beam>()
  const add = (kind: Beam['kind'], ship = '', target = '') => {
    const [from, to] = [positions.get(ship), positions.get(target)]
    if (from && to && beams.size < MOST_DRAWN) beams.set(`${kind}/${ship}/${target}`, { kind, from, to })
  }
  for (const event of events) {
    if (event.type !== 'rolled' || event.rule !== ENGINE.attack || event.discarded) continue
    if (!event.success || !isTracking(state, event))
      add(event.success ? 'hit' : 'miss', event.ship, event.target)
  }
  for (const { id, effects } of shipsOf(state)) {
    for (const effect of effects) if (effect.kind === 'hit') add('hit', id, effect.target)
  }
  for (const { id, holding } of tokens) for (const target of holding) add('tractor beam', id, target)
  return [...beams.values()]
}

/** A beam that points up from 0,0, between two distances. */
function beamShapes(
  { fire, faint }: Palette,
  kind: Beam['kind'],
  start: number,
  end: number,
  scale = 0.8,
): Shape[] {
  const d = pathThrough([
    { x: 0, y: -start },
    { x: 0, y: -end },
  ])
  if (kind === 'miss')
    return [shape('path', { d, stroke: faint, 'stroke-width': 1.3, 'stroke-dasharray': '6 4' })]
  if (kind === 'tractor beam')
    return [shape('path', { d, stroke: faint, 'stroke-width': 8, 'stroke-dasharray': '1.5 4' })]
  return [
    shape('path', { d, stroke: fire, 'stroke-width': 6, opacity: 0.18 }),
    shape('path', { d, stroke: fire, 'stroke-width': 1.8 }),
    shape('path', { d: BURST, fill: fire, transform: placedAt({ x: 0, y: -end }, 0, scale) }),
  ]
}

/** Each kind keeps to its own lane on the right, so that an exchange of fire shows as two lines. */
const LANES = { hit: 3.5, miss: 8, 'tractor beam': 0 }

export function drawBeam({ camera, palette }: Canvas, { kind, from, to }: Beam): Shape {
  const [start, end] = [pixelOf(camera, from), pixelOf(camera, to)]
  const length = gap(start, end)
  const clear = Math.min(markerSize(camera) * 1.2 + 3, length * 0.4)
  return shape(
    'g',
    {
      class: kind.replace(' ', '-'),
      transform: `${placedAt(start, bearing(start, end))} translate(${LANES[kind]})`,
    },
    beamShapes(palette, kind, clear, length - clear),
  )
}

export function drawProjectiles({ camera, palette }: Canvas, tokens: readonly Token[]): Shape[] {
  const flying = tokens.flatMap(({ side, projectiles }) => projectiles.map((each) => ({ ...each, side })))
  return flying.slice(0, MOST_DRAWN).flatMap(({ side, position, target }) => {
    const at = pixelOf(camera, position)
    if (!inView(camera, at)) return []
    const quarry = tokens.find(({ id }) => id === target)?.place
    const aim = quarry ? pixelOf(camera, quarry.position) : at
    const color = sideColor(palette, side)
    return shape(
      'g',
      { class: 'projectile', transform: placedAt(at, bearing(at, aim)) },
      shape('path', { d: `M0 0V${tenths(-gap(at, aim))}`, stroke: color, 'stroke-dasharray': '1 4' }),
      shape('path', { d: 'M-2 8 0 17 2 8Z', fill: palette.fire }),
      shape('path', { d: WARHEAD, fill: color, stroke: palette.sky }),
    )
  })
}

export function shotLegend(palette: Palette, beams: readonly Beam[], tokens: readonly Token[]): LegendItem[] {
  const sideways = (shapes: Shape[]) => shape('g', { transform: 'rotate(90)' }, shapes)
  const items = [...new Set(beams.map(({ kind }) => kind))]
    .sort()
    .map((kind) => ({ text: kind, swatch: sideways(beamShapes(palette, kind, -10, 7, 0.6)) }))
  const warhead = {
    text: 'projectile',
    swatch: sideways([shape('path', { d: WARHEAD, fill: palette.faint })]),
  }
  return tokens.some(({ projectiles }) => projectiles.length > 0) ? [...items, warhead] : items
}
