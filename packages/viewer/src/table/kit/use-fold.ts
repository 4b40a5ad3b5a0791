import type { Entry, Log } from '@aerobrake/events'
import { useMemo, useRef } from 'preact/hooks'
import { useSession } from './session.ts'

/** The entries that a log has after one of its own. If it no longer holds that one, there is no answer. */
function entriesSince({ entries }: Log, last: Entry | undefined): readonly Entry[] | undefined {
  const at = last ? entries.lastIndexOf(last) : -1
  return last && at < 0 ? undefined : entries.slice(at + 1)
}

/** A value that is made once, and then kept up from new entries alone, so that a long log costs no more than a short one. */
export function useFold<Value>(
  start: () => Value,
  add: (value: Value, entries: readonly Entry[]) => Value,
): Value {
  const { log, state } = useSession()
  const known = useRef<{ value: Value; last?: Entry }>(undefined)
  return useMemo(() => {
    const before = known.current
    const entries = before && entriesSince(log, before.last)
    const value =
      before && entries ? (entries.length > 0 ? add(before.value, entries) : before.value) : start()
    known.current = { value, last: log.entries.at(-1) }
    return value
  }, [state])
}
