import { type HouseRuleOptions, type RollRule, type Rulebook, rulesNamed } from '@aerobrake/core'
import {
  applyEvent,
  type EffectOf,
  type Entry,
  type GameEvent,
  type Roll,
  type State,
  type WorkingState,
} from '@aerobrake/events'

/** The moment just before an event, within its entry. */
export interface Moment {
  readonly state: State
  readonly rules: Rulebook
  readonly command: Entry['command']
  /** All of the entry's events, and this one's place among them. */
  readonly events: readonly GameEvent[]
  readonly at: number
  /** The entry's rolls so far. */
  readonly rolls: ReadonlyMap<number, Roll>
  /** The first of two rolls for one check, while the second is to come. */
  readonly firstTry: Roll | undefined
  /** The hit that was last taken up to be landed. */
  readonly landing: EffectOf<'hit'> | undefined
}

/** Shows each of an entry's events at its moment, and then applies it to `state`. */
export function playThrough(
  rules: Rulebook,
  state: WorkingState,
  { command, events }: Entry,
  visit: (moment: Moment, event: GameEvent) => void,
): void {
  const rolls = new Map<number, Roll>()
  let firstTry: Moment['firstTry']
  let landing: Moment['landing']
  for (const [at, event] of events.entries()) {
    visit({ state, rules, command, events, at, rolls, firstTry, landing }, event)
    firstTry = event.type === 'rolled' && event.keep && !firstTry ? event : undefined
    if (event.type === 'rolled') rolls.set(event.roll, event)
    if (event.type === 'effect-ended') {
      const ended = state.ships[event.ship]?.effects.find(({ id }) => id === event.effect)
      if (ended?.kind === 'hit') landing = ended
    }
    applyEvent(state, event)
  }
}

/** The book, and those of an encounter's house rules that were given. Without one, its events have plain words. */
export const rulesToTell = (
  { houseRules: named }: Pick<State, 'houseRules'>,
  { houseRules }: HouseRuleOptions,
): Rulebook => rulesNamed(named, houseRules).rules

/** The special part that an event has in a line, if it is a roll with one. */
export const partOf = (rules: Rulebook, event: GameEvent | undefined): RollRule['part'] =>
  event?.type === 'rolled' ? rules.rolls.get(event.rule)?.part : undefined

/** The nearest earlier event of the entry that fits. */
export function lastBefore(
  { events, at }: Moment,
  fits: (event: GameEvent) => boolean,
): GameEvent | undefined {
  for (let index = at - 1; index >= 0; index--) {
    const event = events[index]
    if (event && fits(event)) return event
  }
  return undefined
}

export const causeOf = ({ rolls }: Moment, { cause }: { readonly cause?: number }): Roll | undefined =>
  cause === undefined ? undefined : rolls.get(cause)
