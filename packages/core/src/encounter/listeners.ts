const NONE: readonly (() => void)[] = []

/** Functions to call after each accepted command. */
export class Listeners {
  readonly #listeners = new Set<() => void>()

  readonly subscribe = (listener: () => void): (() => void) => {
    const subscription = () => listener()
    this.#listeners.add(subscription)
    return () => void this.#listeners.delete(subscription)
  }

  get all(): readonly (() => void)[] {
    return this.#listeners.size > 0 ? [...this.#listeners] : NONE
  }
}

/** Calls every listener, and then throws the first error. */
export function callAll(...groups: Listeners[]): void {
  const errors: unknown[] = []
  for (const group of groups) {
    for (const listener of group.all) {
      try {
        listener()
      } catch (error) {
        errors.push(error)
      }
    }
  }
  if (errors.length > 0) throw errors[0]
}
