import type { Point } from '../svg/point.ts'
import { type Shape, shape, tenths } from '../svg/shape.ts'
import type { Camera } from './camera.ts'
import type { Palette } from './palette.ts'

/** What every part of the map is drawn with. */
export interface Canvas {
  readonly camera: Camera
  readonly palette: Palette
  /** How far the fresh events have played out, from 0 to 1. A still picture has 1. */
  readonly progress: number
  /** The id of the ship that the reader follows. */
  readonly followed?: string
  /** Ships are labelled in one line and hexes not at all, to leave room for an overlay. */
  readonly terse?: boolean
}

/** One line of the legend. Its swatch is drawn about 0,0 and fits 22 by 14 pixels. */
export interface LegendItem {
  readonly text: string
  readonly swatch?: Shape
}

/** The size of the smallest text, in pixels. */
export const SMALL_TEXT = 12

/** An id for a pattern or a gradient. It holds the theme, so that several maps can share a document. */
export const idFor = ({ theme }: Palette, name: string): string => `aerobrake-${theme}-${name}`

export const circleAt = ({ x, y }: Point, radius: number, attributes: Shape['attributes']): Shape =>
  shape('circle', { cx: tenths(x), cy: tenths(y), r: tenths(radius), ...attributes })

/** Attributes that keep text legible over whatever is under it. */
export const halo = ({ skyEdge }: Palette) => ({
  stroke: skyEdge,
  'stroke-width': 4,
  'stroke-linejoin': 'round',
  'paint-order': 'stroke',
})
