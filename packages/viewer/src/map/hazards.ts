import { COMPASS, type Rulebook } from '@aerobrake/core'
import { AIR_LAYERS, type Hazard, type Layer, listed, type State, spaced } from '@aerobrake/events'
import { placedAt } from '../svg/point.ts'
import { type Shape, shape } from '../svg/shape.ts'
import { shortened } from '../svg/words.ts'
import { type Canvas, idFor, type LegendItem } from './canvas.ts'
import { cellsOf, outlineOf } from './cells.ts'
import { drawCourses, drawLinks, drawPull, drawRocks, middleOfCell } from './hazards-in-space.ts'
import { PALETTES, type Palette } from './palette.ts'

export type HazardLook = Readonly<Record<'name' | 'glyph' | Palette['theme'], string>>

/** Every hazard of one kind and severity, drawn as one. */
export interface Weather {
  readonly look: HazardLook
  readonly severity: Hazard['severity']
  readonly name: string
  readonly hazards: Hazard[]
  /** Left out for weather. In space, it is boulders, one mass of rock, two linked hexes, or a marked area. */
  readonly form?: 'rocks' | 'wall' | 'linked' | 'area'
}

/** Enough for the built-in kinds and severities. */
const MOST_DRAWN = { air: 20, space: 25 }
/** An area in space of so few cells has a mark in each, since a pattern could miss it. */
const FEW_CELLS = 40

/** For a hazard whose rule gives none, or is not at hand. */
const PLAIN = { glyph: 'M0-5 5 0 0 5-5 0Z', dark: PALETTES.dark.faint, light: PALETTES.light.faint }

/** The worse the weather, the closer its marks. */
const SPACING = { light: 46, moderate: 36, severe: 28 }

export function lookOf(rules: Rulebook, kind: string): HazardLook {
  const look = rules.hazards.get(kind)?.look
  return { ...(look ?? PLAIN), name: look?.name ?? spaced(kind) }
}

function formOf(rules: Rulebook, kind: string): Weather['form'] {
  const { solid, covers } = rules.hazards.get(kind) ?? {}
  if (rules.named.get(kind)?.barsHex) return 'wall'
  return solid ? 'rocks' : covers?.every((hexes) => hexes === 2) ? 'linked' : 'area'
}

function grouped(rules: Rulebook, hazards: readonly Hazard[], place: keyof typeof MOST_DRAWN): Weather[] {
  const groups = new Map<string, Weather>()
  for (const hazard of hazards) {
    const { kind, severity } = hazard
    const look = lookOf(rules, kind)
    const name = [severity, look.name].filter(Boolean).join(' ')
    const group = groups.get(name)
    if (group) group.hazards.push(hazard)
    else
      groups.set(name, {
        look,
        severity,
        name,
        hazards: [hazard],
        form: place === 'space' ? formOf(rules, kind) : undefined,
      })
  }
  return [...groups.values()].slice(0, MOST_DRAWN[place])
}

/** In the order drawn: the weather, and then what is in space, with rocks on top. */
export function weatherOf(rules: Rulebook, { atmosphere, hazards = [] }: State): Weather[] {
  const placed = hazards.filter(({ kind, region }) => region ?? !rules.hazards.get(kind)?.covers)
  const inSpace = grouped(rules, placed, 'space').sort(
    (a, b) => Number(a.form !== 'area') - Number(b.form !== 'area'),
  )
  return [...grouped(rules, atmosphere?.hazards ?? [], 'air'), ...inSpace]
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

export function drawWeather(canvas: Canvas, weather: Weather, index: number): Shape {
  const { camera, palette } = canvas
  const { look, name, severity = 'moderate', hazards, form } = weather
  const color = look[palette.theme]
  const cells = cellsOf(camera, regionsOf(hazards))
  const d = outlineOf(camera, cells)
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
  function area(): Shape[] {
    if (form === 'rocks') return drawRocks(canvas, cells, color)
    if (form === 'wall') {
      const mass = {
        ...wash,
        class: 'wall',
        'fill-opacity': 0.6,
        'stroke-opacity': 1,
        'stroke-width': 2.5,
        'stroke-linejoin': 'round',
      }
      return [shape('path', mass), ...marked('path', SPACING.light, { d, opacity: 0.9 })]
    }
    if (!form || cells.size > FEW_CELLS)
      return [shape('path', wash), ...marked('path', SPACING[severity], { d, opacity: 0.42 })]
    const scale = Math.min(1.4, (camera.hexSize * camera.stride) / 11)
    const marks = [...cells.values()].map((cell) =>
      hazardGlyph(look, color, placedAt(middleOfCell(camera, cell), 0, scale)),
    )
    return [shape('path', wash), shape('g', { opacity: cells.size > 3 ? 0.55 : 1 }, marks)]
  }
  const pulling = hazards.find(({ toward }) => toward)
  return shape(
    'g',
    { class: 'hazard', 'fill-rule': 'evenodd' },
    isEverywhere(hazards) && marked('rect', 5 * SPACING[severity], { width, height, opacity: 0.24 }),
    d !== '' && shape('g', {}, shape('title', {}, name), area()),
    form === 'linked' && drawLinks(canvas, hazards, color),
    drawCourses(canvas, hazards, color),
    ...(pulling ? drawPull(canvas, pulling, color) : []),
  )
}

/** What sets one hazard in space apart from others of its kind. */
export const particularsOf = ({ nature, radiation, heading, speed, star, toward, edge }: Hazard): string[] =>
  [
    nature,
    radiation && `${radiation} radiation`,
    heading && `moving ${speed} ${COMPASS[heading]}`,
    star && `from the ${COMPASS[star]}`,
    toward && `pulling ${COMPASS[toward]}`,
    edge && 'to the dashed edge',
  ].flatMap((each) => each ?? [])

/** One line for each way in which its hazards differ. Past a few, the map's arrows must tell them apart. */
function legendInSpace({ name, hazards }: Weather, swatch: Shape): LegendItem[] {
  const lines = new Set(
    hazards.map((hazard) =>
      [
        shortened(name, 32),
        ...particularsOf(hazard),
        ...(hazard.region || hazard.toward ? [] : ['throughout space']),
      ].join(', '),
    ),
  )
  return (lines.size > 3 ? [shortened(name, 32)] : [...lines]).map((text) => ({ text, swatch }))
}

const layersReached = (hazards: readonly Hazard[]): Layer[] =>
  AIR_LAYERS.filter((layer) => hazards.some((hazard) => reaches(hazard, layer)))

const inWords = (layers: readonly Layer[]): string =>
  layers.length === AIR_LAYERS.length
    ? 'all layers'
    : `${listed(layers)} ${layers.length > 1 ? 'layers' : 'layer'}`

/** The map has no depth, so only words can tell layers: one line for the whole map, and one for each depth of region. */
export function weatherLegend({ theme }: Palette, weather: Weather): LegendItem[] {
  const { name, look, hazards, form } = weather
  const glyph = hazardGlyph(look, look[theme])
  const isRock = form === 'rocks' || form === 'wall'
  if (form)
    return legendInSpace(
      weather,
      isRock
        ? { ...glyph, attributes: { ...glyph.attributes, fill: look[theme], 'fill-opacity': 0.6 } }
        : glyph,
    )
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
