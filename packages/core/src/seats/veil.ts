import { type EventOf, type GameEvent, gameOf, type Roll, type State, withGame } from '@aerobrake/events'
import { sumOf } from '../play/roll.ts'
import { isHiddenFrom } from '../ships/fleet.ts'
import { isTracking } from '../weapons/mounts.ts'
import { DEFENSES, itemsKnown, knowsDc } from './scans.ts'
import { seatState } from './seat-state.ts'

export const owns = (state: State, side: string, ship: string | undefined): boolean =>
  ship !== undefined && state.ships[ship]?.side === side

/**
 * An event as a side may see it, if it may. `state` is the host's, just before the event.
 * The switch has no default, so that a new type of event cannot be shown by oversight.
 */
export function veilEvent(state: State, side: string, event: GameEvent): GameEvent | undefined {
  switch (event.type) {
    case 'step-began':
    case 'helm-ordered':
    case 'turn-passed':
    case 'combat-ended':
    case 'key-revealed':
    case 'entropy-added':
    case 'planet-formed':
    case 'hazard-added':
    case 'hazard-removed':
    case 'ship-removed':
    case 'sighted':
    case 'rolled-unseen':
    case 'commanded':
      return event
    case 'scanned':
    case 'experience-awarded':
      return event.side === side ? event : undefined
    case 'ship-added':
      return event.added.side === side ? event : undefined
    case 'rewound':
      return { ...event, game: gameOf(seatState(withGame(state, event.game), side)) }
    case 'rolled':
      return veilRoll(state, side, event)
    case 'damaged':
      return veilDamage(state, side, event)
    case 'moved': {
      const ship = state.ships[event.ship]
      return ship && !isHiddenFrom(side, ship) ? event : undefined
    }
    case 'ship-changed':
      if (owns(state, side, event.ship)) return event
      return (
        event.set.status && {
          type: 'ship-changed',
          rule: 'unseen',
          ship: event.ship,
          set: { status: event.set.status },
        }
      )
    case 'noted':
      return event.ship === undefined || owns(state, side, event.ship) ? event : undefined
    case 'acted':
    case 'spent':
    case 'counted':
    case 'crew-changed':
    case 'crew-exposed':
    case 'effect-began':
    case 'effect-ended':
      return owns(state, side, event.ship) ? event : undefined
  }
}

/** A sweep's range penalty would say how far off a hidden ship is. */
export const safeModifiers = (rule: string, modifiers: Roll['modifiers']): Roll['modifiers'] =>
  rule === 'sensor-sweep' ? modifiers.filter(({ source }) => source !== 'range') : modifiers

function veilRoll(state: State, side: string, roll: Roll): GameEvent {
  const { rule, ship, target, faces } = roll
  const natural = faces.reduce((sum, face) => sum + face, 0)
  if (ship === undefined) return roll
  if (owns(state, side, ship)) {
    if (knowsDc(state, side, rule, target)) return roll
    const modifiers = safeModifiers(rule, roll.modifiers)
    const automatic = rule === 'sensor-sweep' ? undefined : roll.automatic
    return {
      ...roll,
      modifiers,
      total: natural + sumOf(modifiers),
      dc: undefined,
      chance: undefined,
      automatic,
      veiled: true,
    }
  }
  if ((rule === 'gunnery' || rule === 'miss-chance') && owns(state, side, target)) {
    const { roll: number, cause, draw, sides, entered, dc, chance, success, discarded } = roll
    return {
      type: 'rolled',
      roll: number,
      rule,
      cause,
      ship,
      draw,
      sides,
      faces,
      entered,
      modifiers: [],
      total: natural,
      dc,
      chance,
      success,
      discarded,
      target,
      veiled: true,
      tracking: (rule === 'gunnery' && isTracking(state, roll)) || undefined,
    }
  }
  return { type: 'rolled-unseen', rule: 'unseen', roll: roll.roll }
}

function veilDamage(state: State, side: string, event: EventOf<'damaged'>): GameEvent | undefined {
  if (owns(state, side, event.ship))
    return event.by === undefined || owns(state, side, event.by) ? event : { ...event, working: undefined }
  const target = state.ships[event.ship]
  const watched = target && !isHiddenFrom(side, target) && itemsKnown(state, side, event.ship) >= DEFENSES
  return watched && owns(state, side, event.by) ? event : undefined
}
