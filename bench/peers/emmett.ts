import { applyEvent, type GameEvent, type State, type WorkingState, workingCopy } from '@aerobrake/events'
import { CommandHandler, type Event, getInMemoryEventStore } from '@event-driven-io/emmett'
import { type Host, randomFrom } from '../workload.ts'
import { runRules } from './their-dice.ts'

type Decided = Event<'Decided', { events: readonly GameEvent[] }>

/**
 * Our rules behind Emmett's command handler and in-memory store, which fold the stream for each command.
 * To keep that fold short and quick, a command is one stored event, and `evolve` writes in place.
 */
export function onEmmett(start: State, seed: number): Host {
  const store = getInMemoryEventStore()
  const random = randomFrom(seed)
  const roll = (sides: number, count: number) =>
    Array.from({ length: count }, () => 1 + Math.floor(random() * sides))
  const handle = CommandHandler<WorkingState, Decided>({
    initialState: () => workingCopy(start),
    evolve(state, { data }) {
      for (const event of data.events) applyEvent(state, event)
      return state
    },
  })
  let latest = start
  return {
    get state() {
      return latest
    },
    async dispatch(command) {
      const { newState } = await handle(store, 'encounter', (state) => {
        const events = runRules(workingCopy(state), command, roll)
        return events ? [{ type: 'Decided', data: { events } }] : []
      })
      latest = newState
    },
  }
}
