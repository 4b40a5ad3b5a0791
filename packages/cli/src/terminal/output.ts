import { errorColour } from './colour.ts'
import { safeJson, safeText } from './safe-text.ts'

/** Writes lines to standard output as they are, so users' text in them must have been through `safeText`. */
export function print(lines: readonly string[]): void {
  if (lines.length > 0) process.stdout.write(`${lines.join('\n')}\n`)
}

/** Writes a value to standard output as one line of JSON. */
export const printJson = (value: unknown): void => print([safeJson(value)])

/** Writes remarks to standard error, where they stay out of a result that is piped on. */
export function printNotes(notes: readonly string[]): void {
  for (const note of notes) process.stderr.write(`${errorColour.yellow('note:')} ${safeText(note)}\n`)
}
