import { counted } from '@aerobrake/events'
import { type Shape, shape } from '../svg/shape.ts'
import { HEAD } from './camera.ts'
import { type Canvas, halo, SMALL_TEXT } from './canvas.ts'

/** The north mark, the moment, the scale when a cell is more than one hex, and any word of the followed ship. */
export function drawCaption({ camera, palette }: Canvas, moment: string, missing?: string): Shape {
  const { stride } = camera
  const bold = { fill: palette.ink, 'font-size': 13, 'font-weight': 600 }
  const small = { fill: palette.faint, 'font-size': SMALL_TEXT }
  const note = { x: 12, y: HEAD + 16, 'data-followed-name': '' }
  return shape(
    'g',
    { class: 'caption', ...halo(palette) },
    shape(
      'g',
      { class: 'north' },
      shape('title', {}, 'North'),
      shape('path', { d: 'M19 7 24 22 19 18.5 14 22Z', fill: palette.faint }),
      shape('text', { ...small, x: 19, y: 36, 'text-anchor': 'middle', 'font-weight': 600 }, 'N'),
    ),
    shape('text', { ...bold, x: 36, y: stride > 1 ? 20 : 27 }, moment),
    stride > 1 && shape('text', { ...small, x: 36, y: 36 }, `1 cell = ${counted(stride, 'hex', 'hexes')}`),
    missing && shape('text', { ...bold, ...note }, missing),
  )
}
