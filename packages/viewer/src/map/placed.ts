import { type Look, placedOn, type Rulebook } from '@aerobrake/core'
import { type Hex, type State, spaced } from '@aerobrake/events'
import { clamp, placedAt } from '../svg/point.ts'
import { type Shape, shape } from '../svg/shape.ts'
import { inView, pixelOf } from './camera.ts'
import type { Canvas, LegendItem } from './canvas.ts'
import { type Palette, sideColor } from './palette.ts'

/** Something that a ship has put on the map, such as a mine. */
export interface Piece extends Required<Pick<Look, 'name' | 'glyph'>> {
  readonly side: number
  readonly position: Hex
}

const PLAIN = 'M-4-4H4V4H-4Z'

export const piecesOf = (rules: Rulebook, state: State): Piece[] =>
  placedOn(state).map(({ ship, rule, position }) => {
    const { name = spaced(rule), glyph = PLAIN } = rules.words.get(rule)?.look ?? {}
    const side = state.sides.indexOf((state.ships[ship] ?? state.contacts[ship])?.side ?? '')
    return { name, glyph, side, position }
  })

const glyphOf = ({ sky }: Palette, d: string, stroke: string, transform?: string): Shape =>
  shape('path', {
    class: 'placed',
    d,
    transform,
    fill: sky,
    stroke,
    'stroke-width': 1.4,
    'stroke-linecap': 'round',
  })

export function drawPiece({ camera, palette }: Canvas, { glyph, side, position }: Piece): Shape | undefined {
  const at = pixelOf(camera, position)
  if (!inView(camera, at)) return undefined
  return glyphOf(
    palette,
    glyph,
    sideColor(palette, side),
    placedAt(at, 0, clamp(camera.hexSize / 12, 0.7, 2)),
  )
}

export const pieceLegend = (palette: Palette, pieces: readonly Piece[]): LegendItem[] =>
  Array.from(new Map(pieces.map(({ name, glyph }) => [name, glyph])), ([text, glyph]) => ({
    text,
    swatch: glyphOf(palette, glyph, palette.faint),
  }))
