import { type Destination, follow, heading, ownSide, RANGE_INCREMENT, type Rulebook } from '@aerobrake/core'
import {
  type Arc,
  counted,
  type Hex,
  hasNoRange,
  type Ship,
  type State,
  type Weapon,
} from '@aerobrake/events'
import { chancesOfHarm, hullAtRisk } from '@aerobrake/table'
import { type Camera, HEAD, inView, pixelOf, ROOT_3 } from '../../map/camera.ts'
import { type Canvas, circleAt, halo } from '../../map/canvas.ts'
import { silhouette } from '../../map/silhouette.ts'
import { bearing, clamp, gap, type Point, pathThrough, placedAt, toward } from '../../svg/point.ts'
import { type Shape, shape } from '../../svg/shape.ts'
import { type Exchange, MOST_EXCHANGES, type Pose } from './guns.ts'

/** Below this radius in pixels, a hex has no room for a number. */
const LEAST_NUMBERED = 11
const LEAST_SIGNED = 17
const MANY_ENDS = 100
/** Damage of this share of the hull that is left is drawn as heavy. */
const HEAVY = 1 / 3

const hexagon = (at: Point, radius: number): string =>
  `${pathThrough([30, 90, 150, 210, 270, 330].map((degrees) => toward(at, degrees, radius)))}Z`

const isShown = ({ width, height, hexSize }: Camera, { x, y }: Point): boolean =>
  x > -hexSize && y > -hexSize && x < width + hexSize && y < height + hexSize

/** Where a move may end, given the safest way to each hex. One that costs something is dashed, and shows its damage. */
export function drawReach({ camera }: Canvas, state: State, ship: Ship, ends: readonly Destination[]): Shape {
  const outlines = { safe: '', costly: '', heavy: '', grave: '' }
  const numbers: Shape[] = []
  // Hundreds of dashed outlines are slow to paint, so from afar a costly hex is drawn smaller instead.
  const isFar = camera.hexSize < LEAST_SIGNED && ends.length > MANY_ENDS
  // Where hexes are too small for a number each, those in line with the ship have one.
  const isNumbered = ({ q, r }: Hex) =>
    (!isFar && camera.hexSize >= LEAST_NUMBERED) ||
    (camera.hexSize >= LEAST_NUMBERED / 2 && q === ship.position.q && (r - ship.position.r) % 2 === 0)
  const hasTarget = ends.some(({ flyby }) => flyby)
  for (const move of ends) {
    const at = pixelOf(camera, move.position)
    if (!isShown(camera, at)) continue
    const harm = move.friction + move.damagingAir
    const isCostly = harm > 0 || chancesOfHarm(move) > 0
    const risk = hullAtRisk(state, ship, move)
    const kind =
      risk >= ship.hull ? 'grave' : risk >= ship.hull * HEAVY ? 'heavy' : isCostly ? 'costly' : 'safe'
    // With a target to fly through, the moves that miss it shrink out of the way.
    const share = hasTarget && !move.flyby ? 0.35 : isFar && isCostly ? 0.62 : 0.9
    outlines[kind] += hexagon(at, camera.hexSize * share)
    if (isCostly && at.y > HEAD && isNumbered(move.position))
      numbers.push(
        shape(
          'text',
          { x: Math.round(at.x), y: Math.round(at.y + 4) },
          harm ? `${isFar || camera.hexSize >= LEAST_SIGNED ? '−' : ''}${harm}` : '!',
        ),
      )
  }
  return shape(
    'g',
    { class: isFar ? 'reach afar' : 'reach' },
    Object.entries(outlines).map(([kind, d]) => shape('path', { class: kind, d })),
    numbers,
  )
}

/** The hexes of a move. A stunt may set a course other than the ship's facing, which is found from where the path ends. */
function hexesAlong(ship: Ship, { path, position }: Destination): Hex[] {
  for (let course = 0; course < 6; course++) {
    const hexes = [ship, ...follow(ship, path, { course })].map((step) => step.position)
    const end = hexes.at(-1)
    if (end?.q === position.q && end.r === position.r) return hexes
  }
  return [ship.position, position]
}

/** An arrow in its own lane, so that an exchange of fire shows as two. */
function drawFire(kind: string, from: Point, to: Point, clear: number): Shape | false {
  const length = gap(from, to) - clear
  return (
    length > clear &&
    shape('path', {
      class: kind,
      d: `M4 ${-clear}V${-Math.round(length)}m-4 8 4-8 4 8`,
      transform: placedAt(from, bearing(from, to)),
    })
  )
}

/** A move's path, the ship at its end, and the fire that it could trade there. */
export function drawMove(
  { camera, palette }: Canvas,
  ship: Ship,
  side: number,
  move: Destination,
  exchanges: readonly Exchange[],
): Shape {
  const at = pixelOf(camera, move.position)
  const radius = clamp(camera.hexSize * 0.8, 12, 40)
  return shape(
    'g',
    { class: 'planned' },
    shape('path', { class: 'end', d: hexagon(at, Math.max(radius, camera.hexSize)) }),
    shape('path', {
      class: 'path',
      d: pathThrough(hexesAlong(ship, move).map((hex) => pixelOf(camera, hex))),
    }),
    exchanges
      .slice(0, MOST_EXCHANGES)
      .flatMap(({ position, ours, theirs }) => [
        ours.length > 0 && drawFire('ours', at, pixelOf(camera, position), radius + 4),
        Boolean(theirs?.length) && drawFire('theirs', pixelOf(camera, position), at, radius + 4),
      ]),
    silhouette(
      palette,
      { side, status: 'active', hidden: false },
      placedAt(at, 60 * heading(move.facing), radius / 13),
    ),
  )
}

/** Each arc's corners, in degrees from the bow. Those between two facings lie on an edge of the range's hexagon. */
const CORNERS: Readonly<Record<Arc | 'turret', readonly number[]>> = {
  forward: [-30, 0, 30],
  starboard: [30, 60, 120, 150],
  aft: [150, 180, 210],
  port: [210, 240, 300, 330],
  turret: [0, 60, 120, 180, 240, 300],
}
const INCREMENTS_SHOWN = [1, 2, 3]

/** The four lines between a ship's arcs. */
export function drawBorders(camera: Camera, { position, facing }: Pose, kind: string): Shape {
  const at = pixelOf(camera, position)
  const far = gap(at, { x: 0, y: 0 }) + camera.width + camera.height
  const lines = [30, 150, 210, 330].map((degrees) =>
    pathThrough([at, toward(at, 60 * heading(facing) + degrees, far)]),
  )
  return shape('path', { class: kind, d: lines.join('') })
}

/** The borders of a ship's arcs, and the range increments of some of its weapons. */
export function drawArcs(
  { camera, palette }: Canvas,
  rules: Rulebook,
  ship: Ship,
  pose: Pose,
  weapons: readonly Weapon[],
): Shape {
  const at = pixelOf(camera, pose.position)
  const bow = 60 * heading(pose.facing)
  const corner = (degrees: number, hexes: number) =>
    toward(at, bow + degrees, (hexes + 0.5) * camera.hexSize * (degrees % 60 ? 1.5 : ROOT_3))
  const bands = new Map<string, Shape>()
  for (const weapon of weapons) {
    const { reach, hasFixedReach } = rules.weapon(weapon)
    if (hasNoRange(weapon) && !hasFixedReach) continue
    const arc = weapon.arc === 'turret' ? weapon.arc : ownSide(rules, ship, weapon.arc)
    for (const increments of INCREMENTS_SHOWN) {
      const hexes = increments * Math.min(reach, RANGE_INCREMENT[weapon.range])
      if (hexes > reach) break
      const corners = CORNERS[arc].map((degrees) => corner(degrees, hexes))
      const label = corners.find((each) => inView(camera, each))
      if (label)
        bands.set(
          `${hexes}`,
          shape(
            'text',
            {
              x: Math.round(clamp(label.x, 32, camera.width - 32)),
              y: Math.round(label.y),
              ...halo(palette),
            },
            counted(hexes, 'hex', 'hexes'),
          ),
        )
      bands.set(
        `${arc}/${hexes}`,
        shape('path', {
          class: `band ${arc} ${increments > 1 ? 'far' : ''}`,
          d: `${pathThrough(arc === 'turret' ? corners : [at, ...corners])}Z`,
        }),
      )
    }
  }
  return shape('g', { class: 'arcs' }, [...bands.values()], drawBorders(camera, pose, 'borders'))
}

/** A ring on a ship or a hex that may be aimed at, with cross hairs once it is. */
export function drawTarget(
  { camera }: Canvas,
  position: Hex,
  isChosen: boolean,
  radius = clamp(camera.hexSize * 0.84, 13, 40) + 5,
): Shape {
  const at = pixelOf(camera, position)
  const hairs = [0, 90, 180, 270].map((degrees) =>
    pathThrough([radius - 5, radius + 7].map((length) => toward(at, degrees, length))),
  )
  return shape(
    'g',
    { class: isChosen ? 'target chosen' : 'target' },
    circleAt(at, radius, {}),
    isChosen && shape('path', { d: hairs.join('') }),
  )
}
