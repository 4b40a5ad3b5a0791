import { applyEvent, type Entry, spaced, workingCopy } from '@aerobrake/events'
import { type Line, narrateEntry, stateAt } from '@aerobrake/replay'
import { type Chronicle, type Moment, momentAt, type Span } from './chronicle.ts'

/** The lines that tell a moment. Moments with nothing to narrate have a quiet line, which a run of them shares. */
export interface Passage extends Span {
  readonly lines: readonly Pick<Line, 'kind' | 'text' | 'parts'>[]
  readonly quiet?: string
}

function quietWords({ round, events, offset }: Moment, entry?: Entry): string {
  if (!entry) return 'The log begins.'
  if (offset + events.length < entry.events.length) return `Round ${round} ends.`
  if (entry.command.type === 'unseen') return 'Another side acts, unseen.'
  return entry.command.type === 'advance'
    ? 'Play moves on.'
    : `Nothing comes of "${spaced(entry.command.type)}".`
}

/** The story of a span of moments. Every moment is in one passage. */
export function passagesOf(chronicle: Chronicle, { first, last }: Span): Passage[] {
  const { log, start, moments } = chronicle
  const state = workingCopy(stateAt(log, Math.max(start.entries, momentAt(chronicle, first).entry - 1)))
  const passages: Passage[] = []
  let told: Line[] = []
  for (let at = first; at <= last; at++) {
    const moment = momentAt(chronicle, at)
    const entry = log.entries[moment.entry - start.entries - 1]
    const opens = moments[at - 1]?.entry !== moment.entry
    if (entry && (opens || at === first)) {
      told = narrateEntry(state, entry)
      for (const event of entry.events) applyEvent(state, event)
    }
    // A rewind is one moment, though its lines are of two rounds.
    const isWhole = opens && moments[at + 1]?.entry !== moment.entry
    const lines = isWhole ? told : told.filter(({ round }) => round === moment.round)
    const quiet = lines.length ? undefined : quietWords(moment, entry)
    const joined = quiet && passages.at(-1)?.quiet === quiet ? passages.pop() : undefined
    passages.push({ first: joined?.first ?? at, last: at, lines, quiet })
  }
  return passages
}
