import {
  AerobrakeError,
  type Entry,
  frozenCopy,
  type Header,
  initialState,
  type Log,
  quote,
  requireLog,
  type State,
  Timeline,
  type WorkingState,
} from '@aerobrake/events'

// A live encounter gives a new log after each command, but always with the same header.
const timelines = new WeakMap<Header, { entries: readonly Entry[]; length: number; timeline: Timeline }>()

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
export function stateAfter({ header, entries }: Log, taken: number): WorkingState {
  const known = timelines.get(header)
  const carriesOn =
    known?.entries === entries
      ? known.length === entries.length
      : known?.entries.every((entry, index) => entry === entries[index])
  const timeline = known && carriesOn ? known.timeline : new Timeline(initialState(header))
  timelines.set(header, { entries, length: entries.length, timeline })
  return timeline.stateAfter(entries, taken)
}
