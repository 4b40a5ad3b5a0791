import {
  AerobrakeError,
  applyEvent,
  type Entry,
  frozenCopy,
  type Header,
  initialState,
  type Log,
  quote,
  requireLog,
  type State,
  type WorkingState,
  workingCopy,
} from '@aerobrake/events'

/** A state is kept each time this many events have passed, so no look-up folds more. */
const STRIDE = 2048

interface Checkpoint {
  /** How many of the log's entries it has taken in. */
  readonly taken: number
  readonly state: State
}

interface Timeline {
  readonly entries: readonly Entry[]
  readonly length: number
  readonly checkpoints: readonly [Checkpoint, ...Checkpoint[]]
}

// A live encounter gives a new log after each command, but always with the same header.
const timelines = new WeakMap<Header, Timeline>()

/** The number of the entry before a log's first: 0, unless it starts from a stored state. */
export const entriesBefore = ({ header }: Log): number => ('start' in header ? header.start.entries : 0)

/** The state after entry `n`, where 0 is the start. The first call indexes the log, and later ones are quick. */
export const stateAt = (log: Log, n: number): State => frozenCopy(stateAfter(log, entriesUpTo(log, n)))

/** How many of a log's entries there are up to number `n`. Throws if it has no such entry. */
export function entriesUpTo(log: Log, n: number): number {
  requireLog(log)
  const first = entriesBefore(log)
  const last = first + log.entries.length
  if (n === 0 || (Number.isInteger(n) && n >= first && n <= last)) return n && n - first
  throw new AerobrakeError(
    'bad-argument',
    `there is no entry ${quote(n)}: the log runs from ${first} to ${last}`,
  )
}

/** A private copy of the state after the log's first `taken` entries. */
export function stateAfter(log: Log, taken: number): WorkingState {
  if (taken === 0) return workingCopy(initialState(log.header))
  const { checkpoints } = timelineOf(log)
  const nearest = checkpoints.findLast((checkpoint) => checkpoint.taken <= taken) ?? checkpoints[0]
  const state = workingCopy(nearest.state)
  for (const { events } of log.entries.slice(nearest.taken, taken))
    for (const event of events) applyEvent(state, event)
  return state
}

function timelineOf({ header, entries }: Log): Timeline {
  const known = timelines.get(header)
  if (known?.entries === entries && known.length === entries.length) return known

  let shared = 0
  while (known && shared < known.length && known.entries[shared] === entries[shared]) shared++
  const [start = { taken: 0, state: initialState(header) }, ...kept] =
    known?.checkpoints.filter(({ taken }) => taken <= shared) ?? []
  const timeline: Timeline = {
    entries,
    length: entries.length,
    checkpoints: [start, ...kept, ...checkpointsAfter(kept.at(-1) ?? start, entries)],
  }
  timelines.set(header, timeline)
  return timeline
}

function* checkpointsAfter(last: Checkpoint, entries: readonly Entry[]): Generator<Checkpoint> {
  const state = workingCopy(last.state)
  let { taken } = last
  let passed = 0
  for (const { events } of entries.slice(taken)) {
    for (const event of events) applyEvent(state, event)
    taken++
    passed += events.length
    if (passed < STRIDE) continue
    passed = 0
    yield { taken, state: workingCopy(state) }
  }
}
