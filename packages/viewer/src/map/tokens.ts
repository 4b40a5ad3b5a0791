import { BOOK } from '@aerobrake/core'
import type { Contact, Facing, GameEvent, Hex, Layer, Ship, State } from '@aerobrake/events'

/** What can be drawn of a ship, whether a state holds it in full or as a contact. */
export interface Token {
  readonly id: string
  readonly name: string
  /** Its side's place among the sides, which picks its colour and silhouette. */
  readonly side: number
  readonly status: Ship['status']
  readonly place?: { readonly position: Hex; readonly facing: Facing; readonly layer: Layer }
  readonly hull?: { readonly left: number; readonly most: number }
  readonly hidden: boolean
  readonly trail: readonly Hex[]
  readonly projectiles: Contact['projectiles']
  readonly holding: readonly string[]
}

export type PlacedToken = Token & Required<Pick<Token, 'place'>>

export const isPlaced = (token: Token): token is PlacedToken => token.place !== undefined

function shipToken(ship: Ship, side: number): Token {
  const { id, name, status, position, facing, layer, effects, trail } = ship
  return {
    id,
    name,
    side,
    status,
    place: ship.unplaced ? undefined : { position, facing, layer },
    hull: { left: ship.hull, most: ship.stats.hull },
    hidden: effects.some(({ kind }) => kind === 'hidden'),
    trail,
    projectiles: effects.filter((effect) => effect.kind === 'projectile'),
    holding: BOOK.hooks('holding').flatMap((holding) => holding(ship)),
  }
}

/** A contact keeps no trail, but the moves that a side saw give one. */
function contactToken(contact: Contact, side: number, events: readonly GameEvent[]): Token {
  const { id, name, status, place, projectiles, holding, defenses } = contact
  const moves = events.filter((event) => event.type === 'moved').filter(({ ship }) => ship === id)
  return {
    id,
    name,
    side,
    status,
    place,
    hull: defenses && { left: defenses.hull, most: defenses.maxHull },
    hidden: false,
    trail: moves.flatMap(({ from, hexes }) => (from && hexes.length ? [from, ...hexes] : [])),
    projectiles,
    holding,
  }
}

export function tokensOf(state: State, events: readonly GameEvent[] = []): Token[] {
  const { sides } = state
  return state.roster.flatMap((id) => {
    const ship = state.ships[id]
    if (ship) return shipToken(ship, sides.indexOf(ship.side))
    const contact = state.contacts[id]
    return contact ? contactToken(contact, sides.indexOf(contact.side), events) : []
  })
}

export const hexesOf = ({ place, trail, projectiles }: Token): Hex[] => [
  ...(place ? [place.position, ...trail] : []),
  ...projectiles.map(({ position }) => position),
]

export const hullShare = ({ left, most }: NonNullable<Token['hull']>): number =>
  Math.min(1, Math.max(0, left / Math.max(1, most)))
