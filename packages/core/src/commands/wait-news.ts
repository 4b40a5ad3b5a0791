import type { GameEvent, Ship, State } from '@aerobrake/events'
import { isActive, shipOf } from '../ships/fleet.ts'

/** Wear that comes round after round. It is news only when it scores a critical or disables the ship. */
const STEADY_WEAR = ['caustic', 'radiation', 'gas-giant', 'damaging']

/** Something that happened to a ship, and that ends a wait. */
interface News {
  readonly ship: Ship
  /** It follows the ship's name. */
  readonly text: string
}

/** What in some events gives a side something new to decide, each thing once. */
export function newsIn(state: State, events: readonly GameEvent[], climb: readonly string[]): News[] {
  const news: News[] = []
  for (const event of events) {
    if (!('ship' in event) || event.ship === undefined) continue
    const ship = shipOf(state, event.ship)
    const text = fate(event) ?? (isActive(ship) && (harm(event) ?? progress(event, climb.includes(ship.id))))
    if (text && !news.some((told) => told.ship === ship && told.text === text)) news.push({ ship, text })
  }
  return news
}

/** What matters even of a ship that can no longer act. */
function fate(event: GameEvent): string | undefined {
  if (event.type === 'ship-changed' && event.set.status) return `is ${event.set.status}`
  if (event.type === 'moved' && event.rule === 'crash') return 'has crashed'
  if (event.type === 'effect-began' && event.effect.kind === 'hidden') return 'has been found'
  if (event.type === 'effect-ended' && event.rule === 'hiding') return 'is out of hiding'
  return undefined
}

function harm(event: GameEvent): string | undefined {
  if (event.type === 'damaged' && event.hull > 0 && !STEADY_WEAR.includes(event.rule))
    return 'has taken hull damage'
  if (event.rule === 'critical') return 'has taken critical damage'
  if (event.type === 'effect-began' && event.rule.endsWith('-breach')) return 'has a hull breach'
  return undefined
}

function progress(event: GameEvent, climbing: boolean): string | undefined {
  if (climbing) return event.type === 'moved' && event.layer === 'space' ? 'has reached space' : undefined
  return event.type === 'effect-ended' && event.rule === 'lift-off' ? 'is free to maneuver' : undefined
}
