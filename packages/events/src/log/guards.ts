import { AerobrakeError } from '../common/errors.ts'
import { isRecord } from '../common/frozen-copy.ts'
import type { State } from '../state/state.ts'
import type { Log } from './log.ts'

const checked = new WeakSet<Log['entries']>()

const isHeader = (header: unknown): boolean =>
  isRecord(header) && isRecord(header.dice) && isRecord(header.scenario ?? header.start)

/** Turns away what is plainly no log, such as its text. Checking every field is `parseLog`'s job. */
export function requireLog(log: Log): void {
  if (!isRecord(log) || !isHeader(log.header) || !Array.isArray(log.entries))
    throw new AerobrakeError(
      'bad-log',
      'expected a log, with a header and entries: parseLog reads one from text',
    )
  if (checked.has(log.entries)) return
  const index = log.entries.findIndex((entry) => !isRecord(entry?.command) || !Array.isArray(entry.events))
  if (index >= 0)
    throw new AerobrakeError('bad-log', [
      { path: ['entries', index], message: 'expected an entry, with a command and events' },
    ])
  checked.add(log.entries)
}

/** Turns away what is plainly no state, such as a log. Checking every field is `parseState`'s job. */
export function requireState(state: State): void {
  if (!isRecord(state) || !isRecord(state.ships) || !isRecord(state.dice) || !Array.isArray(state.roster))
    throw new AerobrakeError(
      'bad-state',
      'expected a state: foldLog makes one from a log, and parseState from stored JSON',
    )
}
