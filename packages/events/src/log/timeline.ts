import type { State } from '../state/state.ts'
import { type WorkingState, workingCopy } from '../state/working-state.ts'
import type { Entry } from './log.ts'
import { applyEvent } from './reducer.ts'

/** A state is kept each time about this many events have passed, so that no look-up folds more. */
const STRIDE = 2048
/** A rewind replaces the whole game, which is the work of many events. */
const REWIND = 128

const workOf = ({ command, events }: Entry): number => (command.type === 'rewind' ? REWIND : events.length)

/** Gives the state at any point of a growing list of entries, as quickly late as early. */
export class Timeline {
  /** Each with the count of entries that it has taken in, in order. */
  #checkpoints: [{ taken: number; state: State }, ...{ taken: number; state: State }[]]
  /** The count of entries that it has been told of, and their work since the last checkpoint. */
  #taken = 0
  #work = 0

  constructor(start: State) {
    this.#checkpoints = [{ taken: 0, state: start }]
  }

  /** A private copy of the state after the first `taken` entries. */
  stateAfter(entries: readonly Entry[], taken: number): WorkingState {
    const nearest = this.#checkpoints.findLast((each) => each.taken <= taken) ?? this.#checkpoints[0]
    const state = workingCopy(nearest.state)
    for (const [index, entry] of entries.slice(nearest.taken, taken).entries()) {
      for (const event of entry.events) applyEvent(state, event)
      this.note(nearest.taken + index + 1, entry, state)
    }
    return state
  }

  /** Takes in entry number `taken` and the state after it, if that is the next that it has not seen. */
  note(taken: number, entry: Entry, state: State): void {
    if (taken !== this.#taken + 1) return
    this.#taken = taken
    this.#work += workOf(entry)
    if (this.#work < STRIDE) return
    this.#work = 0
    this.#checkpoints.push({ taken, state: workingCopy(state) })
  }
}
