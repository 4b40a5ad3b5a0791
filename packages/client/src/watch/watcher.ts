import type { HouseRule } from '@aerobrake/core'
import { type Entry, type Header, initialState } from '@aerobrake/events'
import { RunningReceipt } from '@aerobrake/replay'
import type { Answer, Watch } from '@aerobrake/table'

import type { Evidence, Seen } from './evidence.ts'
import { RollingAudit } from './rolling-audit.ts'

/** Far more than a player can send between one look at the log and the next. */
const ENTROPY_KEPT = 200
const MOST_ALARMS = 10

const entropyIn = ({ command }: Entry) => (command.type === 'add-entropy' ? command.text : command.entropy)
const senderOf = ({ command }: Entry) =>
  'by' in command && command.by !== 'autopilot' ? command.by : undefined

/** A player's own checks on the host: that history stands, that the dice fit their keys, and that nobody acts in their name. */
export class Watcher {
  readonly #evidence: Evidence
  readonly #onChange: () => void
  readonly #receipt: RunningReceipt
  readonly #audit: RollingAudit
  /** What this device had seen before it asked for the log. */
  readonly #seenBefore: Seen | undefined
  readonly #side: string
  readonly #used = new Set<string>()
  #entries = 0
  /** The name on this device's latest entry. */
  #name: readonly string[] = []
  #timer: ReturnType<typeof setTimeout> | undefined
  #hasFailed = false
  #watch: Watch

  constructor(
    header: Header,
    evidence: Evidence,
    houseRules: readonly HouseRule[] | undefined,
    onChange: () => void,
  ) {
    const { alarms } = evidence.read()
    this.#side = initialState(header).seat ?? ''
    this.#evidence = evidence
    this.#onChange = onChange
    this.#seenBefore = evidence.due(this.#side)
    this.#receipt = new RunningReceipt(header)
    this.#audit = new RollingAudit(header, houseRules)
    this.#watch = { receipt: this.#receipt.receipt, audited: 0, alarms }
    this.#compare()
  }

  get watch(): Watch {
    return this.#watch
  }

  /** Remembers entropy as this device's own. */
  sending(text: string): void {
    this.#evidence.change(({ entropy }) => ({ entropy: [...entropy, text].slice(-ENTROPY_KEPT) }))
  }

  /** Entropy that was not taken is forgotten, so that the host cannot keep it to use when it suits. */
  answered(text: string, answer: Answer): void {
    if (answer.ok ? !answer.entry && !answer.declared : answer.error.code !== 'closed')
      this.#evidence.change(({ entropy }) => ({ entropy: entropy.filter((each) => each !== text) }))
    else if (answer.ok && answer.entry && entropyIn(answer.entry) !== text)
      this.#alarm(`Entry ${answer.entry.n} is your command, but your entropy was not mixed into its dice.`)
  }

  /** Takes in all that the server has that is new. `isPlaying` says whether the seat now holds a name's characters. */
  follow(entries: readonly Entry[], isPlaying: (name: readonly string[]) => boolean): void {
    const own = new Set(this.#evidence.read().entropy)
    for (const entry of entries) {
      this.#entries++
      this.#receipt.add(entry)
      this.#audit.add(entry)
      this.#compare()
      this.#checkSender(entry, own, isPlaying)
    }
    this.#watch = { ...this.#watch, receipt: this.#receipt.receipt }
    const seen = this.#seenBefore
    if (seen && this.#entries < seen.entries)
      this.#alarm(`History is shorter than it was. Your receipt from before is ${seen.receipt}`)
    this.#evidence.saw(this.#side, { entries: this.#entries, receipt: this.#watch.receipt })
    this.#auditSoon()
  }

  #alarm(message: string): void {
    if (this.#watch.alarms.includes(message) || this.#watch.alarms.length >= MOST_ALARMS) return
    const alarms = [...this.#watch.alarms, message]
    this.#watch = { ...this.#watch, alarms }
    this.#evidence.change(() => ({ alarms }))
    this.#onChange()
  }

  close(): void {
    clearTimeout(this.#timer)
  }

  #compare(): void {
    const seen = this.#seenBefore
    if (this.#entries === seen?.entries && this.#receipt.receipt !== seen.receipt)
      this.#alarm(`History has changed since you last saw it. Your receipt from before is ${seen.receipt}`)
  }

  #checkSender(
    entry: Entry,
    own: ReadonlySet<string>,
    isPlaying: (name: readonly string[]) => boolean,
  ): void {
    const [name = [], text] = [senderOf(entry), entropyIn(entry)]
    if (text !== undefined && own.has(text) && !this.#used.has(text)) {
      this.#used.add(text)
      this.#name = name
      return
    }
    const isNew = this.#entries > (this.#seenBefore?.entries ?? 0)
    const shared = name.filter((each) => this.#name.includes(each))
    if (isNew && shared.length > 0 && isPlaying(shared))
      this.#alarm(
        `Entry ${entry.n} is in your name, but did not come from this device. Unless you also play on another, somebody else sent it.`,
      )
  }

  /** One phase at a time, so that a touch is never kept waiting. */
  #auditSoon(): void {
    if (this.#timer !== undefined || this.#hasFailed || !this.#audit.isDue) return
    this.#timer = setTimeout(() => {
      this.#timer = undefined
      const { report, through } = this.#audit.next()
      const [finding] = report.findings
      this.#hasFailed = !report.ok
      if (report.ok) this.#watch = { ...this.#watch, audited: through }
      else if (report.verdict === 'failed' && finding)
        this.#alarm(`The log fails its audit at entry ${finding.entry ?? 0}. ${finding.message}`)
      if (this.#audit.isDue && !this.#hasFailed) this.#auditSoon()
      else this.#onChange()
    })
  }
}
