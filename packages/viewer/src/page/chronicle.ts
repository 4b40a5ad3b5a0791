import { type GameEvent, initialState, type Log, type State } from '@aerobrake/events'

/** A run of moments, both ends included. */
export interface Span {
  readonly first: number
  readonly last: number
}

/** The moments of one round. A rewind begins a new stretch. */
export interface Stretch extends Span {
  readonly round: number
}

/** What one entry did in one round. The entry that ends a round has two moments, and a wait has one for each round. */
export interface Moment {
  /** Entries are numbered by their place, since a forged log's own numbers may skip or repeat. */
  readonly entry: number
  readonly round: number
  readonly events: readonly GameEvent[]
  /** How many of the entry's events came before these. */
  readonly offset: number
  /** The moment that it carries on from: the one before, or the one that a rewind restored. */
  readonly previous?: Moment
}

/** A log's outline, from one pass over its events. Moment 0 is the one before its first entry. */
export interface Chronicle extends Span {
  readonly log: Log
  readonly start: State
  readonly moments: readonly [Moment, ...Moment[]]
  readonly stretches: readonly Stretch[]
  /** The parts in which a long story is shown. */
  readonly chapters: readonly Span[]
  /** The first moment of each entry. */
  readonly entries: ReadonlyMap<number, number>
  /** The moment of each roll. */
  readonly rolls: ReadonlyMap<number, number>
}

/** After this many events a chapter ends with the round, and after twice as many it ends at once. */
const CHAPTER = 300
/** A log of up to this many events is told in one piece. */
const SHORT = 3000

export function chronicleOf(log: Log): Chronicle {
  const start = initialState(log.header)
  let latest: Moment = { entry: start.entries, round: start.round, events: [], offset: 0 }
  const moments: [Moment, ...Moment[]] = [latest]
  const entries = new Map([[start.entries, 0]])
  const rolls = new Map<number, number>()
  for (const { events } of log.entries) {
    const entry = latest.entry + 1
    entries.set(entry, moments.length)
    let { round } = latest
    let previous: Moment | undefined = latest
    let offset = 0
    const cut = (end: number) => {
      latest = { entry, round, events: events.slice(offset, end), offset, previous }
      moments.push(latest)
      ;[previous, offset] = [latest, end]
    }
    for (const [at, event] of events.entries()) {
      if (event.type === 'step-began' && event.round !== round) {
        cut(at)
        round = event.round
      } else if (event.type === 'rewound') {
        round = event.game.round
        previous = moments[(entries.get(event.to + 1) ?? 1) - 1]
      } else if ('roll' in event && !rolls.has(event.roll)) rolls.set(event.roll, moments.length)
    }
    cut(events.length)
  }
  const last = moments.length - 1
  return { log, start, first: 0, last, moments, entries, rolls, ...outlineOf(moments) }
}

function outlineOf(moments: Chronicle['moments']): Pick<Chronicle, 'stretches' | 'chapters'> {
  const isLong = moments.reduce((count, { events }) => count + events.length, 0) > SHORT
  let stretch = { round: moments[0].round, first: 0, last: 0 }
  let chapter = { first: 0, last: 0 }
  let told = 0
  const [stretches, chapters] = [[stretch], [chapter]]
  for (const [at, { round, events }] of moments.entries()) {
    if (round !== stretch.round || events.some(({ type }) => type === 'rewound')) {
      stretch = { round, first: at, last: at }
      stretches.push(stretch)
    }
    if (isLong && told >= (stretch.first === at ? CHAPTER : 2 * CHAPTER)) {
      chapter = { first: at, last: at }
      chapters.push(chapter)
      told = 0
    }
    stretch.last = at
    chapter.last = at
    told += events.length
  }
  return { stretches, chapters }
}

export const momentAt = ({ moments }: Chronicle, at: number): Moment => moments[at] ?? moments[0]

/** An entry's moment in a round, or else its first. An entry beyond the log gives the nearer end. */
export function momentOf(chronicle: Chronicle, entry: number, round?: number): number {
  const { moments, entries, start, last } = chronicle
  const first = entries.get(entry) ?? (entry < start.entries ? 0 : last)
  for (let at = first; moments[at]?.entry === entry; at++) if (moments[at]?.round === round) return at
  return first
}

export const stretchAt = ({ stretches, start }: Chronicle, at: number): Stretch =>
  stretches.findLast(({ first }) => first <= at) ?? { round: start.round, first: 0, last: 0 }

export const chapterAt = (chronicle: Chronicle, at: number): Span =>
  chronicle.chapters.findLast(({ first }) => first <= at) ?? chronicle

/** The first moment of the next round or, going back, of this round. From a round's first moment, back is the round before. */
export const roundFrom = (chronicle: Chronicle, at: number, way: 1 | -1): number =>
  way > 0 ? stretchAt(chronicle, at).last + 1 : stretchAt(chronicle, at - 1).first

/** A moment and those that led to it, in order, as far back as they fit. What a rewind undid is not among them. */
export function leadingTo(last: Moment, fits: (moment: Moment) => boolean = () => true): Moment[] {
  const moments: Moment[] = []
  for (let each: Moment | undefined = last; each && fits(each); each = each.previous) moments.push(each)
  return moments.reverse()
}
