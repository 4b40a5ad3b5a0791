import type { Entry, Log } from '@aerobrake/events'
import { entriesBefore } from '../history/timeline.ts'
import type { Fault } from './finding.ts'

/** An entry is numbered twice, and the number in its first event is the harder to change unnoticed. */
function numberOf({ n, events: [opening] }: Entry, due: number): number {
  return n === due && opening?.type === 'commanded' ? opening.entry : n
}

/** The first entry that is out of its place. */
export function firstMisnumbered(log: Log): Fault | undefined {
  const first = entriesBefore(log) + 1
  const index = log.entries.findIndex((entry, index) => numberOf(entry, first + index) !== first + index)
  const stray = log.entries[index]
  if (!stray) return undefined

  const entry = first + index
  const found = numberOf(stray, entry)
  const fault = (kind: Fault['kind'], message: string): Fault => ({ kind, entry, event: -1, message })
  const rest = log.entries.slice(index + 1).map((later) => numberOf(later, later.n))
  if (found > entry && !rest.includes(entry))
    return fault('missing-entry', `Entry ${entry} is missing: the log goes on with entry ${found}.`)
  return found < entry || rest.includes(found)
    ? fault('added-entry', `An extra entry, numbered ${found}, stands where entry ${entry} should.`)
    : fault('reordered-entry', `Entries are out of order: entry ${found} stands where entry ${entry} should.`)
}
