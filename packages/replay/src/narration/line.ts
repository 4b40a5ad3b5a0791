import type { Phase } from '@aerobrake/events'

/** A stretch of a line. One with a `roll` shows that roll, so that a page can link it to its explanation. */
export interface Part {
  readonly text: string
  readonly roll?: number
}

/** One line of narration: an act or a hazard, with all that followed from it. */
export interface Line {
  readonly entry: number
  readonly round: number
  readonly phase: Phase
  readonly kind: 'heading' | 'move' | 'roll' | 'damage' | 'note' | 'gm' | 'outcome'
  /** The parts, joined. It holds names as they were typed, so escape it for a page or a terminal. */
  readonly text: string
  readonly parts: readonly Part[]
}

/** What one event adds to the story. */
export interface Sentence {
  readonly kind: Line['kind']
  readonly parts: readonly Part[]
}

export const say = (kind: Line['kind'], ...parts: (string | Part)[]): Sentence => ({
  kind,
  parts: parts.map((part) => (typeof part === 'string' ? { text: part } : part)),
})

export const linked = (text: string, roll: number | undefined): Part =>
  roll === undefined ? { text } : { text, roll }

export const textOf = (parts: readonly Part[]): string => parts.map(({ text }) => text).join('')
