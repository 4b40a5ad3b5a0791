import type { Seat } from '@aerobrake/core'
import { type Entry, evolveAll, type State } from '@aerobrake/events'
import { type Line, narrateEntry } from '@aerobrake/replay'

/** The entries that a seat has seen since one of its earlier states, with their narration. */
export function entriesSince(before: State, { log, state }: Seat): { entries: Entry[]; lines: Line[] } {
  const entries = log.entries.slice(log.entries.length - (state.entries - before.entries))
  let then = before
  const lines = entries.flatMap((entry) => {
    const told = narrateEntry(then, entry)
    then = evolveAll(then, entry.events)
    return told
  })
  return { entries, lines }
}
