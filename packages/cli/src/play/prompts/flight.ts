import { arcsToward, type Destination, distance, hexName, type LegalCommand } from '@aerobrake/core'
import { type Command, counted, type Ship, type State } from '@aerobrake/events'
import { moveCosts, phrases, safestFirst } from '@aerobrake/table'
import { piecesOf } from '../../board/pieces.ts'
import { type Choice, narrow, search } from './ask.ts'

function movesOffered(state: State, ship: Ship, moves: readonly Destination[]): Choice<string>[] {
  const enemies = piecesOf(state).flatMap(({ side, status, name, place }) =>
    place && side !== ship.side && status !== 'destroyed' ? { name, hex: place.position } : [],
  )
  return safestFirst(moves).map((move) => {
    const [nearest] = enemies
      .map((enemy) => ({ ...enemy, range: distance(move.position, enemy.hex) }))
      .sort((a, b) => a.range - b.range)
    const detail = phrases(
      [
        `to ${hexName(move.position)} ${move.facing}`,
        nearest && `${nearest.name} ${nearest.range} off ${arcsToward(move, nearest.hex).join('/')}`,
        move.flyby && 'through the target',
        ...moveCosts(state, move),
      ],
      '; ',
    )
    return { label: move.path || 'Stay', detail, value: move.path }
  })
}

/** Only one way to each hex and facing is offered, but any other may be typed, and the rules then judge it. */
function typedPath(path: string, moves: readonly Destination[]): Choice<string> {
  const hexes = path.replace(/[LR]/g, '').length
  const friction = moves.find((move) => move.hexes === hexes)?.friction
  const detail = phrases(
    [`as typed: ${counted(hexes, 'hex', 'hexes')}`, friction && `${friction} friction damage`],
    '; ',
  )
  return { label: path, detail, value: path }
}

/** Asks for a layer and a path. `flights` has one entry for each layer that the ship may head for. */
export async function askFlight(
  state: State,
  ship: Ship,
  flights: readonly LegalCommand[],
): Promise<Command> {
  const { layer, moves } = await narrow(
    'Altitude',
    flights.flatMap(({ command, moves = [] }) => {
      if (command.type !== 'fly') return []
      const { layer } = command
      const worst = moves.reduce((most, { friction }) => Math.max(most, friction), 0)
      const label = layer ? `Head for ${layer}` : `Stay in ${ship.layer}`
      return { label, detail: worst ? `friction up to ${worst}` : undefined, value: { layer, moves } }
    }),
  )
  const offered = movesOffered(state, ship, moves)
  const from = `${hexName(ship.position)} ${ship.facing}`
  const path = await search(
    `Path from ${from}: pick one, or type F (forward), L and R, or a hex`,
    (typed) => {
      // The space keeps 1,2 from finding -1,2.
      const sought = /^\d/.test(typed) ? ` ${typed}` : typed
      const letters = typed.replaceAll(' ', '').toUpperCase()
      if (!/^[FLR]+$/.test(letters))
        return offered.filter(({ label, detail }) => `${label} ${detail}`.toLowerCase().includes(sought))
      const exact = offered.find(({ value }) => value === letters) ?? typedPath(letters, moves)
      return [exact, ...offered.filter((move) => move !== exact && move.value.startsWith(letters))]
    },
  )
  return { type: 'fly', ship: ship.id, path, layer }
}
