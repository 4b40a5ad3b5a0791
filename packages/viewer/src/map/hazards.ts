import type { Rulebook } from '@aerobrake/core'
import { AIR_LAYERS, type Hazard, type Layer, type State, spaced } from '@aerobrake/events'
import { type Shape, shape } from '../svg/shape.ts'
import { shortened } from '../svg/words.ts'
import type { Canvas, LegendItem } from './canvas.ts'
import { cellsOf, outlineOf } from './cells.ts'
import type { Palette } from './palette.ts'

/** Every hazard of one kind and severity, drawn as one. */
export interface Weather {
  readonly color: string
  readonly glyph: string
  readonly severity: Hazard['severity']
  readonly name: string
  readonly hazards: Hazard[]
}

/** As many as the built-in kinds and severities make. */
const MOST_DRAWN = 20

/** For a hazard whose rule gives none, or is not at hand. */
const PLAIN_GLYPH = 'M0-5 5 0 0 5-5 0Z'

/** The worse the weather, the closer its marks. */
const SPACING = { light: 46, moderate: 36, severe: 28 }

export function weatherOf(rules: Rulebook, palette: Palette, { atmosphere }: State): Weather[] {
  const groups = new Map<string, Weather>()
  for (const hazard of atmosphere?.hazards ?? []) {
    const { kind, severity } = hazard
    const look = rules.hazards.get(kind)?.look
    const name = [severity, look?.name ?? spaced(kind)].filter(Boolean).join(' ')
    const group = groups.get(name)
    if (group) group.hazards.push(hazard)
    else
      groups.set(name, {
        color: look?.[palette.theme] ?? palette.faint,
        glyph: look?.glyph ?? PLAIN_GLYPH,
        severity,
        name,
        hazards: [hazard],
      })
  }
  return [...groups.values()].slice(0, MOST_DRAWN)
}

export const regionsOf = (hazards: readonly Hazard[]) => hazards.flatMap(({ region }) => region ?? [])
export const isEverywhere = (hazards: readonly Hazard[]): boolean => hazards.some(({ region }) => !region)
export const reaches = ({ layers }: Hazard, layer: Layer): boolean =>
  layers?.some((each) => each === layer) ?? true

export const hazardGlyph = ({ glyph, color }: Weather, transform?: string): Shape =>
  shape('path', {
    d: glyph,
    transform,
    fill: 'none',
    stroke: color,
    'stroke-width': 1.2,
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
  })

export function drawWeather({ camera, prefix }: Canvas, weather: Weather, index: number): Shape {
  const { color, name, severity = 'moderate', hazards } = weather
  const regions = regionsOf(hazards)

  const spacing = SPACING[severity] * (regions.length ? 1 : 3)
  const id = `${prefix}-${color.slice(1)}-${spacing}-${index}`
  const d = outlineOf(camera, cellsOf(camera, regions))
  const marks = [0.25, 0.75].map((share) =>
    hazardGlyph(weather, `translate(${Math.round(spacing * share)} ${Math.round(spacing * share)})`),
  )
  return shape(
    'g',
    { class: 'hazard', 'fill-rule': 'evenodd' },
    shape(
      'pattern',
      { id, x: index * 13, width: spacing, height: spacing, patternUnits: 'userSpaceOnUse' },
      marks,
    ),
    isEverywhere(hazards) &&
      shape('rect', { width: camera.width, height: camera.height, fill: `url(#${id})`, opacity: 0.2 }),
    d !== '' && [
      shape('path', {
        d,
        fill: color,
        'fill-opacity': 0.1,
        stroke: color,
        'stroke-opacity': 0.7,
        'stroke-width': 1.3,
      }),
      shape('path', { d, fill: `url(#${id})`, opacity: 0.5 }, shape('title', {}, name)),
    ],
  )
}

/** Where the hazards that have no region reach. The map has no depth, so only words can tell their layers. */
function reachOf(hazards: readonly Hazard[]): string {
  const layers = AIR_LAYERS.filter((layer) =>
    isEverywhere(hazards.filter((hazard) => reaches(hazard, layer))),
  )
  if (layers.length === 0) return ''
  if (layers.length === AIR_LAYERS.length) return ', everywhere'
  return `, throughout ${layers.join(', ')} ${layers.length > 1 ? 'layers' : 'layer'}`
}

export const weatherLegend = (weather: Weather): LegendItem => ({
  text: shortened(weather.name, 32) + reachOf(weather.hazards),
  swatch: hazardGlyph(weather),
})
