import { AerobrakeError, type Log, quote, sameWord, shipName, suggest } from '@aerobrake/events'
import { stateAfter } from '../history/timeline.ts'

/** The id of a ship that was in the encounter at any time, given that id or the name that the narration shows. */
export function shipCalled(log: Log, typed: string): string {
  const start = stateAfter(log, 0)
  const names = new Map(start.roster.map((id) => [id, shipName(start, id)]))
  for (const event of log.entries.flatMap(({ events }) => events)) {
    if (event.type === 'ship-added') names.set(event.added.id, event.added.name)
    if (event.type === 'sighted') names.set(event.contact.id, event.contact.name)
  }
  const ids = [...names.keys()]
  const byId = typeof typed === 'string' && sameWord(typed, ids)
  if (byId) return byId
  const named = [...names]
    .filter(([, name]) => typeof typed === 'string' && sameWord(typed, [name]))
    .map(([id]) => id)
  const [only, another] = named
  if (only && !another) return only
  const otherNames = [...names.values()].filter((name) => !sameWord(name, ids))
  throw new AerobrakeError(
    'bad-argument',
    only
      ? `several ships are called ${quote(typed)}; give one of ${named.join(', ')}`
      : `there is no ship ${quote(typed)}; ${suggest(typed, [...new Set([...ids, ...otherNames])])}`,
  )
}
