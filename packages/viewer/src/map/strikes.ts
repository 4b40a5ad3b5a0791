import type { Rulebook } from '@aerobrake/core'
import type { GameEvent, State } from '@aerobrake/events'
import { placedAt, toward } from '../svg/point.ts'
import { type Shape, shape } from '../svg/shape.ts'
import type { Canvas, LegendItem } from './canvas.ts'
import type { Frame } from './frame.ts'
import { type HazardLook, hazardGlyph, lookOf } from './hazards.ts'
import type { Marker } from './markers.ts'
import type { Palette } from './palette.ts'

/** A hazard that struck a ship this round, as lightning does. */
export interface Strike {
  readonly ship: string
  readonly name: string
  readonly look: HazardLook
  readonly fresh: boolean
}

export const BADGE = 9

/** The kind of hazard behind an event, if the event is its damage or its chance coming up. */
function strikerOf(rules: Rulebook, { atmosphere }: State, event: GameEvent): string | undefined {
  if (event.type === 'damaged') return rules.hazards.has(event.rule) ? event.rule : undefined
  if (event.type !== 'rolled' || event.chance === undefined || !event.success) return undefined
  return atmosphere?.hazards.find(({ id }) => id === event.where?.hazard)?.kind
}

export function strikesOf(rules: Rulebook, { state, events, fresh }: Frame): Strike[] {
  const strikes = new Map<string, Strike>()
  const isFresh = new Set(fresh)
  for (const event of events) {
    const kind = strikerOf(rules, state, event)
    if (!kind || !('ship' in event) || !event.ship) continue
    const look = lookOf(rules, kind)
    const name = rules.words.get(kind)?.name ?? look.name
    strikes.set(`${event.ship}/${kind}`, { ship: event.ship, name, look, fresh: isFresh.has(event) })
  }
  return [...strikes.values()]
}

const badge = (palette: Palette, look: HazardLook, transform: string): Shape =>
  shape(
    'g',
    { transform },
    shape('circle', { r: BADGE, fill: look[palette.theme], stroke: palette.sky, 'stroke-width': 1.5 }),
    hazardGlyph(look, palette.sky, 'scale(0.95)', 1.7),
  )

/** A ship's strikes, each with its place on the marker's rim. They start astern, to leave the nose clear. */
export const badgesOf = ({ token, at, degrees, radius, outOfView }: Marker, strikes: readonly Strike[]) =>
  strikes
    .filter(({ ship }) => ship === token.id && !outOfView)
    .map((strike, index) => ({ strike, at: toward(at, degrees + 235 - 55 * index, radius + BADGE - 1) }))

export function drawStrikes({ palette, progress }: Canvas, marker: Marker, all: readonly Strike[]): Shape[] {
  return badgesOf(marker, all).map(({ strike: { name, look, fresh }, at }) =>
    shape(
      'g',
      { class: 'strike' },
      shape('title', {}, `${marker.token.name} was struck by ${name}.`),
      badge(palette, look, placedAt(at, 0, fresh ? 3 - 2 * progress : 1)),
    ),
  )
}

export const strikeLegend = (palette: Palette, strikes: readonly Strike[]): LegendItem[] =>
  [...new Map(strikes.map(({ name, look }) => [name, look]))].map(([name, look]) => ({
    text: `struck by ${name}`,
    swatch: badge(palette, look, 'scale(0.85)'),
  }))
