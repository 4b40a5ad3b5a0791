import { type Entry, type GameEvent, initialState, type Log, type State } from '@aerobrake/events'
import { stateAt } from '@aerobrake/replay'
import type { Frame } from '../map/frame.ts'

/** A run of entries, both ends included. */
export interface Span {
  readonly first: number
  readonly last: number
}

/** The entries that leave the game in one round. A rewind begins a new stretch. */
interface Stretch extends Span {
  readonly round: number
}

/**
 * A log's outline, from one pass over its events. `first` is the moment before its first entry. Entries are
 * numbered by their place, since a forged log's own numbers may skip or repeat.
 */
export interface Chronicle extends Span {
  readonly log: Log
  readonly start: State
  readonly stretches: readonly Stretch[]
  /** The parts in which the story is shown, one at a time. */
  readonly chapters: readonly Span[]
  /** The entry of each roll. */
  readonly rolls: ReadonlyMap<number, number>
  /** The points that each blow took off a hull and its shields. */
  readonly damage: readonly { readonly entry: number; readonly hull: number; readonly shields: number }[]
}

/** After this many events a chapter ends with the round, and after twice as many it ends at once. */
const CHAPTER = 300
/** A log of up to this many events is told in one piece. */
const SHORT = 3000

export function chronicleOf(log: Log): Chronicle {
  const start = initialState(log.header)
  const first = start.entries
  let stretch = { round: start.round, first, last: first }
  let chapter = { first, last: first }
  let told = 0
  const isLong = log.entries.reduce((count, { events }) => count + events.length, 0) > SHORT
  const [stretches, chapters] = [[stretch], [chapter]]
  const rolls = new Map<number, number>()
  const damage: Chronicle['damage'][number][] = []
  for (const [index, { events }] of log.entries.entries()) {
    const entry = first + index + 1
    let { round } = stretch
    let rewound = false
    for (const event of events) {
      if (event.type === 'step-began') round = event.round
      else if (event.type === 'rewound') [round, rewound] = [event.game.round, true]
      else if (event.type === 'damaged') damage.push({ entry, hull: event.hull, shields: event.shields })
      else if ('roll' in event && !rolls.has(event.roll)) rolls.set(event.roll, entry)
    }
    if (rewound || round !== stretch.round) {
      stretch = { round, first: entry, last: entry }
      stretches.push(stretch)
    }
    if (isLong && told >= (stretch.first === entry ? CHAPTER : 2 * CHAPTER)) {
      chapter = { first: entry, last: entry }
      chapters.push(chapter)
      told = 0
    }
    stretch.last = entry
    chapter.last = entry
    told += events.length
  }
  return { log, start, first, last: stretch.last, stretches, chapters, rolls, damage }
}

export const stretchAt = ({ stretches, start, first }: Chronicle, entry: number): Stretch =>
  stretches.findLast((stretch) => stretch.first <= entry) ?? { round: start.round, first, last: first }

export const chapterAt = (chronicle: Chronicle, entry: number): Span =>
  chronicle.chapters.findLast(({ first }) => first <= entry) ?? chronicle

const entriesIn = (chronicle: Chronicle, { first, last }: Span): readonly Entry[] =>
  chronicle.log.entries.slice(Math.max(0, first - chronicle.first - 1), last - chronicle.first)

/** The first entry of the next round or, going back, of this round. From a round's first entry, back is the round before. */
export const roundFrom = (chronicle: Chronicle, entry: number, way: 1 | -1): number =>
  way > 0 ? stretchAt(chronicle, entry).last + 1 : stretchAt(chronicle, entry - 1).first

export function frameAt(chronicle: Chronicle, entry: number): Frame {
  const at = (n: number) => ({ state: stateAt(chronicle.log, n), events: eventsOfRound(chronicle, n) })
  const fresh = entriesIn(chronicle, { first: entry, last: entry }).flatMap(({ events }) => events)
  return { ...at(entry), fresh, roundEnd: at(stretchAt(chronicle, entry).last) }
}

/** The events of an entry's round, up to that entry. */
export function eventsOfRound(chronicle: Chronicle, entry: number): GameEvent[] {
  const { round, first } = stretchAt(chronicle, entry)
  const events = entriesIn(chronicle, { first, last: entry }).flatMap((each) => each.events)
  const opening = events.findIndex((event) => event.type === 'step-began' && event.round === round)
  return events.slice(Math.max(0, opening))
}
