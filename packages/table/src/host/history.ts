import type { Entry, Log } from '@aerobrake/events'

const isAutomatic = ({ command }: Entry): boolean => 'by' in command && command.by === 'autopilot'

/** The entries after a number, without a look at those before. */
export function entriesAfter({ entries }: Log, after: number): readonly Entry[] {
  return entries.slice(entries.findLastIndex(({ n }) => n <= after) + 1)
}

/** Each advance and each rewind turns the key. */
export function hasPhasePassed({ entries }: Log, seen: number): boolean {
  const last = entries.findLast(
    ({ n, events }) => n <= seen || events.some(({ type }) => type === 'key-revealed'),
  )
  return last !== undefined && last.n > seen
}

/** The last decision by a person that is still in play. Undoing one of the autopilot's would only set it going again. */
export function lastDecision({ entries }: Log): number | undefined {
  const first = entries[0]?.n ?? 0
  for (let entry = entries.at(-1); entry; ) {
    const { n, command } = entry
    if (command.type !== 'rewind' && command.type !== 'add-entropy' && !isAutomatic(entry)) return n
    entry = entries[(command.type === 'rewind' ? Math.min(command.to, n - 1) : n - 1) - first]
  }
  return undefined
}

/** How many phases have gone by since a person last did anything. */
export function phasesUnattended({ entries }: Log): number {
  const since = entries.slice(entries.findLastIndex((entry) => !isAutomatic(entry)) + 1)
  return since.filter(({ command }) => command.type === 'advance').length
}
