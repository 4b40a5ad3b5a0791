import { frozenCopy } from '../common/frozen-copy.ts'
import type { State } from '../state/state.ts'
import { workingCopy } from '../state/working-state.ts'
import { requireLog } from './guards.ts'
import { initialState } from './initial-state.ts'
import type { Entry, Log } from './log.ts'
import { applyEvent } from './reducer.ts'

/** The state that a log ends in. It needs no rule and no seed. */
export function foldLog(log: Log): State {
  requireLog(log)
  return foldEntries(initialState(log.header), log.entries)
}

export function foldEntries(start: State, entries: readonly Entry[]): State {
  const state = workingCopy(start)
  for (const { events } of entries) for (const event of events) applyEvent(state, event)
  return frozenCopy(state)
}
