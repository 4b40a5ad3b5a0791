import {
  type Entry,
  evolveAll,
  frozenCopy,
  frozenSharing,
  type GameEvent,
  type Header,
  type Log,
  type ParsedCommand,
  type State,
  Timeline,
  type WorkingState,
  workingCopy,
} from '@aerobrake/events'
import { type Context, execute, type Result } from '../commands/execute.ts'
import { seededDice } from '../engine/dice/dice.ts'
import type { Situation } from '../engine/rule/play.ts'
import type { Rulebook } from '../engine/rule/rulebook.ts'
import { keysFor } from './admit.ts'
import type { Dispatched, Store } from './api.ts'
import { callAll, Listeners } from './listeners.ts'

/**
 * A log that is still being written. Rules run on a private working copy, which is cheap to read and write;
 * the state that users see is reduced from the same events with immer, when somebody asks for it.
 */
export class Journal implements Situation {
  readonly header: Header
  readonly entries: Entry[]
  readonly rules: Rulebook
  readonly hostListeners = new Listeners()
  readonly seatListeners = new Listeners()
  /** Set once a host's listener has thrown: the last state that seats may see. The entries after it may not be stored. */
  held: State | undefined
  #working: WorkingState
  /** The working copy holds an entry that is not yet stored. */
  #isAhead = false
  #published: State
  #unpublished: GameEvent[] = []
  #log: Log | undefined
  /** The number of the last entry that every listener of the host has heard. */
  #heard: number
  readonly #start: State
  readonly #timeline: Timeline
  readonly #context: Context

  /** `start` is the frozen state before the log's first entry. */
  constructor({ header, entries }: Log, start: State, rules: Rulebook, seed: string) {
    this.header = header
    this.entries = [...entries]
    this.rules = rules
    this.#start = start
    this.#timeline = new Timeline(start)
    this.#working = this.#timeline.stateAfter(entries, entries.length)
    this.#published = entries.length > 0 ? frozenCopy(this.state) : start
    this.#heard = this.state.entries
    this.#context = {
      rules,
      dice: seededDice(keysFor(this.state, seed)),
      stateAt: (entry) => this.#stateAt(entry),
    }
  }

  get state(): State {
    return this.#isAhead ? this.published : this.#working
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

  /** Decides a command, appends it if it is accepted, and tells the listeners. */
  write(command: ParsedCommand): Dispatched {
    const result = this.#decide(command)
    if (!result.ok) return result
    this.#append(result.entry)
    this.#tellUnstored(result.entry)
    return result
  }

  /** The same, but the entry shows nowhere until `store` has taken it. No other write may start in the meantime. */
  async writeAfter(store: Store, command: ParsedCommand): Promise<Dispatched> {
    const result = this.#decide(command)
    if (!result.ok) return result
    this.#isAhead = true
    try {
      await store(result.entry)
    } catch (error) {
      this.#working = workingCopy(this.published)
      throw error
    } finally {
      this.#isAhead = false
    }
    this.#append(result.entry)
    try {
      callAll(this.hostListeners, this.seatListeners)
    } catch (cause) {
      throw Object.assign(new Error('The entry was stored, but a listener threw.', { cause }), {
        entry: result.entry,
      })
    }
    return result
  }

  #decide(command: ParsedCommand): Dispatched {
    let result: Result | undefined
    try {
      result = execute(this.#working, command, this.#context)
    } finally {
      // A refusal in mid-command, or a house rule that throws, leaves events half applied.
      if (!result || (!result.ok && result.events)) this.#working = workingCopy(this.published)
    }
    if (!result.ok) return asRefused(result)
    const freeze = command.type === 'rewind' ? frozenSharing : frozenCopy
    const entry = freeze({ n: this.state.entries, command, events: result.events })
    return { ok: true, events: entry.events, entry }
  }

  #append(entry: Entry): void {
    this.entries.push(entry)
    this.#timeline.note(this.entries.length, entry, this.state)
    for (const event of entry.events) this.#unpublished.push(event)
    this.#log = undefined
  }

  /** The host's listeners may be what stores the log. An entry can reveal a key, which is live again if the entry is lost. */
  #tellUnstored(entry: Entry): void {
    this.held = undefined
    try {
      for (const listener of this.hostListeners.all) listener()
    } catch (error) {
      this.held = frozenCopy(this.#stateAt(this.#heard))
      throw error
    }
    this.#heard = Math.max(this.#heard, entry.n)
    if (!this.held) callAll(this.seatListeners)
  }

  #stateAt(entry: number): State | undefined {
    const taken = entry - this.#start.entries
    return taken < 0 ? undefined : this.#timeline.stateAfter(this.entries, taken)
  }
}

/** Only a call for more dice shows the events of a command that did not happen. */
export const asRefused = ({ error, events }: Result & { ok: false }): Result & { ok: false } =>
  frozenCopy({ ok: false, error, events: error.code === 'roll-needed' ? events : undefined })
