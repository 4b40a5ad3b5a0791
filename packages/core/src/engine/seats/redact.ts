import { type EventOf, type GameEvent, gameOf, type Roll, type State, withGame } from '@aerobrake/events'
import { sumOf } from '../play/roll.ts'
import { ENGINE, type Situation } from '../rule/play.ts'
import type { Rulebook } from '../rule/rulebook.ts'
import { isHiddenFrom, isUnknownTo } from '../ships/fleet.ts'
import { DEFENSES, itemsKnown, knowsDc } from './scans.ts'
import { seatState } from './seat-state.ts'

export const owns = (state: State, side: string, ship: string | undefined): boolean =>
  ship !== undefined && state.ships[ship]?.side === side

/**
 * An event as a side may see it, if it may. `state` is the host's, just before the event.
 * The switch has no default, so that a new type of event cannot be shown by oversight.
 */
export function redactEvent(situation: Situation, side: string, event: GameEvent): GameEvent | undefined {
  const { state, rules } = situation
  if (event.type !== 'rolled' && 'ship' in event && isUnknownTo(side, state.ships[event.ship ?? '']))
    return undefined
  switch (event.type) {
    case 'step-began':
    case 'helm-ordered':
    case 'turn-passed':
    case 'combat-ended':
    case 'key-revealed':
    case 'entropy-added':
    case 'planet-formed':
    case 'hazard-added':
    case 'hazards-moved':
    case 'hazard-changed':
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
      return { ...event, game: gameOf(seatState({ state: withGame(state, event.game), rules }, side)) }
    case 'rolled':
      return redactRoll(situation, side, event)
    case 'damaged':
      return redactDamage(state, side, event)
    case 'left-map':
    case 'moved': {
      const ship = state.ships[event.ship]
      return ship && !isHiddenFrom(side, ship) ? event : undefined
    }
    case 'ship-changed':
      if (owns(state, side, event.ship)) return event
      return (
        event.set.status && {
          type: 'ship-changed',
          rule: ENGINE.unseen,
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

/** A roll's modifiers, less those that would give away a secret. */
export function safeModifiers(
  rules: Rulebook,
  { rule, modifiers }: Pick<Roll, 'rule' | 'modifiers'>,
): Roll['modifiers'] {
  const hidden = rules.rolls.get(rule)?.secrecy?.modifiers
  return hidden ? modifiers.filter(({ source }) => !hidden.includes(source)) : modifiers
}

function redactRoll(situation: Situation, side: string, roll: Roll): GameEvent {
  const { state, rules } = situation
  const { rule, ship, target, faces } = roll
  const { secrecy } = rules.rolls.get(rule) ?? {}
  const natural = faces.reduce((sum, face) => sum + face, 0)
  if (ship === undefined) return roll
  if (owns(state, side, ship)) {
    if (knowsDc(situation, side, rule, target)) return roll
    const modifiers = safeModifiers(rules, roll)
    const automatic = secrecy?.modifiers ? undefined : roll.automatic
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
  if (secrecy?.seenByTarget && owns(state, side, target)) {
    const { roll: number, cause, draw, sides, entered, summed, dc, chance, success, discarded } = roll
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
      summed,
      modifiers: [],
      total: natural,
      dc,
      chance,
      success,
      discarded,
      target,
      veiled: true,
      ...secrecy.alsoSeen?.(state, roll),
    }
  }
  return { type: 'rolled-unseen', rule: ENGINE.unseen, roll: roll.roll }
}

function redactDamage(state: State, side: string, event: EventOf<'damaged'>): GameEvent | undefined {
  if (owns(state, side, event.ship))
    return event.by === undefined || owns(state, side, event.by) ? event : { ...event, working: undefined }
  const target = state.ships[event.ship]
  const watched = target && !isHiddenFrom(side, target) && itemsKnown(state, side, event.ship) >= DEFENSES
  return watched && owns(state, side, event.by) ? event : undefined
}
