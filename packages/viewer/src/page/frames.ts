import { applyEvent, type GameEvent, type State, type WorkingState, workingCopy } from '@aerobrake/events'
import { stateAt } from '@aerobrake/replay'
import type { Frame } from '../map/frame.ts'
import { type Chronicle, leadingTo, type Moment, momentAt, stretchAt } from './chronicle.ts'

/** The reducer leaves contacts to the sightings that close an entry. Within one, this keeps up with what the side saw. */
export function applySeen(state: WorkingState, event: GameEvent): void {
  applyEvent(state, event)
  const contact = 'ship' in event && event.ship !== undefined && state.contacts[event.ship]
  if (!contact) return
  const { id, defenses } = contact
  if (event.type === 'moved') {
    const { position, facing, layer } = event
    state.contacts[id] = { ...contact, place: { position, facing, layer } }
  } else if (event.type === 'ship-changed' && event.set.status)
    state.contacts[id] = { ...contact, status: event.set.status }
  else if (event.type === 'damaged' && defenses)
    state.contacts[id] = { ...contact, defenses: { ...defenses, hull: defenses.hull - event.hull } }
}

const CLOSING: readonly GameEvent['type'][] = ['noted', 'key-revealed', 'sighted']

function stateAfter({ log, start }: Chronicle, { entry, offset, events: own }: Moment): State {
  const events = log.entries[entry - start.entries - 1]?.events ?? []
  const end = offset + own.length
  if (end === events.length) return stateAt(log, entry)
  const state = workingCopy(stateAt(log, entry - 1))
  for (const event of events.slice(0, end)) applySeen(state, event)
  // Where the entry only goes on to open the next round, its sightings are of this one.
  const rest = events.slice(end + 1)
  if (rest.every(({ type }) => CLOSING.includes(type)))
    for (const event of rest) if (event.type === 'sighted') applyEvent(state, event)
  return state
}

export function frameAt(chronicle: Chronicle, at: number): Frame {
  const upTo = (moment: Moment) => ({
    state: stateAfter(chronicle, moment),
    events: leadingTo(moment, ({ round }) => round === moment.round).flatMap(({ events }) => events),
  })
  const moment = momentAt(chronicle, at)
  const roundEnd = upTo(momentAt(chronicle, stretchAt(chronicle, at).last))
  return { ...upTo(moment), fresh: moment.events, roundEnd }
}
