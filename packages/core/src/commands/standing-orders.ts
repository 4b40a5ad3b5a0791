import { type CommandOf, frozenCopy, quote, shipName } from '@aerobrake/events'
import { isRefusal, type Refusal, refusal } from '../engine/refusal.ts'
import type { Play } from '../engine/rule/play.ts'
import { findShip } from '../engine/ships/fleet.ts'

/** Changes the orders given, and keeps the rest. */
export function setOrders(play: Play, command: CommandOf<'set-orders'>): Refusal | undefined {
  const ship = findShip(play.state, command.ship)
  if (isRefusal(ship)) return ship
  const { freeAttack } = command.orders
  if (
    typeof freeAttack === 'string' &&
    !ship.stats.weapons.some(({ id, tracking }) => id === freeAttack && !tracking)
  ) {
    return refusal(
      'unknown-weapon',
      `${shipName(play.state, ship.id)} has no direct-fire weapon ${quote(freeAttack)}.`,
    )
  }
  play.emit({
    type: 'ship-changed',
    rule: command.type,
    ship: ship.id,
    set: { orders: { ...ship.orders, ...frozenCopy(command.orders) } },
  })
  return undefined
}
