import {
  applyEvent,
  type Entry,
  type GameEvent,
  type State,
  type WorkingState,
  workingCopy,
} from '@aerobrake/events'
import { type Doubts, noDoubts, standIn } from './stand-in.ts'

/** These divide an entry into stretches, and no rule's events run across one. */
export const isMarker = ({ type }: GameEvent): boolean =>
  type === 'commanded' || type === 'step-began' || type === 'turn-passed'

/** Reads a side's log event by event, into a state in which every contact has a stand-in. */
export class Reader {
  readonly state: WorkingState
  readonly side: string
  readonly doubts: Doubts = noDoubts()
  events: readonly GameEvent[] = []
  /** The place of the next event to read. */
  at = 0
  /** The roster, with the side's own ships first. */
  ownFirst: readonly string[] = []
  readonly #onRead: (event: GameEvent) => void

  constructor(start: State, side: string, onRead: (event: GameEvent) => void) {
    this.state = workingCopy(start)
    this.side = side
    this.#onRead = onRead
  }

  open({ command, events }: Entry): void {
    const { state } = this
    this.events = events
    this.at = 0
    // What a side sees of other ships is logged only at the end of an entry.
    const later = new Map(
      events.flatMap((each) => (each.type === 'sighted' ? [[each.contact.id, each.contact]] : [])),
    )
    for (const contact of Object.values(state.contacts)) {
      const after = later.get(contact.id) ?? contact
      const steady =
        !contact.place === !after.place &&
        contact.absent === after.absent &&
        contact.holding.length + after.holding.length === 0 &&
        !(command.type === 'wait' && (state.planet || state.planetPlan))
      state.ships[contact.id] = standIn(contact, steady, this.doubts)
    }
    this.ownFirst = state.roster.toSorted((a, b) => Number(this.owns(b)) - Number(this.owns(a)))
  }

  owns(ship: string | undefined): boolean {
    return ship !== undefined && this.state.ships[ship]?.side === this.side
  }

  /** Takes in the events up to and including the one at a place. */
  readThrough(place: number): void {
    const doubts = { ...this.doubts }
    for (const event of this.events.slice(this.at, place + 1)) {
      this.at++
      applyEvent(this.state, event)
      this.#onRead(event)
    }
    Object.assign(this.doubts, doubts)
  }

  /** The next event before a marker that fits, and its place. */
  find<Found extends GameEvent>(
    fits: (event: GameEvent) => event is Found,
  ): { event: Found; place: number } | undefined {
    for (let place = this.at; ; place++) {
      const event = this.events[place]
      if (!event || isMarker(event)) return undefined
      if (fits(event)) return { event, place }
    }
  }
}
