import { type Holder, shipsOf } from '@aerobrake/core'
import { loadNotes, saveNotes } from '@aerobrake/files'
import { isFlown, type Notes, newNotes, Table } from '@aerobrake/table'
import type { Game } from './game.ts'

/** A game as a table, with the notes that `serve` keeps too. On a terminal, phases advance only when asked. */
export class TerminalTable extends Table {
  /** Without them, nothing says who flies what. */
  readonly hadNotes: boolean
  readonly #save: (notes: Notes) => Promise<void>

  constructor({ encounter, path }: Game) {
    const stored = loadNotes(path)
    const notes = stored ?? newNotes()
    const save = (changed: Notes) => saveNotes(path, { ...changed, autoAdvance: notes.autoAdvance })
    super(encounter, { ...notes, autoAdvance: false }, save)
    this.#save = save
    this.hadNotes = stored !== undefined
  }

  /** The autopilot flies these sides, and nobody else. */
  async handOver(sides: readonly string[]): Promise<void> {
    const notes = { ...this.notes, autopilot: newNotes(sides).autopilot }
    await this.#save(notes)
    this.notes = notes
  }

  /** The sides that have somebody whom the autopilot does not play. */
  sidesByHand(): string[] {
    const ships = shipsOf(this.encounter.state).filter((ship) => !isFlown(this.notes.autopilot, ship))
    return [...new Set(ships.map(({ side }) => side))]
  }

  /** One side against the autopilot sees only what that side may know. Anybody else is the GM. */
  viewer(): Holder | undefined {
    const [side, another] = this.sidesByHand()
    const hasOpponent = this.encounter.state.sides.length > 1
    return side !== undefined && another === undefined && hasOpponent ? { side } : undefined
  }
}
