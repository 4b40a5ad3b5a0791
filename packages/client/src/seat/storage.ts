import type { ClientStorage } from './api.ts'

/** Storage may be full or barred, and the game must go on. */
export function readItem(storage: ClientStorage | undefined, key: string): string | undefined {
  try {
    return storage?.getItem(key) ?? undefined
  } catch {
    return undefined
  }
}

/** With no value, removes the item. */
export function writeItem(storage: ClientStorage | undefined, key: string, value?: string): void {
  try {
    if (value === undefined) storage?.removeItem(key)
    else storage?.setItem(key, value)
  } catch {
    // As above.
  }
}
