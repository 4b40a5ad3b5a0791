import type { Ship } from './ship.ts'
import type { State } from './state.ts'

export type Writable<T> = { -readonly [Key in keyof T]: T[Key] }

export type WorkingShip = Writable<Omit<Ship, 'counters'>> & { counters: Record<string, number> }

/**
 * The parts of a state that the reducer writes in place. It replaces everything else whole, so a working copy can
 * share those parts with frozen states and events.
 */
export type WorkingState = Writable<Omit<State, 'ships' | 'contacts' | 'dice'>> & {
  ships: Record<string, WorkingShip>
  contacts: Writable<State['contacts']>
  dice: Writable<Omit<State['dice'], 'draws'>> & { draws: Record<string, Record<string, number>> }
}

export const workingShip = (ship: Ship): WorkingShip => ({
  ...ship,
  counters: { ...ship.counters },
  // Not written to, but often searched, and searching a frozen array is several times slower.
  crew: [...ship.crew],
  effects: [...ship.effects],
  deeds: [...ship.deeds],
})

function mapValues<From, To>(
  record: Readonly<Record<string, From>>,
  change: (value: From) => To,
): Record<string, To> {
  const changed: Record<string, To> = {}
  for (const [key, value] of Object.entries(record)) changed[key] = change(value)
  return changed
}

/** A private copy that events can be applied to in place. */
export const workingCopy = (state: State): WorkingState => ({
  ...state,
  roster: [...state.roster],
  ships: mapValues(state.ships, workingShip),
  contacts: { ...state.contacts },
  dice: { ...state.dice, draws: mapValues(state.dice.draws, (draws) => ({ ...draws })) },
})
