import { type Encounter, peekState } from '@aerobrake/core'
import { type Answer, DONE } from '../seat/table-seat.ts'
import type { Notes } from './notes.ts'

/** A table's notes, which change only once the change is stored. */
export class Notebook {
  notes: Notes
  readonly #keep: (notes: Notes) => unknown

  constructor(notes: Notes, keep: (notes: Notes) => unknown) {
    this.notes = notes
    this.#keep = keep
  }

  async change(changes: Partial<Notes>): Promise<Answer> {
    const notes = { ...this.notes, ...changes }
    await this.#keep(notes)
    this.notes = notes
    return DONE
  }

  /** Every seat's view asks the same questions, so an answer is kept until the log or the notes change. */
  remembering<Value>(encounter: Encounter, workOut: () => Value): () => Value {
    let known: { entries: number; notes: Notes; value: Value } | undefined
    return () => {
      const { entries } = peekState(encounter)
      if (known?.entries !== entries || known.notes !== this.notes)
        known = { entries, notes: this.notes, value: workOut() }
      return known.value
    }
  }
}
