import type { Rulebook } from '@aerobrake/core'
import type { Shape } from '../svg/shape.ts'
import type { Camera } from './camera.ts'
import type { Palette } from './palette.ts'

/** What every part of the map is drawn with. */
export interface Canvas {
  readonly camera: Camera
  readonly palette: Palette
  readonly rules: Rulebook
  /** Starts each id in the picture, so that several maps can share a document. */
  readonly prefix: string
}

/** One line of the legend. Its swatch is drawn about 0,0 and fits 22 by 14 pixels. */
export interface LegendItem {
  readonly text: string
  readonly swatch?: Shape
}

/** The radius of a ship's marker, which stays legible however far out the view is. */
export const markerSize = ({ hexSize }: Camera): number => Math.max(10, hexSize * 0.72)
