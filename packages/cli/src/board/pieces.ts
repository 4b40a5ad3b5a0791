import { type Contact, type Facing, type State, shipName } from '@aerobrake/events'
import { colour } from '../terminal/colour.ts'

const ARROWS: Record<Facing, string> = { n: '↑', ne: '↗', se: '↘', s: '↓', sw: '↙', nw: '↖' }
const SIDE_COLOURS = [colour.cyan, colour.red, colour.yellow, colour.magenta, colour.green, colour.blue]
const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz']

/** A ship or a contact, as it stands on the board. */
interface Piece extends Pick<Contact, 'id' | 'name' | 'side' | 'status' | 'place'> {
  /** A letter and the way that it faces, two columns wide and in its side's colour. */
  readonly token: string
}

export function piecesOf(state: State): Piece[] {
  const free = new Set(LETTERS)
  return state.roster.flatMap((id) => {
    const ship = state.ships[id]
    const known = ship ? { ...ship, place: ship.unplaced ? undefined : ship } : state.contacts[id]
    if (!known) return []
    const { side, status, place } = known
    const name = shipName(state, id)
    const letter = [name.charAt(0).toUpperCase(), ...LETTERS].find((wanted) => free.delete(wanted)) ?? '#'
    const mark = status === 'destroyed' ? '×' : place ? ARROWS[place.facing] : '?'
    const paint = SIDE_COLOURS[state.sides.indexOf(side) % SIDE_COLOURS.length] ?? String
    return { id, name, side, status, place, token: colour.bold(paint(letter + mark)) }
  })
}
