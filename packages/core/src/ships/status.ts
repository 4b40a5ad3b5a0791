import {
  AerobrakeError,
  type Arc,
  type Condition,
  quote,
  requireState,
  type Ship,
  type State,
  type System,
} from '@aerobrake/events'
import { markOf } from '../play/effects.ts'
import { pilotOf } from './crew.ts'
import { isLanded } from './fleet.ts'
import { conditionAt, stepsInForce } from './systems.ts'

const FLAT_FOOTED = -2

/** How a ship flies and how hard it is to hit, with every effect counted. */
interface Handling {
  readonly speed: number
  readonly turnDistance: number
  readonly ac: number
  readonly tl: number
  readonly flatFooted: boolean
}

/** What is in force on a ship now. */
export interface ShipStatus extends Handling {
  readonly systems: Readonly<Record<'engines' | 'sensors' | 'lifeSupport' | 'powerCore', Condition>>
  readonly weapons: Readonly<Record<Arc, Condition>>
}

export function handlingOf(ship: Ship): Handling {
  let { speed, turnDistance } = ship.stats
  let defense = helmRanks(ship) - ship.stats.pilotRanks
  let flatFooted = isLanded(ship)
  let halvings = 0
  for (const effect of ship.effects) {
    if (effect.kind !== 'handling') continue
    speed += effect.speed ?? 0
    turnDistance += effect.turnDistance ?? 0
    defense += effect.defense ?? 0
    if (effect.halfSpeed) halvings++
    if (effect.flatFooted) flatFooted = true
  }
  if (flatFooted) defense += FLAT_FOOTED
  return {
    speed: Math.max(0, speed) >> halvings,
    turnDistance: Math.max(0, turnDistance),
    ac: ship.stats.ac + defense,
    tl: ship.stats.tl + defense,
    flatFooted,
  }
}

function helmRanks(ship: Ship): number {
  const glider = ship.deeds.find(({ rule }) => rule === 'glide')
  return (glider ? ship.crew.find(({ id }) => id === glider.crew) : pilotOf(ship))?.ranks.piloting ?? 0
}

/** A barrel roll swaps port and starboard: this maps a side of the map to the ship's own, and back. */
export function asRolled(ship: Ship, arc: Arc): Arc {
  if (arc === 'forward' || arc === 'aft' || !markOf(ship, 'barrel-roll')) return arc
  return arc === 'port' ? 'starboard' : 'port'
}

/** A ship's speed, defences and system conditions as they stand now. */
export function shipStatus(state: State, id: string): ShipStatus {
  requireState(state)
  const ship = Object.hasOwn(state.ships, id) && state.ships[id]
  if (!ship) throw new AerobrakeError('bad-argument', `this state holds no ship ${quote(id)}`)
  const of = (system: System) => conditionAt(stepsInForce(ship, system))
  const { speed, turnDistance, ac, tl, flatFooted } = handlingOf(ship)
  return {
    speed,
    turnDistance,
    ac,
    tl,
    flatFooted,
    systems: {
      engines: of('engines'),
      sensors: of('sensors'),
      lifeSupport: of('lifeSupport'),
      powerCore: of('powerCore'),
    },
    weapons: {
      forward: of('forwardWeapons'),
      port: of('portWeapons'),
      starboard: of('starboardWeapons'),
      aft: of('aftWeapons'),
    },
  }
}
