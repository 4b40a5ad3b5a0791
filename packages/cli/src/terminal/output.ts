import { errorColour } from './colour.ts'
import { safeJson, safeText } from './safe-text.ts'

/** Writes lines to standard output as they are, so users' text in them must have been through `safeText`. */
export function print(lines: readonly string[]): void {
  if (lines.length > 0) process.stdout.write(`${lines.join('\n')}\n`)
}

/** Writes a value to standard output as one line of JSON. */
export const printJson = (value: unknown): void => print([safeJson(value)])

/** Writes a remark to standard error, where it stays out of a result that is piped on. */
export function printNote(note: string): void {
  process.stderr.write(`${errorColour.yellow('note:')} ${safeText(note)}\n`)
}

export function printNotes(notes: readonly string[]): void {
  for (const note of notes) printNote(note)
}
