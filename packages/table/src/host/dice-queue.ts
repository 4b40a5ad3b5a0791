import {
  type Encounter,
  type Holder,
  isAmong,
  type NeededRoll,
  type Rulebook,
  randomSeed,
  safeModifiers,
} from '@aerobrake/core'
import { type ParsedCommand, sameJson } from '@aerobrake/events'
import type { TableRequest } from '../seat/request.ts'
import { type Answer, type Asked, DECLARED, refused, type TableView } from '../seat/table-seat.ts'
import { entriesAfter, hasPhasePassed } from './history.ts'
import type { Notebook } from './notebook.ts'
import { labelOf, type Progress, progressOf } from './real-dice.ts'
import { cutsIn, endsPhase, isTimeless } from './timing.ts'

/** A player's action, and the entropy of a page that has just joined, with one to spare. */
const MOST_DECLARED_EACH = 3

const NOTHING_DECLARED = { declared: [] }

type Play = (command: ParsedCommand, side?: string) => Promise<Answer>

/** With real dice, commands are declared and then wait their turn for faces. Only the GM can take one back. */
export class DiceQueue {
  readonly #encounter: Encounter
  readonly #rules: Rulebook
  readonly #notebook: Notebook
  readonly #play: Play
  /** Of the first command in the queue. */
  readonly #progress: () => Progress | undefined

  constructor(encounter: Encounter, rules: Rulebook, notebook: Notebook, play: Play) {
    this.#encounter = encounter
    this.#rules = rules
    this.#notebook = notebook
    this.#play = play
    this.#progress = notebook.remembering(encounter, () => {
      const [first] = notebook.notes.declared
      return first && progressOf(encounter, notebook.notes, first)
    })
  }

  view(holder: Holder | undefined): Pick<TableView, 'declared' | 'asked'> {
    if (this.#notebook.notes.declared.length === 0) return NOTHING_DECLARED
    const declared = this.#notebook.notes.declared
      .filter(({ side, command }) => command.type !== 'add-entropy' && (!holder || side === holder.side))
      .map(({ command: { request, meta, ...command } }) => command)
    const asked = this.#asked(holder)
    return asked
      ? { declared, asked: holder ? { ...asked, roll: this.#veiled(asked.roll) } : asked }
      : { declared }
  }

  /** Plays a command that needs no face from anybody, if nothing is ahead of it. */
  async declare(command: ParsedCommand, side: string | undefined): Promise<Answer> {
    const { notes } = this.#notebook
    const { declared } = notes
    if (command.request !== undefined && declared.some((each) => each.command.request === command.request))
      return DECLARED
    if (!isTimeless(command) && declared.some((each) => endsPhase(each.command)))
      return refused('stale', 'This phase is ending, and waits only for dice.')
    const progress = progressOf(this.#encounter, notes, { command, answers: [] })
    if ('refusal' in progress) return { ok: false, error: progress.refusal }
    const goesFirst = declared.length === 0 || cutsIn(command)
    if ('ready' in progress && goesFirst) return this.#play(progress.ready, side)

    const own = declared.filter((each) => each.side === side && sameJson(each.command.by, command.by))
    if (!goesFirst && own.length >= MOST_DECLARED_EACH)
      return refused('already-used', 'Your declared commands are still waiting for their dice.')
    const after = this.#encounter.state.entries
    const latest = { command: { request: randomSeed(), ...command }, side, after, answers: [] }
    await this.#notebook.change({ declared: goesFirst ? [latest, ...declared] : [...declared, latest] })
    return DECLARED
  }

  async enter(holder: Holder | undefined, { id, dice }: TableRequest & { type: 'dice' }): Promise<Answer> {
    const { notes } = this.#notebook
    const [first, ...rest] = notes.declared
    const asked = this.#asked(holder)
    if (!first || asked?.id !== id) return refused('stale', 'The table is not waiting for that roll.')
    if (!asked.mine) return refused('forbidden', 'That roll is for another player.')
    const { count, sides } = asked.roll
    if (dice.length !== (typeof dice[0] === 'object' ? 1 : count))
      return refused('bad-dice', `dice: give ${count} for ${count}d${sides}, or one total`)
    const answered = { ...first, answers: [...first.answers, { roll: labelOf(asked.roll), dice }] }
    const progress = progressOf(this.#encounter, notes, answered)
    return 'refusal' in progress && progress.refusal.code === 'bad-dice'
      ? { ok: false, error: progress.refusal }
      : this.#notebook.change({ declared: [answered, ...rest] })
  }

  /** Plays the first command, or drops it if it is no longer legal. False if it still waits for a face. */
  async step(): Promise<boolean> {
    const [first, ...rest] = this.#notebook.notes.declared
    if (!first) return false
    const { log } = this.#encounter
    // A crash may have come between storing its entry and storing the notes.
    const isPlayed = entriesAfter(log, first.after).some(
      ({ command }) => 'request' in command && command.request === first.command.request,
    )
    const isStale = !isTimeless(first.command) && hasPhasePassed(log, first.after)
    const progress = isPlayed || isStale ? undefined : this.#progress()
    if (progress && 'needs' in progress) return false
    if (progress && 'ready' in progress) await this.#play(progress.ready)
    await this.#notebook.change({ declared: rest })
    return true
  }

  #asked(holder: Holder | undefined): Asked | undefined {
    const [first] = this.#notebook.notes.declared
    const progress = this.#progress()
    if (!first || !progress || !('needs' in progress)) return undefined
    const { needs: roll } = progress
    const ship = this.#encounter.state.ships[roll.ship ?? '']
    if (!ship || ship.side !== (holder?.side ?? ship.side)) return undefined

    const label = labelOf(roll)
    const held = holder?.crew
    // A roll for the ship as a whole is for anybody aboard.
    const rollers = ship.crew.filter(({ id }) => id === (roll.crew ?? id))
    return {
      // It counts only this roller's answers, since how many another side has given is a secret.
      id: `${first.after}/${label}/${first.answers.filter((answer) => answer.roll === label).length}`,
      roll,
      mine: !held || rollers.some(({ id }) => isAmong(held, { ship: ship.id, crew: id })),
    }
  }

  #veiled(roll: NeededRoll): NeededRoll {
    return { ...roll, modifiers: safeModifiers(this.#rules, roll) }
  }
}
