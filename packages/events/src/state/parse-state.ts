import { AerobrakeError, atMostAScreenful } from '../common/errors.ts'
import { frozenCopy } from '../common/frozen-copy.ts'
import { readStored } from '../reading/read.ts'
import { type State, state } from './state.ts'

/** Checks a state that was stored as JSON. Throws an {@link AerobrakeError} if it is not one. */
export function parseState(input: unknown): State {
  const reading = readStored(state, input)
  if (!reading.ok) throw new AerobrakeError('bad-state', atMostAScreenful(reading.problems))
  return frozenCopy(reading.value)
}
