import { COMPASS, hexName } from '@aerobrake/core'
import { type State, sideName } from '@aerobrake/events'
import { phrases, spoken } from '@aerobrake/table'
import { colour } from '../terminal/colour.ts'
import { safeText } from '../terminal/safe-text.ts'
import { hexMap } from './hex-map.ts'
import { shipCards } from './ship-cards.ts'

/** The lines left free below the map, for the ships and a prompt. */
const BELOW_MAP = 24

/** The weather that is everywhere, and so is not drawn. */
const weatherOf = ({ atmosphere, hazards = [] }: State): string =>
  phrases([
    atmosphere?.density && atmosphere.density !== 'none' && `${atmosphere.density} air`,
    ...(atmosphere?.hazards ?? []).map(
      ({ region, severity, kind, layers }) =>
        !region && phrases([severity, spoken(kind), layers && `(${layers.join(', ')})`], ' '),
    ),
    ...hazards.map(
      ({ region, kind, toward, edge }) =>
        !region &&
        phrases(
          [spoken(kind), toward && `pulling ${COMPASS[toward]}`, edge && `to the edge at ${hexName(edge)}`],
          ' ',
        ),
    ),
  ])

/** The encounter at a glance, sized to the terminal. */
export function board(state: State): string[] {
  const { name, round, phase, seat, entries } = state
  const moment = phase === 'ended' ? `ended in round ${round}` : `round ${round}, ${phase}`
  const about = phrases([moment, `entry ${entries}`, seat && `as seen by ${sideName(seat)}`])
  const weather = weatherOf(state)
  const size = { columns: process.stdout.columns || 80, lines: (process.stdout.rows || 45) - BELOW_MAP }
  return [
    '',
    `${colour.bold(safeText(name))}: ${safeText(about)}`,
    ...(weather ? [colour.dim(weather)] : []),
    ...hexMap(state, size),
    ...shipCards(state),
  ]
}
