import { ENGINE, isTracking, shipsOf } from '@aerobrake/core'
import type { GameEvent, Hex, Roll } from '@aerobrake/events'
import { bearing, gap, mix, type Point, pathThrough, placedAt, toward } from '../svg/point.ts'
import { type Shape, shape, tenths } from '../svg/shape.ts'
import { inView, pixelOf } from './camera.ts'
import type { Canvas, LegendItem } from './canvas.ts'
import type { Frame } from './frame.ts'
import { type Palette, sideColor } from './palette.ts'
import type { Token } from './tokens.ts'

/** A line from one ship to another. */
export interface Beam {
  readonly kind: 'hit' | 'miss' | 'hold'
  readonly ship: string
  readonly target: string
  /** It was fired, or it landed, in the fresh events. */
  readonly fresh: boolean
}

/** Where a line to a ship stops. */
export interface End {
  readonly at: Point
  readonly radius: number
}

const MOST_DRAWN = 400
const BURST = 'M0-9 2-3.5 7.8-4.5 4 0 7.8 4.5 2 3.5 0 9-2 3.5-7.8 4.5-4 0-7.8-4.5-2-3.5Z'
const WARHEAD = 'M0-7 2.6-2.5 2.6 3 5 6.5-5 6.5-2.6 3-2.6-2.5Z'

const isShot = (event: GameEvent): event is Roll =>
  event.type === 'rolled' && event.rule === ENGINE.attack && !event.discarded

/** The gunnery rolls among some events, the hits that have landed or have yet to, and each ship's hold on another, each once. */
export function beamsOf({ state, events, fresh }: Frame, tokens: readonly Token[]): Beam[] {
  const placed = new Set(tokens.flatMap(({ id, place }) => (place ? id : [])))
  const isFresh = new Set(fresh)
  const landed = new Set(fresh.map((event) => event.type === 'damaged' && `hit/${event.by}/${event.ship}`))
  const beams = new Map<string, Beam>()
  const add = (kind: Beam['kind'], ship = '', target = '', justFired = false) => {
    const key = `${kind}/${ship}/${target}`
    if (!placed.has(ship) || !placed.has(target) || beams.size >= MOST_DRAWN) return
    beams.set(key, { kind, ship, target, fresh: justFired || landed.has(key) })
  }
  for (const { id, effects } of shipsOf(state)) {
    for (const effect of effects) if (effect.kind === 'hit') add('hit', id, effect.target)
  }
  // A projectile or a mine strikes with no gunnery roll that is drawn.
  for (const event of events) {
    if (event.type === 'damaged' && event.rule === ENGINE.damage) add('hit', event.by, event.ship)
  }
  for (const event of events.filter(isShot)) {
    if (!event.success || !isTracking(state, event))
      add(event.success ? 'hit' : 'miss', event.ship, event.target, isFresh.has(event))
  }
  for (const { id, holding } of tokens) for (const target of holding) add('hold', id, target)
  return [...beams.values()]
}

/** A beam that points up from 0,0, between two distances. */
function beamShapes(
  { fire, faint }: Palette,
  kind: Beam['kind'],
  start: number,
  end: number,
  burst: number,
): Shape[] {
  const d = pathThrough([
    { x: 0, y: -start },
    { x: 0, y: -end },
  ])
  if (kind === 'miss')
    return [shape('path', { d, stroke: faint, 'stroke-width': 1.3, 'stroke-dasharray': '6 4' })]
  if (kind === 'hold')
    return [shape('path', { d, stroke: faint, 'stroke-width': 8, 'stroke-dasharray': '1.5 4' })]
  return [
    shape('path', { d, stroke: fire, 'stroke-width': 6, opacity: 0.18 }),
    shape('path', { d, stroke: fire, 'stroke-width': 1.8 }),
    shape('path', { d: BURST, fill: fire, transform: placedAt({ x: 0, y: -end }, 0, burst) }),
  ]
}

/** Each kind keeps to its own lane on the right, so that an exchange of fire shows as two lines. */
const LANES = { hit: 3.5, miss: 8, hold: 0 }

/** The share of a fresh shot's time in which it crosses to its target. It bursts in the rest. */
const CROSSING = 0.6

export function drawBeam(
  { palette, progress }: Canvas,
  { kind, ship, target, fresh }: Beam,
  ends: ReadonlyMap<string, End>,
): Shape | undefined {
  const [from, to] = [ends.get(ship), ends.get(target)]
  if (!from || !to) return undefined
  const length = gap(from.at, to.at)
  const clear = ({ radius }: End) => Math.min(radius + 3, length * 0.45)
  const played = fresh ? progress : 1
  const reach = mix(clear(from), length - clear(to), Math.min(1, played / CROSSING))
  const flare = Math.sin((Math.PI * Math.max(0, played - CROSSING)) / (1 - CROSSING))
  return shape(
    'g',
    {
      class: kind,
      transform: `${placedAt(from.at, bearing(from.at, to.at))} translate(${LANES[kind]})`,
    },
    beamShapes(palette, kind, clear(from), reach, played < CROSSING ? 0.4 : 0.8 + 1.2 * flare),
  )
}

/** A tracking weapon's shot, under way. */
export interface Projectile {
  readonly ship: string
  readonly side: number
  readonly target: string
  readonly position: Hex
  /** Its ship rolled to home on this target in the fresh events. */
  readonly fresh: boolean
}

export function projectilesOf({ state, fresh }: Frame, tokens: readonly Token[]): Projectile[] {
  const homing = fresh.filter(isShot).filter((shot) => isTracking(state, shot))
  return tokens
    .flatMap(({ id, side, projectiles }) =>
      projectiles.map(({ target, position }) => ({ ship: id, side, target, position })),
    )
    .slice(0, MOST_DRAWN)
    .map((each) => ({
      ...each,
      fresh: homing.some(({ ship, target }) => ship === each.ship && target === each.target),
    }))
}

/** A frame does not say where a projectile was, so a fresh one glides in along its course, by at most these hex radii. */
const RUN_UP = 8

export function drawProjectile(
  { camera, palette, progress }: Canvas,
  { ship, side, target, position, fresh }: Projectile,
  ends: ReadonlyMap<string, End>,
): Shape | undefined {
  const at = pixelOf(camera, position)
  if (!inView(camera, at)) return undefined
  const [launcher = at, aim = at] = [ends.get(ship)?.at, ends.get(target)?.at]
  const degrees = bearing(at, aim)
  const behind = fresh ? (1 - progress) * Math.min(gap(launcher, at), RUN_UP * camera.hexSize) : 0
  const color = sideColor(palette, side)
  return shape(
    'g',
    { class: 'projectile', transform: placedAt(toward(at, degrees, -behind), degrees) },
    shape('path', { d: `M0 0V${tenths(-gap(at, aim) - behind)}`, stroke: color, 'stroke-dasharray': '1 4' }),
    shape('path', { d: 'M-2 8 0 17 2 8Z', fill: palette.fire }),
    shape('path', { d: WARHEAD, fill: color, stroke: palette.sky }),
  )
}

const sideways = (shapes: Shape[]) => shape('g', { transform: 'rotate(90)' }, shapes)

export const beamLegend = (palette: Palette, kind: Beam['kind']): LegendItem => ({
  text: kind === 'hold' ? 'holding a ship' : kind,
  swatch: sideways(beamShapes(palette, kind, -10, 7, 0.6)),
})

export const projectileLegend = ({ faint }: Palette): LegendItem => ({
  text: 'projectile',
  swatch: sideways([shape('path', { d: WARHEAD, fill: faint })]),
})
