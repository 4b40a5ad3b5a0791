import { BOOK, type Context, execute, parseCommand } from '@aerobrake/core'
import type { Command, GameEvent, WorkingState } from '@aerobrake/events'

const NO_KEY = { key: '0'.repeat(64) }

/** Runs our rules on a peer's state with the peer's dice, which have no keys to keep and nothing to hash. */
export function runRules(
  state: WorkingState,
  input: Command,
  roll: (sides: number, count: number) => number[],
): readonly GameEvent[] | undefined {
  const command = parseCommand(input)
  if ('code' in command) return undefined
  const context: Context = {
    rules: BOOK,
    dice: { roll: ({ sides, count }) => ({ faces: roll(sides, count) }), reveal: () => NO_KEY },
  }
  const result = execute(state, command, context)
  return result.ok ? result.events : undefined
}
