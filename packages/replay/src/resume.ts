import { type Encounter, type HouseRule, openEncounter, versionsOf } from '@aerobrake/core'
import { foldLog, frozenCopy, type Log, parseState, type State } from '@aerobrake/events'

/** What carrying on needs beyond the record. */
export interface ResumeOptions {
  readonly seed: string
  /** The ones that the encounter was created with. */
  readonly houseRules?: readonly HouseRule[]
}

/**
 * A live encounter that carries on exactly as the first would. Given a stored state it replays nothing, and its
 * log then starts from that state.
 */
export function resume(from: Log | State, options: ResumeOptions): Encounter {
  if ('header' in from) return openEncounter(frozenCopy(from), foldLog(from), options)
  const start = parseState(from)
  const header = Object.freeze({ ...versionsOf(start.houseRules, start.dice), start })
  return openEncounter({ header, entries: [] }, start, options)
}
