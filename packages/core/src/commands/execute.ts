import {
  AerobrakeError,
  applyEvent,
  describeProblem,
  type GameEvent,
  gameEvent,
  LIMITS,
  type ParsedCommand,
  readCommand,
  readExactly,
  type State,
  type WorkingState,
} from '@aerobrake/events'
import { noteDecided, rulesInPlay } from '../book/in-play.ts'
import type { Dice } from '../engine/dice/dice.ts'
import { tableDice } from '../engine/dice/table-dice.ts'
import { Interruption, type Refusal, refusal } from '../engine/refusal.ts'
import type { Play } from '../engine/rule/play.ts'
import type { Rulebook } from '../engine/rule/rulebook.ts'
import { handle } from './handlers.ts'

/** A command's events, or why it was refused. `roll-needed` comes with the events up to the missing roll. */
export type Result =
  | { readonly ok: true; readonly events: readonly GameEvent[] }
  | { readonly ok: false; readonly error: Refusal; readonly events?: readonly GameEvent[] }

/** What deciding a command needs besides the state. */
export interface Context {
  readonly dice: Dice
  readonly rules: Rulebook
  readonly stateAt?: Play['stateAt']
  readonly waitEvents?: number
}

export function parseCommand(input: unknown): ParsedCommand | Refusal {
  const reading = readCommand(input)
  return reading.ok ? reading.value : refusal('bad-command', reading.problems.map(describeProblem).join('\n'))
}

const noHistory = (): State | undefined => undefined

/** Starts the next entry. Its first event opens it, so a command that is refused outright leaves no mark. */
export function startPlay(
  state: WorkingState,
  rule: string,
  { dice, rules, stateAt = noHistory, waitEvents = LIMITS.waitEvents }: Context,
): Play {
  const events: GameEvent[] = []
  const record = (event: GameEvent): void => {
    events.push(event)
    applyEvent(state, event)
  }
  const emit = (event: GameEvent): void => {
    if (events.length === 0) record({ type: 'commanded', rule, entry: state.entries + 1 })
    record(event)
  }
  return { state, rules, houseRules: rules.houseRules, dice, events, emit, stateAt, waitEvents }
}

/** Decides a command, applying its events to `state` as it goes. A refusal that has `events` has spoiled `state`. */
export function execute(state: WorkingState, command: ParsedCommand, context: Context): Result {
  if (command.dice && state.dice.mode !== 'table') {
    return {
      ok: false,
      error: refusal('bad-dice', 'dice: this encounter is seeded, so it takes no faces from the table'),
    }
  }
  const table = state.dice.mode === 'table' ? tableDice(command.dice ?? [], context.dice) : undefined
  const { dice, rules, stateAt, waitEvents } = context
  const play = startPlay(state, command.type, {
    dice: table ?? dice,
    rules: rulesInPlay(rules, state, command),
    stateAt,
    waitEvents,
  })
  const { events } = play
  try {
    const error = handle(play, command) ?? table?.leftovers()
    if (!error) {
      noteDecided(play.rules, state)
      return { ok: true, events: rules.houseRules.length > 0 ? readable(events) : events }
    }
    return events.length ? { ok: false, error, events } : { ok: false, error }
  } catch (thrown) {
    if (thrown instanceof Interruption) return { ok: false, error: thrown.refusal, events }
    throw thrown
  }
}

/** A house rule is other people's code, and an event that could not be read back would spoil the whole log. */
function readable(events: readonly GameEvent[]): readonly GameEvent[] {
  for (const event of events) {
    const reading = readExactly(gameEvent, event)
    if (reading.ok) continue
    const problems = reading.problems.map(describeProblem).join('; ')
    throw new AerobrakeError(
      'bad-argument',
      `a house rule made a bad ${event.type} event (${event.rule}): ${problems}`,
    )
  }
  return events
}
