import type { Chronicle } from './chronicle.ts'

/** A log that has been read, and where it came from. */
export interface OpenedLog {
  readonly chronicle: Chronicle
  readonly text: string
  /** Left out when the log came inside the page. */
  readonly file?: string
  /** Counts the logs that the page has been given. */
  readonly serial: number
}

/** Below the longest string that a browser can hold. */
const LARGEST_FILE = 500_000_000

export async function textOf(file: File): Promise<string> {
  if (file.size > LARGEST_FILE) throw new Error('It is over 500 MB, which is more than a browser can read.')
  const text = await file.text()
  if (/^\s*<!doctype html/i.test(text))
    throw new Error(
      'It is a web page. If it is a report, open it, choose "Save the log", and bring that file here.',
    )
  return text
}
