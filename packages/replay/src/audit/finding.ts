/** What an audit found wrong. The last two say only that the log could not be checked. */
export type FindingKind =
  | 'forged-die'
  | 'wrong-modifier'
  | 'wrong-outcome'
  | 'illegal-command'
  | 'missing-entry'
  | 'added-entry'
  | 'reordered-entry'
  | 'bad-key'
  | 'bad-entropy'
  | 'bad-header'
  | 'cut-short'
  | 'rewritten'
  | 'wrong-seed'
  | 'other-rules'
  | 'missing-house-rule'

/** Something that keeps a log from passing its audit. */
export interface Finding {
  readonly kind: FindingKind
  /** The first entry that differs, counted by its place in the log. */
  readonly entry?: number
  readonly roll?: number
  readonly message: string
}

/** A finding with an exact place, so that the first of several can be told. */
export interface Fault extends Finding {
  readonly entry: number
  /** Its place among the entry's events, or -1 for the entry as a whole. */
  readonly event: number
}

/** The earliest fault. Of two in one place, it is the one given first. */
export const earliest = (...faults: (Fault | undefined)[]): Fault | undefined =>
  faults.filter((fault) => fault !== undefined).sort((a, b) => a.entry - b.entry || a.event - b.event)[0]

export const isTampering = ({ kind }: Finding): boolean =>
  kind !== 'other-rules' && kind !== 'missing-house-rule'

export const asFinding = ({ event, ...finding }: Fault): Finding => finding
