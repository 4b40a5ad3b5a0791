import { ahead, shipsOf } from '@aerobrake/core'
import {
  defaultLayer,
  freeId,
  initialState,
  type Log,
  RESOLVE_LEVELS,
  type Ship,
  type State,
  sameHex,
  whyNotIn,
  worldOf,
} from '@aerobrake/events'
import type { Newcomer, Place } from './task.ts'

/** A ship as a scenario would give it, less the Resolve that its crew gain on being launched. */
function asListed({
  id,
  name,
  side,
  hull,
  shields,
  conditions,
  physicalDR,
  resolve,
  orders,
  ...ship
}: Ship): Newcomer {
  const { pilotRanks, shields: maxShields, ...stats } = ship.stats
  const crew = ship.crew.map((member) => {
    const gained = RESOLVE_LEVELS.filter((from) => (member.level ?? 0) >= from).length
    return member.resolve === undefined ? member : { ...member, resolve: member.resolve - gained }
  })
  return {
    ...stats,
    id,
    name,
    side,
    currentHull: hull,
    shields,
    maxShields,
    conditions,
    physicalDR,
    resolve,
    orders,
    crew,
  }
}

/** Another of a ship, as that was when it entered the game, and where it now is. */
export function copyOf({ header, entries }: Log, ship: Ship): Newcomer {
  const arrival = entries
    .flatMap(({ events }) => events)
    .findLast((event) => event.type === 'ship-added' && event.added.id === ship.id)
  const first = arrival?.type === 'ship-added' ? arrival.added : initialState(header).ships[ship.id]
  const { position, facing, layer } = ship
  return { ...asListed(first ?? ship), position, facing, layer }
}

/** A ship with an id and a name that are free, in a free hex near its own or its side's, and in a layer that this world has. */
export function readyToJoin(state: State, ship: Newcomer): Newcomer & Place {
  const ships = shipsOf(state)
  const ally = ships.findLast(({ side }) => side === ship.side) ?? ships.at(-1)
  const world = worldOf(state)
  let position = ship.position ?? ally?.position ?? { q: 0, r: 0 }
  while (ships.some((other) => sameHex(other.position, position))) position = ahead(position, 'se', 2)
  // Two ships of one name would both be renamed after their ids.
  const stem = ship.name.replace(/ \d+$/, '')
  let { name } = ship
  for (let nth = 2; ships.some((other) => other.name === name); nth++) name = `${stem} ${nth}`
  return {
    ...ship,
    id: state.roster.includes(ship.id)
      ? freeId(ship.id.replace(/-\d+$/, ''), new Set(state.roster))
      : ship.id,
    name,
    position,
    facing: ship.facing ?? ally?.facing ?? 'n',
    layer:
      [ship.layer, ally?.layer].find((layer) => layer && !whyNotIn(layer, ship, world)) ??
      defaultLayer(world),
  }
}
