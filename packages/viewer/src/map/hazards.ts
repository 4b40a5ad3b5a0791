import { AIR_LAYERS, type Hazard, type Layer, type State, spaced } from '@aerobrake/events'
import { type Shape, shape } from '../svg/shape.ts'
import { shortened } from '../svg/words.ts'
import type { Canvas, LegendItem } from './canvas.ts'
import { cellsOf, outlineOf } from './cells.ts'
import type { Palette } from './palette.ts'

/** Every hazard of one kind and severity, drawn as one. */
export interface Weather {
  readonly kind: string
  readonly severity: Hazard['severity']
  readonly name: string
  readonly hazards: Hazard[]
}

/** As many as the built-in kinds and severities make. */
const MOST_DRAWN = 20

/** A mark for each kind, 12 pixels square about 0,0, so that kinds differ without colour. */
const GLYPHS: Readonly<Record<string, string>> = {
  windstorm: 'M-6-1q3-4 6 0t6 0M-6 3q3-4 6 0t6 0',
  'electric-storm': 'M2-6-3 1h6L-2 7',
  'ice-storm': 'M0-5V5M-4.3-2.5 4.3 2.5M-4.3 2.5 4.3-2.5',
  obfuscation: 'M-6-3h8M-3 0h9M-6 3h8',
  damaging: 'M0-4.5 4.5 3.5h-9Z',
  toxic: 'M-5 1a3 3 0 1 0 6 0a3 3 0 1 0-6 0M2-3a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0-3 0',
}
const HOUSE_GLYPH = 'M0-5 5 0 0 5-5 0Z'

/** The worse the weather, the closer its marks. */
const SPACING = { light: 46, moderate: 36, severe: 28 }

const NAMES: Readonly<Record<string, string>> = { damaging: 'damaging air', toxic: 'toxic air' }

export function weatherOf({ atmosphere }: State): Weather[] {
  const groups = new Map<string, Weather>()
  for (const hazard of atmosphere?.hazards ?? []) {
    const { kind, severity } = hazard
    const name = [severity, NAMES[kind] ?? spaced(kind)].filter(Boolean).join(' ')
    const group = groups.get(name)
    if (group) group.hazards.push(hazard)
    else groups.set(name, { kind, severity, name, hazards: [hazard] })
  }
  return [...groups.values()].slice(0, MOST_DRAWN)
}

export const regionsOf = (hazards: readonly Hazard[]) => hazards.flatMap(({ region }) => region ?? [])
export const isEverywhere = (hazards: readonly Hazard[]): boolean => hazards.some(({ region }) => !region)
export const reaches = ({ layers }: Hazard, layer: Layer): boolean =>
  layers?.some((each) => each === layer) ?? true

export const hazardColor = ({ hazards, faint }: Palette, kind: string): string => hazards[kind] ?? faint

export const hazardGlyph = (palette: Palette, kind: string, transform?: string): Shape =>
  shape('path', {
    d: GLYPHS[kind] ?? HOUSE_GLYPH,
    transform,
    fill: 'none',
    stroke: hazardColor(palette, kind),
    'stroke-width': 1.2,
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
  })

export function drawWeather({ camera, palette, prefix }: Canvas, weather: Weather, index: number): Shape {
  const { kind, name, severity = 'moderate', hazards } = weather
  const regions = regionsOf(hazards)
  const color = hazardColor(palette, kind)
  const spacing = SPACING[severity] * (regions.length ? 1 : 3)
  const id = `${prefix}-${kind in GLYPHS ? kind : 'house'}-${spacing}-${index}`
  const d = outlineOf(camera, cellsOf(camera, regions))
  const marks = [0.25, 0.75].map((share) =>
    hazardGlyph(palette, kind, `translate(${Math.round(spacing * share)} ${Math.round(spacing * share)})`),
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

export const weatherLegend = (palette: Palette, { kind, name, hazards }: Weather): LegendItem => ({
  text: shortened(name, 32) + reachOf(hazards),
  swatch: hazardGlyph(palette, kind),
})
