import { ahead, heading } from '@aerobrake/core'
import { type Facing, type Hazard, type Hex, hexesIn } from '@aerobrake/events'
import { type Point, pathThrough, toward } from '../svg/point.ts'
import { type Shape, shape } from '../svg/shape.ts'
import { type Camera, pixelOf } from './camera.ts'
import type { Canvas } from './canvas.ts'
import { type Cells, cellsOf } from './cells.ts'

const CORNERS = 8
/** More arrows than this hide what they belong to. */
const MOST_ARROWS = 120
const PULL_SPACING = 110

const degreesOf = (facing: Facing): number => 60 * heading(facing)

export const middleOfCell = (camera: Camera, { q, r }: Hex): Point =>
  pixelOf(camera, { q: q * camera.stride, r: r * camera.stride })

/** A number from 0 to 1 that is always the same for one corner of one hex. */
const unevenness = ({ q, r }: Hex, corner: number): number =>
  Math.abs(Math.sin(12.9898 * q + 78.233 * r + 37.719 * corner) * 43758.5453) % 1

/** An uneven boulder in each cell, lit from the upper left. */
export function drawRocks({ camera, palette }: Canvas, cells: Cells, color: string): Shape[] {
  const size = camera.hexSize * camera.stride
  const rocks = [...cells.values()].map((cell) => {
    const middle = middleOfCell(camera, cell)
    const corners = Array.from({ length: CORNERS }, (_, corner) =>
      toward(
        middle,
        (360 * (corner + 0.6 * unevenness(cell, -1 - corner))) / CORNERS,
        size * (0.48 + 0.3 * unevenness(cell, corner)),
      ),
    )
    return { outline: corners, shadow: [toward(middle, 135, size * 0.12), ...corners.slice(1, 5)] }
  })
  const d = (part: 'outline' | 'shadow') => rocks.map((rock) => `${pathThrough(rock[part])}Z`).join('')
  return [
    shape('path', {
      class: 'rocks',
      d: d('outline'),
      fill: color,
      'fill-opacity': 0.8,
      stroke: color,
      'stroke-linejoin': 'round',
    }),
    shape('path', {
      d: d('shadow'),
      fill: palette.theme === 'dark' ? palette.sky : palette.ink,
      'fill-opacity': 0.3,
    }),
  ]
}

const arrowHead = (tip: Point, degrees: number, size: number): string =>
  pathThrough([toward(tip, degrees + 145, size), tip, toward(tip, degrees - 145, size)])

const line = (name: string, d: string, stroke: string, more: Shape['attributes'] = {}): Shape | false =>
  d !== '' &&
  shape('path', {
    class: name,
    d,
    fill: 'none',
    stroke,
    'stroke-width': 1.4,
    'stroke-linecap': 'round',
    ...more,
  })

/** From each leading hex of what moves, an arrow to where it will be after this round's move. */
export function drawCourses({ camera }: Canvas, hazards: readonly Hazard[], color: string): Shape | false {
  const arrows = hazards.flatMap(({ region, heading: way, speed }) => {
    if (!region || !way) return []
    const cells = cellsOf(camera, [region])
    const leading = [...cells.values()].filter((cell) => {
      const { q, r } = ahead(cell, way)
      return !cells.has(`${q},${r}`)
    })
    return leading.map((cell) => {
      const [from, degrees] = [middleOfCell(camera, cell), degreesOf(way)]
      const tip = toward(from, degrees, Math.max(14, Math.sqrt(3) * camera.hexSize * (speed ?? 1)))
      return pathThrough([toward(from, degrees, 0.85 * camera.hexSize), tip]) + arrowHead(tip, degrees, 6)
    })
  })
  return line('course', arrows.slice(0, MOST_ARROWS).join(''), color, { opacity: 0.7 })
}

/** Arrows all over the map, and the edge with what lies beyond it shaded. */
export function drawPull(
  { camera }: Canvas,
  { toward: way, edge }: Hazard,
  color: string,
): (Shape | false)[] {
  if (!way) return []
  const { width, height } = camera
  const degrees = degreesOf(way)
  let arrows = ''
  for (let x = PULL_SPACING / 2; x < width; x += PULL_SPACING)
    for (let y = PULL_SPACING / 2; y < height; y += PULL_SPACING)
      arrows += pathThrough([toward({ x, y }, degrees, -18), { x, y }]) + arrowHead({ x, y }, degrees, 7)
  const pull = line('pull', arrows, color, { opacity: 0.35 })
  if (!edge) return [pull]

  // The line is drawn from its point nearest the middle of the picture, however far off the hex `edge` is.
  const [middle, onEdge, unit] = [
    { x: width / 2, y: height / 2 },
    pixelOf(camera, edge),
    toward({ x: 0, y: 0 }, degrees, 1),
  ]
  const far = width + height
  const depth = (onEdge.x - middle.x) * unit.x + (onEdge.y - middle.y) * unit.y + 0.43 * camera.hexSize
  const nearest = toward(middle, degrees, Math.max(-far, Math.min(far, depth)))
  const ends = [toward(nearest, degrees - 90, far), toward(nearest, degrees + 90, far)]
  const beyond = [...ends, ...ends.toReversed().map((end) => toward(end, degrees, 2 * far))]
  return [
    pull,
    shape('path', { d: `${pathThrough(beyond)}Z`, fill: color, 'fill-opacity': 0.2 }),
    line('edge', pathThrough(ends), color, { 'stroke-width': 2, 'stroke-dasharray': '9 6' }),
  ]
}

/** A line between the two hexes of each hazard. */
export const drawLinks = ({ camera }: Canvas, hazards: readonly Hazard[], color: string): Shape | false =>
  line(
    'link',
    hazards
      .map(({ region = {} }) => pathThrough(hexesIn(region).map((hex) => pixelOf(camera, hex))))
      .join(''),
    color,
    {
      opacity: 0.4,
      'stroke-dasharray': '1 6',
    },
  )
