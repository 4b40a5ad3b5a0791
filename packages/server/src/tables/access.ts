import { hashOf, makeLink } from '@aerobrake/client'
import { crewRef, type Holder, shipsOf } from '@aerobrake/core'
import type { State } from '@aerobrake/events'
import type { Link } from '@aerobrake/table'
import { randomBytes } from '@noble/hashes/utils.js'
import * as z from 'zod/mini'
import type { TableKeys } from './api.ts'

const grant = z.object({
  hash: z.string(),
  /** Kept so that it can be listed again. A player's own is not. */
  token: z.optional(z.string()),
  /** Left out for the host. */
  side: z.optional(z.string()),
  crew: z.optional(z.array(z.string())),
  kind: z.optional(z.enum(['join', 'room', 'player'])),
  /** For a player: the hash of the join link that they came by. */
  via: z.optional(z.string()),
})

const access = z.object({ grants: z.array(grant) })

/** One token, and the seat that it gives. */
export type Grant = z.output<typeof grant>

export const readGrants = (record: string | undefined): readonly Grant[] =>
  record === undefined ? [] : z.parse(access, JSON.parse(record)).grants

export const writeGrants = (grants: readonly Grant[]): string => JSON.stringify({ grants })

export const holderOf = ({ side, crew }: Grant): Holder | undefined =>
  side === undefined ? undefined : { side, crew }

/** 144 random bits, which keeps a QR code small. */
const newToken = (): string =>
  btoa(String.fromCharCode(...randomBytes(18)))
    .replaceAll('+', '-')
    .replaceAll('/', '_')

function issue(seat: Pick<Grant, 'side' | 'crew' | 'kind'>): Grant & { token: string } {
  const token = newToken()
  return { hash: hashOf(token), token, ...seat }
}

const linkOf = (grants: readonly Grant[], side: string, kind: 'join' | 'room'): Grant | undefined =>
  grants.find((each) => each.kind === kind && each.side === side)

export const newLinks = (side: string): Grant[] => [
  issue({ side, crew: [], kind: 'join' }),
  issue({ side, crew: [], kind: 'room' }),
]

export const sidesWithoutLinks = (grants: readonly Grant[], { sides }: State): string[] =>
  sides.filter((side) => !linkOf(grants, side, 'join'))

export function linksOf(grants: readonly Grant[], { sides }: State, page: string, id: string): Link[] {
  return sides.flatMap((side) => {
    const [join, room] = [linkOf(grants, side, 'join')?.token, linkOf(grants, side, 'room')?.token]
    if (!join || !room) return []
    return {
      side,
      join: makeLink({ page, id, token: join }),
      room: makeLink({ page, id, token: room, room: true }),
    }
  })
}

/** The keys to a table, and its grants with any that had to be issued for them. */
export function keysOf(known: readonly Grant[], state: State, page: string, id: string) {
  const grants = [...known, ...sidesWithoutLinks(known, state).flatMap(newLinks)]
  const nameOf = ({ side, crew }: Pick<Grant, 'side' | 'crew'>) => JSON.stringify([side, crew])
  const tokens = new Map(known.filter(({ kind }) => !kind).map((each) => [nameOf(each), each.token]))

  function tokenOf(seat: Pick<Grant, 'side' | 'crew'>): string {
    const kept = tokens.get(nameOf(seat))
    if (kept) return kept
    const issued = issue(seat)
    grants.push(issued)
    return issued.token
  }

  const host = tokenOf({})
  const crew = shipsOf(state).flatMap(({ id: ship, side, crew: aboard }) =>
    aboard
      .map(({ id }) => crewRef({ ship, crew: id }))
      .map((name) => [name, tokenOf({ side, crew: [name] })]),
  )
  const keys: TableKeys = {
    id,
    host,
    sides: Object.fromEntries(state.sides.map((side) => [side, tokenOf({ side })])),
    crew: Object.fromEntries(crew),
    links: { host: makeLink({ page, id, token: host }), sides: linksOf(grants, state, page, id) },
  }
  return { keys, grants }
}
