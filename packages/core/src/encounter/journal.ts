import {
  type Entry,
  evolveAll,
  foldEntries,
  frozenCopy,
  type GameEvent,
  type Header,
  initialState,
  type Log,
  type ParsedCommand,
  type State,
  type WorkingState,
  workingCopy,
} from '@aerobrake/events'
import { type Context, execute, type Result } from '../commands/execute.ts'
import type { Situation } from '../engine/rule/play.ts'
import type { Rulebook } from '../engine/rule/rulebook.ts'

/**
 * A log that is still being written. Rules run on a private working copy, which is cheap to read and write;
 * the state that users see is reduced from the same events with immer, when somebody asks for it.
 */
export class Journal implements Situation {
  readonly header: Header
  readonly entries: Entry[]
  readonly rules: Rulebook
  state: WorkingState
  #published: State
  #unpublished: GameEvent[] = []
  #log: Log | undefined
  readonly #context: Context
  readonly #listeners = new Set<() => void>()

  constructor({ header, entries }: Log, state: State, context: Omit<Context, 'stateAt'>) {
    this.header = header
    this.entries = [...entries]
    this.rules = context.rules
    this.state = workingCopy(state)
    this.#published = state
    this.#context = { ...context, stateAt: (entry) => this.#stateAt(entry) }
  }

  get published(): State {
    if (this.#unpublished.length > 0) {
      this.#published = evolveAll(this.#published, this.#unpublished)
      this.#unpublished = []
    }
    return this.#published
  }

  get log(): Log {
    this.#log ??= Object.freeze({ header: this.header, entries: Object.freeze([...this.entries]) })
    return this.#log
  }

  /** Decides a command, and appends it if it is accepted. */
  write(command: ParsedCommand): Result {
    let result: Result | undefined
    try {
      result = execute(this.state, command, this.#context)
    } finally {
      // A refusal in mid-command, or a house rule that throws, leaves events half applied.
      if (!result || (!result.ok && result.events)) this.state = workingCopy(this.published)
    }
    if (!result.ok) return asRefused(result)

    const entry = frozenCopy({ n: this.state.entries, command, events: result.events })
    this.entries.push(entry)
    for (const event of entry.events) this.#unpublished.push(event)
    this.#log = undefined
    return { ok: true, events: entry.events }
  }

  /** Every listener hears, even if an earlier one throws. The first error then goes to whoever dispatched. */
  notify(): void {
    if (this.#listeners.size === 0) return
    const errors: unknown[] = []
    for (const listener of [...this.#listeners]) {
      try {
        listener()
      } catch (error) {
        errors.push(error)
      }
    }
    if (errors.length > 0) throw errors[0]
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    const subscription = () => listener()
    this.#listeners.add(subscription)
    return () => void this.#listeners.delete(subscription)
  }

  #stateAt(entry: number): State | undefined {
    const start = initialState(this.header)
    return entry < start.entries
      ? undefined
      : foldEntries(start, this.entries.slice(0, entry - start.entries))
  }
}

/** Only a call for more dice shows the events of a command that did not happen. */
export const asRefused = ({ error, events }: Result & { ok: false }): Result =>
  frozenCopy({ ok: false, error, events: error.code === 'roll-needed' ? events : undefined })
