import { AerobrakeError, quote, type State } from '@aerobrake/events'
import { type KeyChain, keyChain } from '../engine/dice/key-chain.ts'
import { type Refusal, refusal } from '../engine/refusal.ts'
import type { DispatchOptions } from './api.ts'

/** Refuses a command that was sent against an older state. */
export function whyStale({ entries }: State, options?: DispatchOptions): Refusal | undefined {
  const expected = options?.expectedPosition ?? entries
  if (!Number.isInteger(expected))
    return refusal('bad-command', `expectedPosition: expected a whole number, found ${quote(expected)}`)
  return expected === entries
    ? undefined
    : refusal('stale', `The command was meant for entry ${expected}, but the log is at ${entries}.`)
}

/** The keys of a seed, once it is known to be this state's. */
export function keysFor(state: State, seed: string): KeyChain {
  const keys = keyChain(seed)
  if (state.seat !== undefined)
    throw new AerobrakeError(
      'bad-state',
      `this is only the view of the side "${state.seat}", so play cannot go on from it`,
    )
  if (keys.commitment(state.dice.revealed) !== state.dice.commitment)
    throw new AerobrakeError('wrong-seed', "this is not the encounter's seed")
  return keys
}
