import { BOOK, heading } from '@aerobrake/core'
import {
  type Contact,
  type EffectOf,
  type Facing,
  type GameEvent,
  type Hex,
  type Layer,
  type Ship,
  type State,
  shipName,
} from '@aerobrake/events'
import { whereabouts } from '@aerobrake/table'
import { flightOf, type Pose, poseAlong } from './motion.ts'

/** What can be drawn of a ship, whether a state holds it in full or as a contact. */
export interface Token {
  readonly id: string
  readonly name: string
  /** Its side's place among the sides, which picks its colour and silhouette. */
  readonly side: number
  readonly status: Ship['status']
  readonly place?: { readonly position: Hex; readonly facing: Facing; readonly layer: Layer }
  readonly hull?: { readonly left: number; readonly most: number }
  /** It is in hiding, and no side has found it. */
  readonly hidden: boolean
  /** The name of the body that it has put between itself and the enemy. */
  readonly behind?: string
  readonly trail: readonly Hex[]
  readonly projectiles: Contact['projectiles']
  readonly holding: readonly string[]
  /** Its way through the fresh events. */
  readonly flight: readonly Pose[]
  /** The Shield Points and Hull Points that it lost in them. */
  readonly lost: number
}

export type PlacedToken = Token & Required<Pick<Token, 'place'>>

export const isPlaced = (token: Token): token is PlacedToken => token.place !== undefined

type Standing = Omit<Token, 'name' | 'side' | 'flight' | 'lost'>

export function coverName({ planet }: State, { moon }: EffectOf<'cover'>): string {
  return moon === undefined ? (planet?.name ?? 'the planet') : (planet?.moons[moon]?.name ?? 'a moon')
}

function ofShip(state: State, ship: Ship): Standing {
  const { id, status, position, facing, layer, effects, trail } = ship
  const cover = effects.find((effect) => effect.kind === 'cover')
  return {
    id,
    status,
    place: ship.unplaced ? undefined : { position, facing, layer },
    hull: { left: ship.hull, most: ship.stats.hull },
    hidden: effects.some((effect) => effect.kind === 'hidden' && effect.foundBy.length === 0),
    behind: cover && coverName(state, cover),
    trail,
    projectiles: effects.filter((effect) => effect.kind === 'projectile'),
    holding: BOOK.hooks.holding.flatMap((holding) => holding(ship)),
  }
}

const movesOf = (id: string, events: readonly GameEvent[]) =>
  events.filter((event) => event.type === 'moved').filter(({ ship }) => ship === id)

/** A contact keeps no trail, but the moves that a side saw give one. */
function ofContact(contact: Contact, events: readonly GameEvent[]): Standing {
  const { id, status, place, projectiles, holding, defenses } = contact
  return {
    id,
    status,
    place,
    hull: defenses && { left: defenses.hull, most: defenses.maxHull },
    hidden: false,
    trail: movesOf(id, events).flatMap(({ from, hexes }) => (from && hexes.length ? [from, ...hexes] : [])),
    projectiles,
    holding,
  }
}

export function tokensOf(
  state: State,
  events: readonly GameEvent[] = [],
  fresh: readonly GameEvent[] = [],
): Token[] {
  const blows = fresh.filter((event) => event.type === 'damaged')
  const token = (standing: Standing, side: string): Token => ({
    ...standing,
    name: shipName(state, standing.id),
    side: state.sides.indexOf(side),
    flight: standing.place ? flightOf(movesOf(standing.id, fresh), standing.place.position) : [],
    lost: blows.reduce(
      (sum, { ship, hull, shields }) => sum + (ship === standing.id ? hull + shields : 0),
      0,
    ),
  })
  return state.roster.flatMap((id) => {
    const ship = state.ships[id]
    if (ship) return token(ofShip(state, ship), ship.side)
    const contact = state.contacts[id]
    return contact ? token(ofContact(contact, events), contact.side) : []
  })
}

/** Where a ship is drawn when the fresh events have played out so far. */
export const poseOf = ({ flight, place }: PlacedToken, progress: number): Pose =>
  poseAlong(flight, progress) ?? { position: place.position, degrees: 60 * heading(place.facing) }

export const hexesOf = ({ place, trail, projectiles }: Token): Hex[] => [
  ...(place ? [place.position, ...trail] : []),
  ...projectiles.map(({ position }) => position),
]

/** Why a ship has no place. Until the planet is formed, a side cannot tell one that hides from one yet to be placed. */
export function absenceOf(state: State, { id }: Token): string {
  const ship = state.ships[id]
  if (ship) return whereabouts(state, ship)
  const unplaced = state.contacts[id]?.absent
  if (unplaced) return whereabouts(state, { unplaced })
  return state.planet ? 'hidden' : state.step === 'opening' ? 'not yet seen' : 'not in sight'
}

export const hullShare = ({ left, most }: NonNullable<Token['hull']>): number =>
  Math.min(1, Math.max(0, left / Math.max(1, most)))
