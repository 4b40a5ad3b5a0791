import { commitmentTo, endsChain, type KeyChain } from '@aerobrake/core'
import type { EventOf, Log, State } from '@aerobrake/events'
import type { Fault } from './finding.ts'

/** The keys that a log reveals. */
export interface Keys {
  /** Those that fit, in order, up to the first that does not. */
  readonly fitting: readonly string[]
  /** The entries that commit to a new chain. */
  readonly newChains: readonly number[]
  readonly fault?: Fault
}

export const NO_KEYS: Keys = { fitting: [], newChains: [] }

/** Follows the keys from the log's first commitment. */
export function followKeys(log: Log, start: State, seeded: KeyChain | undefined): Keys {
  const fitting: string[] = []
  const newChains: number[] = []
  let { commitment } = start.dice
  let entry = start.entries
  for (const { events } of log.entries) {
    entry++
    for (const event of events) {
      if (event.type !== 'key-revealed') continue
      const message = whyNotKey(event, start.dice.revealed + fitting.length, commitment, seeded)
      if (message)
        return {
          fitting,
          newChains,
          fault: { kind: 'bad-key', entry, event: events.indexOf(event), message },
        }
      fitting.push(event.key)
      if (event.commitment) newChains.push(entry)
      commitment = event.commitment ?? event.key
    }
  }
  return { fitting, newChains }
}

function whyNotKey(
  { key, commitment: next }: EventOf<'key-revealed'>,
  number: number,
  commitment: string,
  seeded: KeyChain | undefined,
): string | undefined {
  if (commitmentTo(key) !== commitment) return `Key ${number} does not fit its commitment.`
  if (!endsChain(number))
    return next && `Key ${number} comes with a new commitment, but its chain has not run out.`
  if (!next) return `Key ${number} is the last of its chain, but no new commitment comes with it.`
  return seeded && seeded.commitment(number + 1) !== next
    ? `The commitment that comes with key ${number} is not the seed's.`
    : undefined
}
