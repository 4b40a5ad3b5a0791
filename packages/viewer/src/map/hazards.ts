import type { Rulebook } from '@aerobrake/core'
import { AIR_LAYERS, type Hazard, type Layer, listed, type State, spaced } from '@aerobrake/events'
import { type Shape, shape } from '../svg/shape.ts'
import { shortened } from '../svg/words.ts'
import { type Canvas, idFor, type LegendItem } from './canvas.ts'
import { cellsOf, outlineOf } from './cells.ts'
import { PALETTES, type Palette } from './palette.ts'

export type HazardLook = Readonly<Record<'name' | 'glyph' | Palette['theme'], string>>

/** Every hazard of one kind and severity, drawn as one. */
export interface Weather {
  readonly look: HazardLook
  readonly severity: Hazard['severity']
  readonly name: string
  readonly hazards: Hazard[]
}

/** As many as the built-in kinds and severities make. */
const MOST_DRAWN = 20

/** For a hazard whose rule gives none, or is not at hand. */
const PLAIN = { glyph: 'M0-5 5 0 0 5-5 0Z', dark: PALETTES.dark.faint, light: PALETTES.light.faint }

/** The worse the weather, the closer its marks. */
const SPACING = { light: 46, moderate: 36, severe: 28 }

export function lookOf(rules: Rulebook, kind: string): HazardLook {
  const look = rules.hazards.get(kind)?.look
  return { ...(look ?? PLAIN), name: look?.name ?? spaced(kind) }
}

export function weatherOf(rules: Rulebook, { atmosphere }: State): Weather[] {
  const groups = new Map<string, Weather>()
  for (const hazard of atmosphere?.hazards ?? []) {
    const { kind, severity } = hazard
    const look = lookOf(rules, kind)
    const name = [severity, look.name].filter(Boolean).join(' ')
    const group = groups.get(name)
    if (group) group.hazards.push(hazard)
    else groups.set(name, { look, severity, name, hazards: [hazard] })
  }
  return [...groups.values()].slice(0, MOST_DRAWN)
}

export const regionsOf = (hazards: readonly Hazard[]) => hazards.flatMap(({ region }) => region ?? [])
export const isEverywhere = (hazards: readonly Hazard[]): boolean => hazards.some(({ region }) => !region)
export const reaches = ({ layers }: Hazard, layer: Layer): boolean =>
  layers?.some((each) => each === layer) ?? true

export const hazardGlyph = ({ glyph }: HazardLook, color: string, transform?: string, weight = 1.2): Shape =>
  shape('path', {
    d: glyph,
    transform,
    fill: 'none',
    stroke: color,
    'stroke-width': weight,
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
  })

export function drawWeather({ camera, palette }: Canvas, weather: Weather, index: number): Shape {
  const { look, name, severity = 'moderate', hazards } = weather
  const color = look[palette.theme]
  const d = outlineOf(camera, cellsOf(camera, regionsOf(hazards)))
  const marked = (tag: string, spacing: number, attributes: Shape['attributes']): Shape[] => {
    const id = idFor(palette, `${color.slice(1)}-${spacing}-${index}`)
    const tile = { x: index * 37, y: index * 61, width: spacing, height: spacing }
    const marks = [0.25, 0.75].map((share) =>
      hazardGlyph(look, color, `translate(${Math.round(spacing * share)} ${Math.round(spacing * share)})`),
    )
    return [
      shape('pattern', { id, ...tile, patternUnits: 'userSpaceOnUse' }, marks),
      shape(tag, { ...attributes, fill: `url(#${id})` }),
    ]
  }
  const { width, height } = camera
  const wash = {
    d,
    fill: color,
    'fill-opacity': 0.09,
    stroke: color,
    'stroke-opacity': 0.6,
    'stroke-width': 1.3,
  }
  return shape(
    'g',
    { class: 'hazard', 'fill-rule': 'evenodd' },
    isEverywhere(hazards) && marked('rect', 5 * SPACING[severity], { width, height, opacity: 0.24 }),
    d !== '' &&
      shape(
        'g',
        {},
        shape('title', {}, name),
        shape('path', wash),
        marked('path', SPACING[severity], { d, opacity: 0.42 }),
      ),
  )
}

const layersReached = (hazards: readonly Hazard[]): Layer[] =>
  AIR_LAYERS.filter((layer) => hazards.some((hazard) => reaches(hazard, layer)))

const inWords = (layers: readonly Layer[]): string =>
  layers.length === AIR_LAYERS.length
    ? 'all layers'
    : `${listed(layers)} ${layers.length > 1 ? 'layers' : 'layer'}`

/** The map has no depth, so only words can tell layers: one line for the whole map, and one for each depth of region. */
export function weatherLegend({ theme }: Palette, { name, look, hazards }: Weather): LegendItem[] {
  const glyph = hazardGlyph(look, look[theme])
  const outline = { x: -10, y: -8, width: 20, height: 16, rx: 3, 'fill-opacity': 0.14, 'stroke-opacity': 0.7 }
  const outlined = shape(
    'g',
    {},
    shape('rect', { ...outline, fill: look[theme], stroke: look[theme] }),
    glyph,
  )
  const wide = layersReached(hazards.filter(({ region }) => !region))
  const everywhere = wide.length === AIR_LAYERS.length ? 'everywhere' : `throughout ${inWords(wide)}`
  const depths = new Set(hazards.filter(({ region }) => region).map((each) => inWords(layersReached([each]))))
  const item = (reach: string, swatch: Shape) => ({ text: `${shortened(name, 32)}, ${reach}`, swatch })
  return [
    ...(wide.length ? [item(everywhere, glyph)] : []),
    ...[...depths].map((depth) => item(`outlined, in ${depth}`, outlined)),
  ]
}
