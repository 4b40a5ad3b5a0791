import {
  type Action,
  type Awaited,
  type CrewId,
  crewRef,
  type DispatchOptions,
  type Encounter,
  type Holder,
  isAmong,
  isRefusal,
  type NeededRoll,
  parseCommand,
  permit,
  type Rulebook,
  randomSeed,
  rulesNamed,
  type Seat,
  safeModifiers,
  shipsOf,
} from '@aerobrake/core'
import { isIntervention, type ParsedCommand, quote, sameJson } from '@aerobrake/events'
import { everybodyIn } from '../seat/crew.ts'
import type { TableRequest } from '../seat/request.ts'
import { type Answer, DONE, refused, type TableView } from '../seat/table-seat.ts'
import { flownAboard, handOver, nextFlown } from './flown.ts'
import { entriesAfter, hasPhasePassed, lastDecision, phasesUnattended } from './history.ts'
import type { Declaration, Notes } from './notes.ts'
import { labelOf, type Progress, progressOf } from './real-dice.ts'
import { standIns } from './stand-ins.ts'

/** Conditions on a command, and its sender's name for it. */
export interface SendOptions extends DispatchOptions {
  /** The `state.entries` that the sender saw. If that phase has passed, the command is refused as `stale`. */
  readonly seen?: number
  /** Logged with the command. */
  readonly request?: string
}

/** Bots that can never hurt each other would otherwise play for ever. */
const MOST_PHASES_UNATTENDED = 60
/** A player's action, and the entropy of a page that has just joined, with one to spare. */
const MOST_DECLARED_EACH = 3

const DECLARED: Answer = { ok: true, events: [], declared: true }

/**
 * An encounter with what a table adds to it: the autopilot, phases that advance, and real dice. A `holder` is whom a seat
 * commands, and is undefined for the GM. The caller must let each of `send`, `request` and `step` finish before the next.
 */
export class Table {
  readonly encounter: Encounter
  /** Replace them when another process has changed them. */
  notes: Notes
  readonly #keep: (notes: Notes) => unknown
  readonly #rules: Rulebook
  #known: { entries: number; notes: Notes; awaited?: Awaited[]; progress?: Progress } | undefined

  /** `keep` stores the notes. If it throws or rejects, they stay as they were. */
  constructor(encounter: Encounter, notes: Notes, keep: (notes: Notes) => unknown = () => {}) {
    this.encounter = encounter
    this.notes = notes
    this.#keep = keep
    this.#rules = rulesNamed(encounter.state.houseRules, encounter.houseRules).rules
  }

  /** Characters who have left the game are left out. */
  seat(holder: Holder | undefined): Seat {
    if (!holder) return this.encounter
    const side = this.encounter.as(holder.side)
    if (!holder.crew) return side
    const present = new Set(everybodyIn(side.state).flatMap((member) => [member.ship, crewRef(member)]))
    return this.encounter.as(holder.side, { crew: holder.crew.filter((name) => present.has(name)) })
  }

  view(holder: Holder | undefined): TableView {
    const { state } = holder ? this.encounter.as(holder.side) : this.encounter
    const { autopilot, autoAdvance, declared } = this.notes
    const [first] = declared
    const roll = this.#needed()
    const undo = holder ? undefined : lastDecision(this.encounter.log)
    return {
      crew: everybodyIn(state)
        .filter((member) => !holder?.crew || isAmong(holder.crew, member))
        .map(crewRef),
      awaited: this.#awaited().filter(({ ship }) => state.ships[ship]),
      hosting: { autopilot: shipsOf(state).flatMap((ship) => flownAboard(autopilot, ship)), autoAdvance },
      declared: declared
        .filter(({ side, command }) => command.type !== 'add-entropy' && (!holder || side === holder.side))
        .map(({ command: { request, meta, ...command } }) => command),
      ...(first &&
        roll?.ship !== undefined &&
        state.ships[roll.ship] && {
          asked: {
            id: askId(first, roll),
            roll: holder ? { ...roll, modifiers: safeModifiers(this.#rules, roll) } : roll,
            mine: this.#mayRoll(holder, roll),
          },
        }),
      ...(undo !== undefined && { undo }),
    }
  }

  /** A seat's actions, with a `pass` for one whom only the table waits on. */
  actions(holder: Holder | undefined, who: CrewId): Action[] {
    const actions = this.seat(holder).actions(who)
    const command = { type: 'pass', ship: who.ship, crew: who.crew } as const
    if (!this.#isOnlyStandingIn(who) || (holder?.crew && !isAmong(holder.crew, who))) return actions
    return [
      ...actions,
      { type: 'pass', title: 'Pass', summary: 'Do nothing in this phase.', resolve: 0, ways: [{ command }] },
    ]
  }

  async send(holder: Holder | undefined, input: unknown, options: SendOptions = {}): Promise<Answer> {
    const { state, log } = this.encounter
    const { expectedPosition = state.entries, seen = state.entries, request } = options
    if (expectedPosition !== state.entries)
      return refused(
        'stale',
        `The command was meant for entry ${expectedPosition}, but the log is at ${state.entries}.`,
      )
    if (holder?.crew?.length === 0)
      return refused('forbidden', 'This seat only watches. Take a character first.')
    const parsed = parseCommand(input)
    const permitted =
      isRefusal(parsed) || !holder ? parsed : permit({ state, rules: this.#rules }, holder, parsed)
    if (isRefusal(permitted)) return { ok: false, error: permitted }
    const isTimeless = permitted.type === 'add-entropy' || isIntervention(permitted)
    if (!isTimeless && hasPhasePassed(log, seen))
      return refused('stale', 'That was meant for a phase that has passed.')

    if (permitted.type === 'pass' && permitted.crew !== undefined) {
      const who = { ship: permitted.ship, crew: permitted.crew }
      if (this.#isOnlyStandingIn(who)) return this.#decline(who)
    }
    return this.#take(request === undefined ? permitted : { ...permitted, request }, holder?.side)
  }

  async request(holder: Holder | undefined, request: TableRequest): Promise<Answer> {
    const { notes } = this
    if (request.type === 'dice') return this.#enter(holder, request)
    if (request.type === 'autopilot') {
      const members = everybodyIn(this.seat(holder).state).filter((member) => isAmong([request.crew], member))
      if (members.length === 0)
        return refused('unknown-crew', `There is no ship or character ${quote(request.crew)} here.`)
      if (!members.every((member) => !holder?.crew || isAmong(holder.crew, member)))
        return refused('forbidden', 'Only its player or the GM may hand a character over.')
      return this.#note({ autopilot: handOver(notes.autopilot, request.crew, request.on) })
    }
    if (holder) return refused('forbidden', `Only the GM may ask for ${request.type}.`)
    if (request.type === 'auto-advance') return this.#note({ autoAdvance: request.on })
    if (request.type === 'withdraw') return this.#note({ declared: [] })
    return refused('no-server', `${request.type} is for a table on a server.`)
  }

  /** Does one thing that needs no person, and says whether there was one. */
  async step(): Promise<boolean> {
    const [first, ...rest] = this.notes.declared
    if (first) {
      // A crash may have come between storing its entry and storing these notes.
      const { request } = first.command
      const isPlayed = entriesAfter(this.encounter.log, first.after).some(
        ({ command }) => 'request' in command && command.request === request,
      )
      const progress =
        isPlayed || hasPhasePassed(this.encounter.log, first.after) ? undefined : this.#progress()
      if (progress && 'needs' in progress) return false
      if (progress && 'ready' in progress) await this.#play(progress.ready)
      await this.#note({ declared: rest })
      return true
    }
    const command = nextFlown(this.encounter, this.#rules, this.notes.autopilot) ?? this.#dueAdvance()
    if (!command) return false
    const answer = await this.#take({ ...command, by: 'autopilot' })
    if (!answer.ok) throw new Error(`The autopilot's ${command.type} was refused: ${answer.error.message}`)
    return true
  }

  #dueAdvance() {
    const { encounter } = this
    const isDue =
      this.notes.autoAdvance &&
      this.#awaited().length === 0 &&
      encounter.legalCommands({ type: 'advance' }).length > 0 &&
      phasesUnattended(encounter.log) < MOST_PHASES_UNATTENDED
    return isDue ? ({ type: 'advance' } as const) : undefined
  }

  /** Plays a command, or with real dice, declares it. From then on only the GM can take it back. */
  async #take(command: ParsedCommand, side?: string): Promise<Answer> {
    const { encounter, notes } = this
    const { state } = encounter
    if (state.dice.mode !== 'table' || command.dice || command.type === 'rewind')
      return this.#play(command, side)

    if (
      command.request !== undefined &&
      notes.declared.some((each) => each.command.request === command.request)
    )
      return DECLARED
    const progress = progressOf(encounter, notes, { command, answers: [] })
    if ('refusal' in progress) return { ok: false, error: progress.refusal }
    const goesFirst = notes.declared.length === 0 || isIntervention(command)
    if ('ready' in progress && goesFirst) return this.#play(progress.ready, side)

    const own = notes.declared.filter((each) => each.side === side && sameJson(each.command.by, command.by))
    if (own.length >= MOST_DECLARED_EACH)
      return refused('already-used', 'Your declared commands are still waiting for their dice.')
    const declaration = {
      command: { request: randomSeed(), ...command },
      side,
      after: state.entries,
      answers: [],
    }
    await this.#note({
      declared: goesFirst ? [declaration, ...notes.declared] : [...notes.declared, declaration],
    })
    return DECLARED
  }

  async #play(command: ParsedCommand, side?: string): Promise<Answer> {
    const { encounter } = this
    const result = encounter.hasStore ? await encounter.submit(command) : encounter.dispatch(command)
    if (!result.ok || side === undefined) return result
    const entry = encounter.as(side).log.entries.findLast(({ n }) => n === result.entry.n)
    return entry ? { ok: true, events: entry.events, entry } : DONE
  }

  async #enter(holder: Holder | undefined, { id, dice }: TableRequest & { type: 'dice' }): Promise<Answer> {
    const [first, ...rest] = this.notes.declared
    const roll = this.#needed()
    const isOurs = roll && this.seat(holder).state.ships[roll.ship ?? '']
    if (!first || !roll || !isOurs || id !== askId(first, roll))
      return refused('stale', 'The table is not waiting for that roll.')
    if (!this.#mayRoll(holder, roll)) return refused('forbidden', 'That roll is for another player.')
    if (dice.length !== roll.count && !dice.some((each) => typeof each === 'object'))
      return refused(
        'bad-dice',
        `dice: give ${roll.count} for ${roll.count}d${roll.sides}, not ${dice.length}`,
      )
    const answered = { ...first, answers: [...first.answers, { roll: labelOf(roll), dice }] }
    const progress = progressOf(this.encounter, this.notes, answered)
    return 'refusal' in progress && progress.refusal.code === 'bad-dice'
      ? { ok: false, error: progress.refusal }
      : this.#note({ declared: [answered, ...rest] })
  }

  /** A roll for the ship as a whole is for anybody aboard. */
  #mayRoll(holder: Holder | undefined, { ship = '', crew }: NeededRoll): boolean {
    const held = holder?.crew
    const aboard = this.encounter.state.ships[ship]?.crew ?? []
    return !held || aboard.some(({ id }) => id === (crew ?? id) && isAmong(held, { ship, crew: id }))
  }

  #isOnlyStandingIn(who: CrewId): boolean {
    const isWho = (member: CrewId) => crewRef(member) === crewRef(who)
    return this.#awaited().some(isWho) && !this.encounter.waitingOn().some(isWho)
  }

  #decline(who: CrewId): Promise<Answer> {
    const key = this.encounter.state.dice.revealed
    const { declined } = this.notes
    return this.#note({
      declined: { key, crew: [...(declined.key === key ? declined.crew : []), crewRef(who)] },
    })
  }

  async #note(changes: Partial<Notes>): Promise<Answer> {
    const notes = { ...this.notes, ...changes }
    await this.#keep(notes)
    this.notes = notes
    return DONE
  }

  /** Every seat's view asks the same questions, so the answers are kept until something changes. */
  #now() {
    const { notes } = this
    const { entries } = this.encounter.state
    if (this.#known?.entries !== entries || this.#known.notes !== notes) this.#known = { entries, notes }
    return this.#known
  }

  #awaited(): Awaited[] {
    const now = this.#now()
    if (now.awaited) return now.awaited
    const due = this.encounter.waitingOn()
    now.awaited = [...due, ...standIns(this.encounter, this.#rules, this.notes, due)]
    return now.awaited
  }

  #progress(): Progress | undefined {
    const now = this.#now()
    const [first] = this.notes.declared
    now.progress ??= first && progressOf(this.encounter, this.notes, first)
    return now.progress
  }

  #needed(): NeededRoll | undefined {
    const progress = this.#progress()
    return progress && 'needs' in progress ? progress.needs : undefined
  }
}

/** It counts only the roller's own answers, since how many the other side has given is a secret. */
function askId({ after, answers }: Declaration, roll: NeededRoll): string {
  const label = labelOf(roll)
  return `${after}/${label}/${answers.filter((answer) => answer.roll === label).length}`
}
