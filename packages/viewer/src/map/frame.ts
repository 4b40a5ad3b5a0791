import type { GameEvent, State } from '@aerobrake/events'

/** One moment of a battle, as the map and the cards show it. It needs no log, so a live game can supply one too. */
export interface Frame {
  readonly state: State
  /** The events of this round so far, which give the shots and the trails. */
  readonly events: readonly GameEvent[]
  /** The last of `events`: those since the moment before. They are what the map animates. */
  readonly fresh: readonly GameEvent[]
  /** The last moment of this round, where it is known. The view holds both, so that it stays still while ships move. */
  readonly roundEnd?: Pick<Frame, 'state' | 'events'>
}
