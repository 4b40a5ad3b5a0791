import { type Shape, shape } from '../svg/shape.ts'
import { type Palette, sideColor } from './palette.ts'
import type { Token } from './tokens.ts'

/** One for each side, so that sides differ without colour. Each comes to one point, at the top, and is blunt astern. */
const SILHOUETTES = [
  'M0-12 6.6 6 5 8.5 0 5.5-5 8.5-6.6 6Z',
  'M0-12 4-1V1.5H7V8.5H2.6V6.5H-2.6V8.5H-7V1.5H-4V-1Z',
  'M0-12 5.4 2.6A5.6 5.6 0 1 1-5.4 2.6ZM-2 4a2 2 0 1 0 4 0a2 2 0 1 0-4 0Z',
  'M0-12 5.5 3H2.2V9.5H-2.2V3H-5.5Z',
  'M0-12 4.4 0V9.5H1.4V2H-1.4V9.5H-4.4V0Z',
  'M0-12 3-3.8V4.5H7V8.5H-7V4.5H-3V-3.8Z',
]
/** The tip that they all share. */
const NOSE = 'M0-12 2.4-5.4H-2.4Z'
const CROSS = 'M-6-5 6 7M6-5-6 7'

/**
 * A ship of radius 12. It is solid while it can fight, hollow when disabled, dashed while hidden and crossed out
 * when destroyed.
 */
export function silhouette(
  palette: Palette,
  { side, status, hidden }: Pick<Token, 'side' | 'status' | 'hidden'>,
  transform?: string,
): Shape {
  const color = sideColor(palette, side)
  const solid = status === 'active' && !hidden
  const destroyed = status === 'destroyed'
  const d = SILHOUETTES[side % SILHOUETTES.length]
  return shape(
    'g',
    { transform, 'fill-rule': 'evenodd', 'stroke-linejoin': 'round', 'stroke-linecap': 'round' },
    shape('path', { d, fill: palette.sky, stroke: palette.sky, 'stroke-width': 3 }),
    shape('path', {
      d,
      fill: color,
      'fill-opacity': solid ? undefined : 0.15,
      stroke: color,
      'stroke-width': solid ? 0.6 : 1.2,
      'stroke-dasharray': hidden ? '1.6 2.4' : undefined,
      opacity: destroyed ? 0.6 : undefined,
    }),
    destroyed
      ? shape('path', { d: CROSS, stroke: palette.faint, 'stroke-width': 1.6 })
      : shape('path', { d: NOSE, fill: palette.ink, stroke: palette.ink, 'stroke-width': 0.8 }),
  )
}
