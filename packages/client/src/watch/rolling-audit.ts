import type { HouseRule } from '@aerobrake/core'
import { type Entry, foldEntries, type Header, initialState, type State } from '@aerobrake/events'
import { type AuditReport, audit } from '@aerobrake/replay'

/**
 * Audits a growing log a phase at a time, so that the work for each stays small. A side's audit is weaker under the key that
 * it starts with, so each takes in the phase before as well.
 */
export class RollingAudit {
  readonly #header: Header
  readonly #houseRules: readonly HouseRule[] | undefined
  /** The phase last audited, and the state before it. */
  #last: { start: State; entries: readonly Entry[] }
  readonly #closed: Entry[][] = []
  #open: Entry[] = []

  constructor(header: Header, houseRules: readonly HouseRule[] | undefined) {
    this.#header = header
    this.#houseRules = houseRules
    this.#last = { start: initialState(header), entries: [] }
  }

  add(entry: Entry): void {
    this.#open.push(entry)
    if (!entry.events.some(({ type }) => type === 'key-revealed')) return
    this.#closed.push(this.#open)
    this.#open = []
  }

  get isDue(): boolean {
    return this.#closed.length > 0
  }

  /** Audits the next phase whose key is revealed, and gives the number of its last entry. */
  next(): { report: AuditReport; through: number } {
    const phase = this.#closed.shift() ?? []
    const { start, entries } = this.#last
    const { aerobrake, format, rules, houseRules, dice } = this.#header
    // The first audit is of the header as it came, since that is checked too.
    const header =
      start.dice.revealed === 0 && 'start' in this.#header
        ? this.#header
        : {
            aerobrake,
            format,
            rules,
            houseRules,
            dice: { ...dice, commitment: start.dice.commitment },
            start,
          }
    const report = audit({ header, entries: [...entries, ...phase] }, { houseRules: this.#houseRules })
    this.#last = { start: foldEntries(start, entries), entries: phase }
    return { report, through: start.entries + entries.length + phase.length }
  }
}
