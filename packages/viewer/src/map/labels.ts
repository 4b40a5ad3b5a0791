import { type Box, holds, overlap, squareAbout } from '../svg/box.ts'
import { between, clamp, minus, type Point, pathThrough, plus } from '../svg/point.ts'
import { type Shape, shape, tenths } from '../svg/shape.ts'
import { boldWidth, textWidth } from '../svg/text-width.ts'
import { type Camera, HEAD } from './camera.ts'
import { type Canvas, halo, SMALL_TEXT } from './canvas.ts'

/** A name tag for something on the map. */
export interface Label {
  readonly key: string
  readonly at: Point
  /** How far from `at` the thing itself reaches. */
  readonly clearance: number
  readonly name: string
  /** A second line, given where there is room. */
  readonly detail?: string
  /** The border's colour. A label with none is bare text. */
  readonly color?: string
  /** From 0 to 1, drawn as a bar. */
  readonly gauge?: number
  /** The damage just taken, drawn after the name. */
  readonly lost?: string
  /** It is never left out. */
  readonly followed?: boolean
}

/** A label's box, measured from the thing that it names so that the two move together. */
export interface Placement extends Box {
  readonly detailed: boolean
  /** It stands off, and needs a line to its thing. */
  readonly far: boolean
}

const PADDING = 6
const NAME_TEXT = 13
/** In a picture of fewer pixels than this for each label, only the followed one has its second line. */
const ROOMY = 36_000
/** The gaps to try between a thing and its label. */
const ADJOINING = 3
const GAPS = [ADJOINING, 24, 50]
/** Needing a line counts as much against a place as covering this many busy points. */
const LINE_COST = 5

/** The ways from a thing that its label may lie, best first. */
const DIRECTIONS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
] as const

function placesFor(label: Label, detailed: boolean, gap: number): Placement[] {
  const { at, clearance, name, detail = '', gauge, lost, color } = label
  const first = color ? boldWidth(lost ? `${name}  ${lost}` : name, NAME_TEXT) : textWidth(name, SMALL_TEXT)
  const width = Math.max(first, detailed ? textWidth(detail, SMALL_TEXT) : 0) + (color ? 2 * PADDING : 0)
  const height = (color ? 22 : 16) + (detailed ? 14 : 0) + (gauge === undefined ? 0 : 4)
  return DIRECTIONS.map(([across, down]) => ({
    x: at.x + across * (clearance + gap + width / 2) - width / 2,
    y: at.y + down * (clearance + gap + height / 2) - height / 2,
    width,
    height,
    detailed,
    far: gap > ADJOINING || across * down !== 0,
  }))
}

/**
 * Puts each label, in order, where it covers no other and no obstacle, and the fewest of the `busy` points.
 * One with no room loses its second line, then stands further off, and at last is left out.
 */
export function placeLabels(
  { width, height, foot }: Camera,
  labels: readonly Label[],
  obstacles: readonly Box[],
  busy: readonly Point[],
): Map<string, Placement> {
  const taken = [...obstacles, ...labels.map(({ at, clearance }) => squareAbout(at, clearance))]
  const inside = (box: Placement): Placement => ({
    ...box,
    x: clamp(box.x, 2, width - box.width - 2),
    y: clamp(box.y, HEAD, height - foot - box.height - 2),
  })
  const roomy = (width * height) / labels.length > ROOMY
  const placements = new Map<string, Placement>()
  for (const label of labels) {
    const { key, at, detail, followed, color } = label
    const around = squareAbout(at, 400)
    const near = taken.filter((other) => overlap(around, other))
    const bestOf = (detailed: boolean, gap: number) =>
      placesFor(label, detailed, gap)
        .map(inside)
        .filter((box) => !near.some((other) => overlap(box, other)))
        .map((box) => ({
          box,
          cost: busy.filter((point) => holds(box, point)).length + (box.far ? LINE_COST : 0),
        }))
        .sort((a, b) => a.cost - b.cost)[0]?.box
    let box = detail && (roomy || followed) ? bestOf(true, ADJOINING) : undefined
    for (const gap of color ? GAPS : [ADJOINING]) box ??= bestOf(false, gap)
    if (followed) box ??= placesFor(label, false, ADJOINING).map(inside)[2]
    if (!box) continue
    taken.push(box)
    placements.set(key, { ...box, ...minus(box, at) })
  }
  return placements
}

export function drawLabel({ palette, progress }: Canvas, label: Label, placement: Placement): Shape {
  const { at, clearance, name, detail, color, gauge, lost, followed } = label
  const { width, height, detailed, far } = placement
  const { x, y } = plus(at, placement)
  const transform = `translate(${Math.round(x)} ${Math.round(y)})`
  const small = { fill: palette.faint, 'font-size': SMALL_TEXT }
  if (!color) {
    const style = { ...small, ...halo(palette), x: tenths(width / 2), 'text-anchor': 'middle' }
    return shape(
      'g',
      { class: 'label', transform },
      shape('text', { ...style, y: 12 }, name),
      detailed && shape('text', { ...style, y: 26 }, detail),
    )
  }
  const thing = minus(at, { x, y })
  const corner = { x: clamp(thing.x, 0, width), y: clamp(thing.y, 0, height) }
  const rim = between(thing, corner, clearance / Math.hypot(corner.x - thing.x, corner.y - thing.y, 1))
  const bar = { x: PADDING, y: height - 6.5, height: 3, rx: 1.5, fill: color }
  const length = width - 2 * PADDING
  const bold = { y: 15.5, 'font-size': NAME_TEXT, 'font-weight': 600 }
  return shape(
    'g',
    { class: 'label', transform },
    far && shape('path', { d: pathThrough([corner, rim]), stroke: color, opacity: 0.7 }),
    shape('rect', {
      width: tenths(width),
      height,
      rx: 5,
      fill: palette.skyEdge,
      'fill-opacity': followed ? 1 : 0.86,
      stroke: followed ? palette.ink : color,
      'stroke-opacity': followed ? 1 : 0.45,
    }),
    shape(
      'text',
      { ...bold, x: PADDING, fill: palette.ink, 'data-followed-name': followed ? '' : undefined },
      name,
    ),
    lost &&
      shape(
        'text',
        { ...bold, x: tenths(width - PADDING), 'text-anchor': 'end', fill: palette.harm, opacity: progress },
        lost,
      ),
    detailed && shape('text', { ...small, x: PADDING, y: 29.5 }, detail),
    gauge !== undefined && [
      shape('rect', { ...bar, width: tenths(length), opacity: 0.25 }),
      shape('rect', { ...bar, width: tenths(length * gauge) }),
    ],
  )
}
