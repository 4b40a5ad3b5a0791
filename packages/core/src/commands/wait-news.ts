import type { GameEvent, Ship } from '@aerobrake/events'
import { LOGGED } from '../engine/play/logged-text.ts'
import { firstOf } from '../engine/rule/first-of.ts'
import type { Situation } from '../engine/rule/play.ts'
import type { Rulebook } from '../engine/rule/rulebook.ts'
import { isActive, shipOf } from '../engine/ships/fleet.ts'

/** Something that happened to a ship, and that ends a wait. */
interface News {
  readonly ship: Ship
  /** It follows the ship's name. */
  readonly text: string
}

/** What in some events gives a side something new to decide, each thing once. */
export function newsIn(
  { state, rules }: Situation,
  events: readonly GameEvent[],
  climb: readonly string[],
): News[] {
  const news: News[] = []
  for (const event of events) {
    if (!('ship' in event) || event.ship === undefined) continue
    const ship = shipOf(state, event.ship)
    const climbing = climb.includes(ship.id)
    const text =
      generalNews(rules, event, ship, climbing) ??
      firstOf(rules.hooks.news, (hook) => hook(event, ship, climbing))
    if (text && !news.some((told) => told.ship === ship && told.text === text)) news.push({ ship, text })
  }
  return news
}

function generalNews(rules: Rulebook, event: GameEvent, ship: Ship, climbing: boolean): string | undefined {
  if (event.type === 'ship-changed' && event.set.status) return LOGGED.putOut(event.set.status)
  if (!isActive(ship)) return undefined
  if (event.type === 'damaged' && event.hull > 0 && !rules.traitsOf(event).steady) return LOGGED.hullDamaged
  return climbing && event.type === 'moved' && event.layer === 'space' ? LOGGED.inSpace : undefined
}
