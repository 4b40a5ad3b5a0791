/** What somebody typed at one question, and what that stood for. */
export interface Reply {
  readonly question: string
  readonly typed: string
  readonly shown: string
}

/** The replies to a run of questions, so that a refusal costs only the one that was wrong. */
export class Form {
  /** The one that is being filled in. A terminal asks one question at a time. */
  static open: Form | undefined

  #given: Reply[] = []
  #kept: Reply[] = []

  get replies(): readonly Reply[] {
    return this.#given
  }

  /** Asks the questions. Those that have been answered before are skipped. */
  async fill<Value>(asking: () => Value | Promise<Value>): Promise<Value> {
    this.#given = []
    Form.open = this
    try {
      return await asking()
    } finally {
      Form.open = undefined
    }
  }

  /** Keeps every reply but one for the next filling. */
  reopen(wrong: Reply): void {
    this.#kept = this.#given.filter((reply) => reply !== wrong)
  }

  recall(question: string): Reply | undefined {
    const place = this.#kept.findIndex((reply) => reply.question === question)
    return place < 0 ? undefined : this.#kept.splice(place, 1)[0]
  }

  note(reply: Reply): void {
    this.#given.push(reply)
  }
}
