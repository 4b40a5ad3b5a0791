import { counted, isRecord, type Log, parseLog } from '@aerobrake/events'
import { reasonFor } from '../svg/words.ts'

export interface BroughtLog {
  readonly log: Log
  readonly text: string
}

/** What a file turned out to be. One that is of no use says what it is and what to do, and may hold part of a log. */
export type Brought =
  BroughtLog | { readonly receipt: string } | { readonly problem: string; readonly part?: BroughtLog }

/** Below the longest string that a browser can hold. */
const LARGEST_FILE = 500_000_000

/** Finds what looks like a receipt, with any prefix. The audit is the judge of it. */
const RECEIPT = /(?:[a-z][\w-]*:)?\d+:[\da-f]{64}\b/gi
const HEADER = /^\s*\{.*"aerobrake"\s*:\s*"log"/
const ENTRY = /^\{.*"events"\s*:\s*\[/m
const SCENARIO = /^["']?ships["']?\s*:|"ships"\s*:\s*\[/m
const FOUNDRY_SHIP = /"type"\s*:\s*"starship"/

const WANTED =
  'Bring the log of a battle: a .jsonl file, which the GM gets from "aerobrake play" or "aerobrake share".'

export async function readFile(file: File): Promise<Brought> {
  if (file.type.startsWith('image/'))
    return { problem: `It is a picture, and a picture of a log cannot be checked.\n${WANTED}` }
  if (file.size > LARGEST_FILE)
    return { problem: 'It is over 500 MB, which is more than a browser can read.' }
  return file
    .text()
    .then(readText, () => ({ problem: `The browser could not read it. It may be a folder.\n${WANTED}` }))
}

export function readText(text: string): Brought {
  try {
    return { log: parseLog(text), text }
  } catch (error) {
    return HEADER.test(text.slice(0, 200)) ? damagedLog(text.trimEnd(), reasonFor(error)) : otherThing(text)
  }
}

function damagedLog(text: string, reason: string): Brought {
  const end = text.lastIndexOf('\n') + 1
  const again = 'Ask for the whole file again.'
  if (isWhole(text.slice(end))) return { problem: `It is a log, but cannot be read.\n${reason}\n${again}` }
  const part = readText(text.slice(0, end))
  if (!('log' in part) || part.log.entries.length === 0)
    return { problem: `It is a log that was cut off or damaged, as by a copy that did not finish.\n${again}` }
  const whole = counted(part.log.entries.length, 'whole entry', 'whole entries')
  return {
    problem: `It is a log that is cut off after ${whole}, as by a copy that did not finish.\n${again}`,
    part,
  }
}

function isWhole(line: string): boolean {
  try {
    return isRecord(JSON.parse(line))
  } catch {
    return false
  }
}

function otherThing(whole: string): Brought {
  const text = whole.slice(0, 100_000)
  if (!text.trim()) return { problem: `It is empty.\n${WANTED}` }
  if (/^\s*<(!doctype )?html/i.test(text))
    return {
      problem:
        'It is a web page.\nIf it is a report, open it, choose "Save the log", and bring that file here.',
    }
  if (text.includes('\0'))
    return { problem: `It is not plain text. If it is an archive, unpack it first.\n${WANTED}` }
  if (ENTRY.test(text))
    return {
      problem:
        'It is part of a log, without the first line, which sets the scene.\nAsk for the whole file again.',
    }
  if (SCENARIO.test(text))
    return {
      problem:
        'It is a scenario: the plan of a battle, with no rolls in it.\nFight it with "aerobrake play", or "aerobrake run" with --out, and bring the log here.',
    }
  if (FOUNDRY_SHIP.test(text))
    return {
      problem: `It is a Foundry starship, which "aerobrake import" makes ready for a scenario.\n${WANTED}`,
    }
  const [receipt, ...others] = new Set(text.slice(0, 5000).match(RECEIPT))
  if (others.length)
    return { problem: 'It holds several receipts.\nOpen the audit, and paste in one at a time.' }
  return receipt ? { receipt } : { problem: `It is not an Aerobrake log.\n${WANTED}` }
}

/** A receipt as it was pasted, without the punctuation of the sentence around it. */
export const trimmedReceipt = (pasted: string): string =>
  pasted.replace(/^[\s\p{P}\p{S}]+|[\s\p{P}\p{S}]+$/gu, '') || pasted.trim()
