import { type Shape, shape } from '../svg/shape.ts'
import { type Palette, sideColor } from './palette.ts'
import type { Token } from './tokens.ts'

/** One for each side, so that sides differ without colour. Each points up and has a radius of 10. */
const SILHOUETTES = [
  'M0-10 7.5 8 0 4.2-7.5 8Z',
  'M0-11 7.5 0 7.5 8 3 5.5-3 5.5-7.5 8-7.5 0ZM-2.8 0a2.8 2.8 0 1 0 5.6 0a2.8 2.8 0 1 0-5.6 0Z',
  'M0-11 3.6-3.5 3.6 1.5 8.5 6 8.5 8-8.5 8-8.5 6-3.6 1.5-3.6-3.5Z',
  'M0-10 7.5 0 2.6-1 2.6 9-2.6 9-2.6-1-7.5 0Z',
  'M0-10 6.5 4.5 0 9-6.5 4.5Z',
  'M0-9 9 1 9 8 0-1-9 8-9 1Z',
]

const CROSS = 'M-8-8 8 8M8-8-8 8'

/** A ship is solid while it can fight, hollow when disabled, dashed while hidden and crossed out when destroyed. */
export function silhouette(
  palette: Palette,
  { side, status, hidden }: Pick<Token, 'side' | 'status' | 'hidden'>,
  transform?: string,
): Shape {
  const color = sideColor(palette, side)
  const solid = status === 'active' && !hidden
  const destroyed = status === 'destroyed'
  return shape(
    'g',
    { transform, 'fill-rule': 'evenodd', 'stroke-linejoin': 'round', 'stroke-linecap': 'round' },
    shape('path', {
      d: SILHOUETTES[side % SILHOUETTES.length],
      fill: solid ? color : palette.sky,
      stroke: solid ? palette.sky : color,
      'stroke-width': solid ? 0.8 : 1.2,
      'stroke-dasharray': hidden ? '2 2.4' : undefined,
      opacity: destroyed ? 0.55 : undefined,
    }),
    destroyed && shape('path', { d: CROSS, stroke: palette.ink, 'stroke-width': 1.4 }),
  )
}
