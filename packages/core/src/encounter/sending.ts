import { AerobrakeError, type Command, type ParsedCommand } from '@aerobrake/events'
import { parseCommand } from '../commands/execute.ts'
import { isRefusal, type Refusal } from '../engine/refusal.ts'
import { whyStale } from './admit.ts'
import type { Dispatched, DispatchOptions, Seat, Store } from './api.ts'
import type { Journal } from './journal.ts'

/** Who sends commands: the host, or a side. */
interface Sender {
  /** The command as this sender may give it, or why it may not. */
  permit(command: ParsedCommand): ParsedCommand | Refusal
  /** The result as this sender may see it. */
  show(result: Dispatched): Dispatched
}

export const HOST: Sender = { permit: (command) => command, show: (result) => result }

/** Makes the `dispatch` and `submit` of each sender of one journal. */
export type Sending = (sender: Sender) => Pick<Seat, 'hasStore' | 'dispatch' | 'submit'>

export function sendingTo(journal: Journal, store: Store | undefined): Sending {
  let queue: Promise<unknown> = Promise.resolve()

  return ({ permit, show }) => {
    const accept = (command: ParsedCommand | Refusal, options?: DispatchOptions): ParsedCommand | Refusal =>
      whyStale(journal.state, options) ?? (isRefusal(command) ? command : permit(command))

    function dispatch(input: Command, options?: DispatchOptions): Dispatched {
      if (store)
        throw new AerobrakeError(
          'bad-argument',
          'this encounter has a store, so send its commands with submit',
        )
      const command = accept(parseCommand(input), options)
      return isRefusal(command) ? { ok: false, error: command } : show(journal.write(command))
    }

    async function submit(input: Command, options?: DispatchOptions): Promise<Dispatched> {
      if (!store)
        throw new AerobrakeError(
          'bad-argument',
          'this encounter has no store, so send its commands with dispatch',
        )
      // The caller may change its objects while the command waits.
      const [parsed, conditions] = [parseCommand(input), { ...options }]
      const sent = queue.then(async (): Promise<Dispatched> => {
        const command = accept(parsed, conditions)
        return isRefusal(command)
          ? { ok: false, error: command }
          : show(await journal.writeAfter(store, command))
      })
      // The error is the sender's to handle, and does not stop the commands behind it.
      queue = sent.catch(() => {})
      return sent
    }

    return { hasStore: store !== undefined, dispatch, submit }
  }
}
