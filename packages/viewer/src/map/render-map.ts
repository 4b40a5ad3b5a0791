import { checkOptions, hex, requireState, type State } from '@aerobrake/events'
import * as z from 'zod/mini'
import { markup } from '../svg/shape.ts'
import { drawMap, type MapOptions } from './draw-map.ts'
import { PALETTES } from './palette.ts'

const pixels = z.optional(z.number().check(z.gte(200), z.lte(4000)))
const place = z.looseObject(hex.shape)

const mapOptions = z.looseObject({
  width: pixels,
  height: pixels,
  zoom: z.optional(z.number().check(z.gte(0.01), z.lte(1_000_000))),
  theme: z.optional(z.enum(Object.keys(PALETTES))),
  center: z.optional(place),
  include: z.optional(z.array(place)),
  events: z.optional(z.array(z.object({ type: z.string() }))),
})

/**
 * A state's map as a standalone SVG document, with no script, style sheet or link in it. It shows all that the state
 * holds, hidden ships included, so draw a seat's state for players. Throws an {@link AerobrakeError} on a bad option.
 */
export function renderMap(state: State, options: MapOptions = {}): string {
  requireState(state)
  checkOptions(mapOptions, options)
  return markup(drawMap(state, options).picture)
}
