import { shipsOf } from '@aerobrake/core'
import {
  applyEvent,
  CONDITIONS,
  type GameEvent,
  initialState,
  type Log,
  PHASES,
  type State,
  SYSTEMS,
  workingCopy,
} from '@aerobrake/events'

const REPAIRS = ['quick-fix', 'clear-spores', 'set-ship']

/** What must hold of every event. `state` is the one just before it. */
const OF_EVENTS: Record<string, (event: GameEvent, state: State) => boolean> = {
  'a total is its faces plus its modifiers': (event) =>
    event.type !== 'rolled' ||
    event.total === [...event.faces, ...event.modifiers.map(({ value }) => value)].reduce((a, b) => a + b, 0),

  'a face fits its die': (event) =>
    event.type !== 'rolled' ||
    event.faces.every((face) => face >= (event.summed ?? 1) && face <= (event.summed ?? 1) * event.sides),

  'no modifier counts twice': (event) =>
    event.type !== 'rolled' ||
    new Set(event.modifiers.map(({ source }) => source)).size === event.modifiers.length,

  'rolls are numbered in order': (event, state) => event.type !== 'rolled' || event.roll === state.rolls + 1,

  'a cause is an earlier roll': ({ cause }, state) =>
    cause === undefined || (cause >= 1 && cause <= state.rolls),

  'a hidden ship is not targeted': (event, { ships }) => {
    if (
      event.type !== 'rolled' ||
      !event.ship ||
      !event.target ||
      event.rule === 'sensor-sweep' ||
      event.rule === 'break-free'
    )
      return true
    const [roller, target] = [ships[event.ship], ships[event.target]]
    return (
      roller?.side === target?.side ||
      !target?.effects.some(
        (effect) => effect.kind === 'hidden' && !effect.foundBy.includes(roller?.side ?? ''),
      )
    )
  },

  'DR never rises': (event, { ships }) =>
    event.type !== 'ship-changed' || (event.set.physicalDR ?? 0) <= (ships[event.ship]?.physicalDR ?? 0),

  'only a quick fix, clearing spores or the GM repairs critical damage': (event, { ships }) => {
    if (event.type !== 'ship-changed' || !event.set.conditions || REPAIRS.includes(event.rule)) return true
    const [before, after] = [ships[event.ship]?.conditions, event.set.conditions]
    return SYSTEMS.every(
      (system) =>
        CONDITIONS.indexOf(after[system] ?? 'nominal') >= CONDITIONS.indexOf(before?.[system] ?? 'nominal'),
    )
  },
}

/** What must hold after every command. */
const OF_STATES: Record<string, (state: State, events: readonly GameEvent[]) => boolean> = {
  'hull is a whole number, at most its maximum': (state) =>
    shipsOf(state).every(({ hull, stats }) => Number.isInteger(hull) && hull <= stats.hull),

  'shields and DR are whole numbers, never negative': (state) =>
    shipsOf(state).every(({ shields, physicalDR }) =>
      [...Object.values(shields), physicalDR].every((points) => Number.isInteger(points) && points >= 0),
    ),

  'a ship with Hull Points is active, unless it was overrun, and no other is': (state) =>
    shipsOf(state).every(({ status, hull, counters }) =>
      status === 'active' ? hull > 0 : hull <= 0 || counters.overrun,
    ),

  'a hex holds one ship': (state) => {
    const hexes = shipsOf(state)
      .filter(({ status, unplaced }) => status !== 'destroyed' && !unplaced)
      .map(({ position: { q, r } }) => `${q},${r}`)
    return new Set(hexes).size === hexes.length
  },

  'nothing temporary outlives its duration': (state) => {
    const now =
      state.phase === 'ended'
        ? Number.POSITIVE_INFINITY
        : PHASES.length * state.round + PHASES.indexOf(state.phase)
    return shipsOf(state).every(({ effects }) =>
      effects.every(
        ({ until }) => !until || PHASES.length * until.round + PHASES.indexOf(until.phase) >= now,
      ),
    )
  },

  'ice always thaws': (state) =>
    shipsOf(state).every(({ effects }) =>
      effects.every(
        ({ rule, until }) => rule !== 'ice-storm' || (until !== undefined && until.round <= state.round + 1),
      ),
    ),

  'hits land when gunnery ends': (state) =>
    state.phase === 'gunnery' ||
    shipsOf(state).every(({ effects }) => effects.every(({ kind }) => kind !== 'hit')),

  'a crash leaves a major breach': ({ ships }, events) =>
    events.every(
      (event) =>
        event.type !== 'moved' ||
        event.rule !== 'crash' ||
        ships[event.ship]?.effects.some(({ rule }) => rule === 'major-breach'),
    ),
}

/** Checks what must always hold, at every event of a host's log. Throws an error that names the first that does not. */
export function checkInvariants({ header, entries }: Log): void {
  const state = workingCopy(initialState(header))
  const [ofEvents, ofStates] = [Object.entries(OF_EVENTS), Object.entries(OF_STATES)]
  for (const { n, events } of entries) {
    for (const event of events) {
      for (const [name, holds] of ofEvents)
        if (!holds(event, state)) throw new Error(`Entry ${n} breaks "${name}": ${JSON.stringify(event)}`)
      applyEvent(state, event)
    }
    for (const [name, holds] of ofStates)
      if (!holds(state, events)) throw new Error(`Entry ${n} breaks "${name}".`)
  }
}
