import { BOOK, COMPASS, hazardAt, hexName, inRegion, placedOn, shipsOf } from '@aerobrake/core'
import { type Hazard, type Hex, remembered, type State } from '@aerobrake/events'
import { phrases, spoken } from '@aerobrake/table'
import { colour } from '../terminal/colour.ts'
import { piecesOf } from './pieces.ts'

/** Characters from one column of hexes to the next. Hexes are flat-topped, so a column has one on every other line. */
const COLUMN = 4
const SAMPLES = 4
const MARGIN = { columns: 3, lines: 2 }

const TERRAINS = BOOK.all.flatMap(({ terrain }) => terrain ?? [])

interface MapSize {
  readonly columns: number
  readonly lines: number
}

type Mark = readonly [glyph: string, meaning: string]

const lineOf = ({ q, r }: Hex): number => 2 * r + q
const shrunk = ({ q, r }: Hex, scale: number): Hex => ({ q: Math.round(q / scale), r: Math.round(r / scale) })

/** Some of the hexes that a cell stands for: enough that a ring one hex wide does not slip between them. */
function samplesOf({ q, r }: Hex, scale: number): Hex[] {
  const count = Math.min(scale, SAMPLES)
  const steps = Array.from({ length: count }, (_, step) => Math.floor((step * scale) / count) - (scale >> 1))
  return steps.flatMap((across) => steps.map((down) => ({ q: q * scale + across, r: r * scale + down })))
}

const kindsInSpace = new WeakMap<State, string[]>()
const isRock = (kind: string): number => Number(BOOK.hazards.get(kind)?.solid ?? false)

/** A hazard that moves has its way in the key. */
function markOf({ kind, heading, speed }: Hazard): Mark {
  const { character = '?', name = spoken(kind) } = BOOK.hazards.get(kind)?.look ?? {}
  return [colour.yellow(character), heading ? `${name} moving ${speed} ${COMPASS[heading]}` : name]
}

function hazardIn(state: State, hexes: readonly Hex[]): Hazard | undefined {
  const kinds = remembered(kindsInSpace, state, () =>
    [...new Set(state.hazards?.map(({ kind }) => kind))].sort((a, b) => isRock(b) - isRock(a)),
  )
  const inSpace = kinds.flatMap((kind) =>
    hexes.flatMap((position) => hazardAt(state, kind, { position, layer: 'space' }) ?? []),
  )
  return (
    inSpace.find(({ region }) => region) ??
    state.atmosphere?.hazards.findLast(({ region }) => region && hexes.some((hex) => inRegion(region, hex)))
  )
}

function terrainIn(state: State, hexes: readonly Hex[]): Mark | undefined {
  const { planet } = state
  const hazard = hazardIn(state, hexes)
  if (hazard) return markOf(hazard)
  const terrain = planet && TERRAINS.findLast(({ covers }) => hexes.some((hex) => covers(planet, hex)))
  return terrain && [colour.blue(terrain.character), terrain.name]
}

/** What lies on the terrain. The later of two marks in one hex is the one drawn. */
function marksOf(state: State): [Hex, Mark][] {
  const ships = shipsOf(state)
  const projectiles = [
    ...ships.flatMap(({ effects }) => effects.filter((effect) => effect.kind === 'projectile')),
    ...Object.values(state.contacts).flatMap((contact) => contact.projectiles),
  ]
  const at = (hexes: readonly Hex[], mark: Mark) => hexes.map((hex): [Hex, Mark] => [hex, mark])
  return [
    ...at(
      ships.flatMap(({ trail }) => trail),
      ['•', 'trail'],
    ),
    ...at(state.planet ? [state.planet.position] : [], [colour.blue('●'), 'planet']),
    ...placedOn(state).flatMap(({ rule, position }) => {
      const { character = '?', name = spoken(rule) } = BOOK.words.get(rule)?.look ?? {}
      return at([position], [colour.red(character), name])
    }),
    ...at(
      projectiles.map(({ position }) => position),
      [colour.red('!'), 'projectile'],
    ),
  ]
}

/** The closest view that holds every hex. */
function frame(hexes: readonly Hex[], size: MapSize) {
  for (let scale = 1; ; scale = Math.ceil(scale * 1.25)) {
    const cells = hexes.map((hex) => shrunk(hex, scale))
    const left = Math.min(...cells.map(({ q }) => q)) - MARGIN.columns
    const right = Math.max(...cells.map(({ q }) => q)) + MARGIN.columns
    const top = Math.min(...cells.map(lineOf)) - MARGIN.lines
    const bottom = Math.max(...cells.map(lineOf)) + MARGIN.lines
    const spare = Math.floor(Math.max(size.columns, 40) / COLUMN) - 1 - (right - left + 1)
    const wider = Math.min(3, spare >> 1)
    if (spare >= 0 && bottom - top < Math.max(size.lines, 11))
      return { scale, left: left - wider, right: right + wider, top, bottom }
  }
}

/** The ships among their surroundings, with north at the top, and a key. */
export function hexMap(state: State, size: MapSize): string[] {
  const placed = piecesOf(state).flatMap(({ place, token }) => (place ? { hex: place.position, token } : []))
  if (placed.length === 0) return []
  const hexes = placed.map(({ hex }) => hex)
  const { scale, left, right, top, bottom } = frame(hexes, size)
  const cellOf = (hex: Hex) => hexName(shrunk(hex, scale))
  const marks = new Map(marksOf(state).map(([hex, mark]) => [cellOf(hex), mark]))
  const key = new Map<string, string>()

  const draw = (q: number, line: number): string => {
    const r = (line - q) / 2
    if (!Number.isInteger(r)) return ' '.repeat(COLUMN)
    const cell = hexName({ q, r })
    const [first, second, third] = placed.filter(({ hex }) => cellOf(hex) === cell).map(({ token }) => token)
    if (first) return third ? ` ${first}+` : second ? first + second : ` ${first} `
    const mark = marks.get(cell) ?? terrainIn(state, samplesOf({ q, r }, scale))
    if (mark) key.set(mark[1], mark[0])
    return ` ${mark?.[0] ?? colour.dim('·')}  `
  }
  const lines = Array.from({ length: bottom - top + 1 }, (_, line) =>
    Array.from({ length: right - left + 1 }, (_, column) => draw(left + column, top + line))
      .join('')
      .trimEnd(),
  )
  const legend = [...key].map(([meaning, glyph]) => `${glyph} ${meaning}`)
  const caption = phrases([scale > 1 && `each mark is ${scale} hexes across`, ...legend], '   ')
  return caption ? [...lines, ` ${caption}`] : lines
}
