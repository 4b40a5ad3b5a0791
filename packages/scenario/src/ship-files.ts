import {
  AerobrakeError,
  describeProblem,
  isRecord,
  keyLike,
  LIMITS,
  type Problem,
  quote,
} from '@aerobrake/events'
import { readShip } from './foundry/import-ship.ts'

/** Gives the text of a file that a scenario names. */
export type LoadFile = (path: string) => string

/** Replaces each ship that has an `import` key by the file's ship, overridden by the scenario's own fields. */
export function withImportedShips(typed: unknown, load: LoadFile | undefined) {
  const notes: string[] = []
  const problems: Problem[] = []
  const shipsKey = isRecord(typed) ? keyLike('ships', typed) : undefined
  const listed = isRecord(typed) && shipsKey ? typed[shipsKey] : undefined
  if (!isRecord(typed) || !shipsKey || !Array.isArray(listed) || listed.length > LIMITS.ships)
    return { scenario: typed, notes, problems }

  const texts = new Map<string, string>()
  const ships = listed.map((ship: unknown, index) => {
    const importKey = isRecord(ship) && keyLike('import', ship)
    if (!isRecord(ship) || !importKey) return ship
    const { [importKey]: path, ...fields } = ship
    // A key with nothing after it leaves the file's value alone.
    const own = Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null))
    const complain = (message: string) => problems.push({ path: ['ships', index, 'import'], message })
    if (typeof path !== 'string' || !path) complain(`expected the name of a ship file, found ${quote(path)}`)
    else if (!load) complain('needs the option "load", which reads ship files')
    else {
      try {
        const text = texts.get(path) ?? load(path)
        texts.set(path, text)
        const imported = readShip(text, { ownCrew: keyLike('crew', own) !== undefined })
        notes.push(...imported.notes.map((note) => `${path}: ${note}`))
        // The file cannot know whose ship it is, so the scenario must say.
        const kept = Object.entries(imported.ship).filter(([key]) => key !== 'side' && !keyLike(key, own))
        return { ...Object.fromEntries(kept), ...own }
      } catch (error) {
        for (const reason of reasonsOf(error, path)) complain(reason)
      }
    }
    return own
  })
  return { scenario: { ...typed, [shipsKey]: ships }, notes: [...new Set(notes)], problems }
}

const reasonsOf = (error: unknown, file: string): string[] =>
  error instanceof AerobrakeError
    ? error.problems.map((problem) => describeProblem({ file, ...problem }))
    : [`${file}: ${error instanceof Error ? error.message : 'cannot be read'}`]
