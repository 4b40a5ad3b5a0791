/** Functions to call after each accepted command. */
export class Listeners {
  readonly #listeners = new Set<() => void>()

  readonly subscribe = (listener: () => void): (() => void) => {
    const subscription = () => listener()
    this.#listeners.add(subscription)
    return () => void this.#listeners.delete(subscription)
  }

  /** Stops at the first that throws. */
  callInTurn(): void {
    if (this.#listeners.size > 0) for (const listener of [...this.#listeners]) listener()
  }

  /** Calls every one, and then throws the first error. */
  callAll(): void {
    if (this.#listeners.size === 0) return
    const errors: unknown[] = []
    for (const listener of [...this.#listeners]) {
      try {
        listener()
      } catch (error) {
        errors.push(error)
      }
    }
    if (errors.length > 0) throw errors[0]
  }
}
