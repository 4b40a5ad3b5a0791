import { BOOK, COMPASS, factsOf, hexName, shipStatus } from '@aerobrake/core'
import {
  ARCS,
  type Contact,
  crewLabel,
  crewName,
  type Shields,
  type Ship,
  type State,
  sideName,
} from '@aerobrake/events'
import { abilityLines, defenseLines, phrases, shieldsName, spoken, whereabouts } from '@aerobrake/table'
import { colour } from '../terminal/colour.ts'
import { safeText } from '../terminal/safe-text.ts'
import { piecesOf } from './pieces.ts'

const BAR = 10

interface Defenses {
  readonly hull: number
  readonly maxHull: number
  readonly shields: Shields
  readonly ac: number
  readonly tl: number
  readonly deflectors?: Ship['stats']['deflectors']
}

function defensesLine({ hull, maxHull, shields, ac, tl, deflectors }: Defenses): string {
  const filled = Math.min(BAR, Math.max(0, Math.ceil((BAR * hull) / Math.max(1, maxHull))))
  const paint = filled > BAR / 2 ? colour.green : filled > BAR / 4 ? colour.yellow : colour.red
  const bar = paint('█'.repeat(filled)) + colour.dim('░'.repeat(BAR - filled))
  const quadrants = ARCS.map((arc) => `${arc.charAt(0).toUpperCase()}${shields[arc]}`).join(' ')
  return `hull ${bar} ${hull}/${maxHull}  ${shieldsName({ deflectors })} ${quadrants}  AC ${ac} TL ${tl}`
}

function shipLines(state: State, ship: Ship): string[] {
  const status = shipStatus(state, ship.id)
  const arrays = Object.entries(status.weapons).map(([arc, condition]) => [`${arc} weapons`, condition])
  const troubles = phrases([
    ...[...Object.entries(status.systems), ...arrays].map(
      ([system = '', condition]) => condition !== 'nominal' && `${spoken(system)} ${condition}`,
    ),
    status.flatFooted && 'flat-footed',
    ship.effects.some(({ kind }) => kind === 'hidden') && 'hidden',
    ...ship.crew.map(({ down, id }) => down && `${crewLabel(state, ship.id, id)} down`),
  ])
  const defenses = defensesLine({
    ...ship,
    ...status,
    maxHull: ship.stats.hull,
    deflectors: ship.stats.deflectors,
  })
  const resolve = phrases([
    ...ship.crew.map(
      ({ id, resolve }) => resolve !== undefined && `${crewName(state, ship.id, id)} ${resolve}`,
    ),
    ship.crew.some(({ resolve }) => resolve === undefined) && `the ship ${ship.resolve}`,
  ])
  return [
    `${defenses}  speed ${status.speed}`,
    resolve && safeText(`Resolve: ${resolve}`),
    troubles && colour.yellow(safeText(troubles)),
    safeText(phrases(factsOf(BOOK, ship, state), '; ')),
    ...abilityLines(ship.stats.weapons, ship.stats.abilities).map((line) => colour.dim(safeText(line))),
  ]
}

const contactLines = (contact: Contact): string[] => [
  contact.defenses ? defensesLine(contact.defenses) : colour.dim('defences not scanned'),
  phrases(defenseLines(contact), '; '),
]

/** Each ship's place and health, as far as the state knows them. */
export const shipCards = (state: State): string[] =>
  piecesOf(state).flatMap(({ id, name, side, status, place, token }) => {
    const ship = state.ships[id]
    const contact = state.contacts[id]
    const where = phrases([
      place
        ? `at ${hexName(place.position)} facing ${COMPASS[place.facing]}`
        : ship
          ? safeText(whereabouts(state, ship))
          : contact?.absent
            ? whereabouts(state, { unplaced: contact.absent })
            : 'not in sight',
      place && (place.layer === 'space' || place.layer === 'ground' ? place.layer : `${place.layer} layer`),
      status !== 'active' && colour.red(status),
    ])
    const details = ship ? shipLines(state, ship) : contact ? contactLines(contact) : []
    return [
      `${token} ${colour.bold(safeText(name))} (${sideName(side)}) ${where}`,
      ...details.filter(Boolean).map((line) => `   ${line}`),
    ]
  })
