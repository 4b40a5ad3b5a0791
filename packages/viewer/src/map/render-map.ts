import { AerobrakeError, isRecord, quote, requireState, type State } from '@aerobrake/events'
import { markup } from '../svg/shape.ts'
import { drawMap, type MapOptions } from './draw-map.ts'
import { PALETTES } from './palette.ts'

const RANGES = [
  ['width', 200, 4000],
  ['height', 200, 4000],
  ['zoom', 0.01, 1_000_000],
] as const

function check(options: MapOptions): void {
  const refuse = (key: keyof MapOptions, expected: string) => {
    throw new AerobrakeError('bad-argument', [
      { path: [key], message: `must be ${expected}, not ${quote(options[key])}` },
    ])
  }
  for (const [key, least, most] of RANGES) {
    const { [key]: value = least } = options
    if (!Number.isFinite(value) || value < least || value > most)
      refuse(key, `a number from ${least} to ${most}`)
  }
  const { theme = 'dark', center, include = [], events = [] } = options
  if (!Object.hasOwn(PALETTES, theme)) refuse('theme', 'dark or light')
  const isHex = (hex: MapOptions['center']) => Number.isSafeInteger(hex?.q) && Number.isSafeInteger(hex?.r)
  if (center !== undefined && !isHex(center)) refuse('center', 'a hex with whole numbers q and r')
  if (!Array.isArray(include) || !include.every(isHex))
    refuse('include', 'a list of hexes with whole numbers q and r')
  if (!Array.isArray(events) || !events.every((event) => typeof event?.type === 'string'))
    refuse('events', 'a list of events')
}

/**
 * A state's map as a standalone SVG document, with no script, style sheet or link in it. It shows all that the state
 * holds, hidden ships included, so draw a seat's state for players. Throws an {@link AerobrakeError} on a bad option.
 */
export function renderMap(state: State, options: MapOptions = {}): string {
  requireState(state)
  if (!isRecord(options))
    throw new AerobrakeError('bad-argument', `the options must be an object, not ${quote(options)}`)
  check(options)
  return markup(drawMap(state, options).picture)
}
