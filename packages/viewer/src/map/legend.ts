import { counted } from '@aerobrake/events'
import { type Shape, shape } from '../svg/shape.ts'
import { textWidth } from '../svg/text-width.ts'
import type { Canvas, LegendItem } from './canvas.ts'

const MARGIN = 10
const ROW = 19
const SWATCH = 26
const FONT_SIZE = 11.5
/** Room for the count of what is left out. */
const OVERFLOW = 50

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
    const length = SWATCH + textWidth(item.text, FONT_SIZE) + MARGIN
    if (x + length > width && x > MARGIN && row < lastRow) [x, row] = [MARGIN, row + 1]
    if (row === lastRow && x + length + (index < all.length - 1 ? OVERFLOW : 0) > width) {
      items.push({ text: `+${all.length - index} more`, x, row })
      break
    }
    items.push({ ...item, x, row })
    x += length
  }
  return { height: items.length ? (row + 1) * ROW + MARGIN : 0, items }
}

export function drawLegend({ camera, palette }: Canvas, { height, items }: Legend): Shape {
  return shape(
    'g',
    { class: 'legend', transform: `translate(0 ${camera.height - height})`, 'font-size': FONT_SIZE },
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

/** The round and phase, and the scale when a cell is more than one hex. */
export function drawCaption({ camera, palette }: Canvas, caption: string): Shape {
  const style = {
    x: 14,
    stroke: palette.skyEdge,
    'stroke-width': 4,
    'stroke-linejoin': 'round',
    'paint-order': 'stroke',
  }
  return shape(
    'g',
    { class: 'caption' },
    shape('text', { ...style, y: 25, fill: palette.ink, 'font-size': 13, 'font-weight': 600 }, caption),
    camera.stride > 1 &&
      shape(
        'text',
        { ...style, y: 42, fill: palette.faint, 'font-size': FONT_SIZE },
        `1 cell = ${counted(camera.stride, 'hex', 'hexes')}`,
      ),
  )
}
