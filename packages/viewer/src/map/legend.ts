import { type Shape, shape } from '../svg/shape.ts'
import { fitted, textWidth } from '../svg/text-width.ts'
import type { Board } from './board.ts'
import { type Canvas, type LegendItem, SMALL_TEXT } from './canvas.ts'
import { weatherLegend } from './hazards.ts'
import type { Palette } from './palette.ts'
import { pieceLegend } from './placed.ts'
import { planetLegend } from './planet.ts'
import { beamLegend, projectileLegend } from './shots.ts'
import { strikeLegend } from './strikes.ts'

const MARGIN = 10
const ROW = 19
const SWATCH = 26
/** Room for the count of what is left out. */
const OVERFLOW = 60

/** The hazards and the planet, which stay from round to round. */
export const worldLegend = (palette: Palette, { weather, pieces, state }: Board): LegendItem[] => [
  ...pieceLegend(palette, pieces),
  ...weather.flatMap((each) => weatherLegend(palette, each)),
  ...(state.planet ? planetLegend(palette, state.planet) : []),
]

/** The kinds of fire on the board. */
export const fireLegend = (palette: Palette, { beams, projectiles, strikes }: Board): LegendItem[] => [
  ...[...new Set(beams.map(({ kind }) => kind))].sort().map((kind) => beamLegend(palette, kind)),
  ...(projectiles.length > 0 ? [projectileLegend(palette)] : []),
  ...strikeLegend(palette, strikes),
]

/** The legend's items in rows along the foot of a picture. */
interface Legend {
  readonly height: number
  readonly items: readonly (LegendItem & { readonly x: number; readonly row: number })[]
}

/** It takes at most a quarter of the picture, and counts what does not fit. */
export function layOutLegend(all: readonly LegendItem[], width: number, height: number): Legend {
  const lastRow = Math.max(0, Math.floor((height / 4 - MARGIN) / ROW) - 1)
  const items: Legend['items'][number][] = []
  let [x, row] = [MARGIN, 0]
  for (const [index, item] of all.entries()) {
    const text = fitted(item.text, SMALL_TEXT, width - SWATCH - 2 * MARGIN)
    const length = SWATCH + textWidth(text, SMALL_TEXT) + MARGIN
    if (x + length > width && x > MARGIN && row < lastRow) [x, row] = [MARGIN, row + 1]
    if (row === lastRow && x + length + (index < all.length - 1 ? OVERFLOW : 0) > width) {
      items.push({ text: `+${all.length - index} more`, x, row })
      break
    }
    items.push({ ...item, text, x, row })
    x += length
  }
  return { height: items.length ? (row + 1) * ROW + MARGIN : 0, items }
}

export function drawLegend({ camera, palette }: Canvas, { height, items }: Legend): Shape {
  return shape(
    'g',
    { class: 'legend', transform: `translate(0 ${camera.height - height})`, 'font-size': SMALL_TEXT },
    shape('rect', { width: camera.width, height, fill: palette.skyEdge, opacity: 0.88 }),
    items.map(({ text, swatch, x, row }) =>
      shape(
        'g',
        {
          transform: `translate(${Math.round(x + (swatch ? SWATCH / 2 - 2 : 0))} ${MARGIN / 2 + (row + 0.5) * ROW})`,
        },
        swatch,
        shape('text', { x: swatch ? SWATCH / 2 + 2 : 0, y: 4, fill: palette.faint }, text),
      ),
    ),
  )
}
