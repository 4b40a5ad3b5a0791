import {
  type Context,
  type Dice,
  execute,
  Interruption,
  type RollRequest,
  type Rulebook,
} from '@aerobrake/core'
import {
  type Entry,
  type GameEvent,
  type Log,
  type Roll,
  type State,
  sameJson,
  type WorkingState,
  workingCopy,
} from '@aerobrake/events'
import { entriesBefore, stateAfter } from '../history/timeline.ts'
import { describeDifference, describeRoll, otherDice, purposeOf } from './difference.ts'
import type { Fault } from './finding.ts'

/** Gives the rules the faces and the key that an entry shows. Whether those are honest is proven apart. */
class LoggedDice implements Dice {
  /** What the rules called for that the entry lacks. */
  lacking: Omit<Fault, 'entry' | 'event'> | undefined
  #events: readonly GameEvent[] = []
  #next = 0
  readonly #state: State

  constructor(state: State) {
    this.#state = state
  }

  turnTo({ events }: Entry): void {
    this.#events = events
    this.#next = 0
  }

  roll({ ship, rule, count, sides }: RollRequest): Pick<Roll, 'faces'> {
    // A table-dice roll whose faces were all entered is never asked for, so rolls are found by their label.
    const logged = this.#find(
      (event): event is Roll =>
        event.type === 'rolled' &&
        event.rule === rule &&
        event.ship === ship &&
        event.faces.length > (event.entered?.length ?? 0),
    )
    if (!logged) {
      const due = `${count}d${sides} (${purposeOf(this.#state, { rule, ship })})`
      return this.#lack({ kind: 'wrong-outcome', message: `A roll is missing: the rules call for ${due}.` })
    }
    const { roll, faces } = logged
    if (faces.length === count && logged.sides === sides) return { faces }
    const message = `${describeRoll(this.#state, logged)} ${otherDice(logged, { count, sides })}.`
    return this.#lack({ kind: 'forged-die', roll, message })
  }

  reveal(): ReturnType<Dice['reveal']> {
    const logged = this.#find((event) => event.type === 'key-revealed')
    if (!logged)
      return this.#lack({ kind: 'bad-key', message: 'The entry should reveal its key, and does not.' })
    return { key: logged.key, commitment: logged.commitment }
  }

  #find<Found extends GameEvent>(fits: (event: GameEvent) => event is Found): Found | undefined {
    while (this.#next < this.#events.length) {
      const event = this.#events[this.#next++]
      if (event && fits(event)) return event
    }
    return undefined
  }

  #lack(lacking: NonNullable<LoggedDice['lacking']>): never {
    this.lacking = lacking
    throw new Interruption({ code: 'bad-dice', message: lacking.message })
  }
}

/** Runs some of a log's entries again from the state before them, and gives the first event that comes out otherwise. */
export function rederive(
  log: Log,
  start: State,
  entries: readonly Entry[],
  rules: Rulebook,
): Fault | undefined {
  const before = entriesBefore(log)
  const state = workingCopy(start)
  const dice = new LoggedDice(state)
  const context = {
    dice,
    rules,
    waitEvents: 0,
    stateAt: (entry: number) => (entry < before ? undefined : stateAfter(log, entry - before)),
  }
  let number = start.entries
  for (const entry of entries) {
    number++
    dice.turnTo(entry)
    // A wait is played only as far as the log goes, whatever it asks for.
    context.waitEvents = entry.events.length
    const fault = compare(state, entry, context, dice)
    if (fault) return { ...fault, entry: number }
  }
  return undefined
}

const illegal = (why: string, event = -1) => ({ kind: 'illegal-command' as const, event, message: why })

function compare(
  state: WorkingState,
  { command, events }: Entry,
  context: Context,
  dice: LoggedDice,
): Omit<Fault, 'entry'> | undefined {
  if (command.type === 'unseen') return illegal("Its command is withheld, as only a seat's log may do.")
  let result: ReturnType<typeof execute>
  try {
    result = execute(state, command, context)
  } catch (thrown) {
    return illegal(`The rules cannot run its ${command.type} command. ${thrown}`, events.length)
  }

  const derived = result.events ?? []
  let event = 0
  while (event < derived.length && sameJson(derived[event], events[event])) event++
  if (event < derived.length || (result.ok && event < events.length))
    return { ...describeDifference(state, events[event], derived[event]), event }
  if (result.ok) return undefined
  return dice.lacking
    ? { ...dice.lacking, event }
    : illegal(`The rules refuse its ${command.type} command. ${result.error.message}`, event - 1)
}
