import type { Event } from '@event-driven-io/emmett'
import { ACCESS, type News, type RecordChanges } from '../store.ts'

/** It has the hashes of its tokens in place of an access record. */
type OlderOpening = { line: string; seed: string; grants: { hash: string; side?: string }[] }

/**
 * Everything is stored as JSON text. A JSON column cannot hold every string that a player can type, and Emmett reads a
 * long string of digits, as a seed may be, as a number.
 */
export type TableEvent =
  | Event<'TableOpened', { line: string; seedJson: string } | OlderOpening>
  | Event<'EntryLogged', { line: string }>
  | Event<'RecordsChanged', { changes: string }>

const PREFIX = 'encounter-'

export const streamOf = (id: string): string => PREFIX + id
export const idOf = (stream: string): string => stream.slice(PREFIX.length)

export const tableOpened = (line: string, seed: string): TableEvent => ({
  type: 'TableOpened',
  data: { line, seedJson: JSON.stringify(seed) },
})

export const seedIn = ({ data }: TableEvent & { type: 'TableOpened' }): string =>
  'seedJson' in data ? JSON.parse(data.seedJson) : data.seed

export const recordsChanged = (changes: RecordChanges): TableEvent => ({
  type: 'RecordsChanged',
  data: { changes: JSON.stringify(changes) },
})

function changesIn({ type, data }: TableEvent): RecordChanges {
  if (type === 'RecordsChanged') return JSON.parse(data.changes)
  return type === 'TableOpened' && 'grants' in data
    ? { [ACCESS]: JSON.stringify({ grants: data.grants }) }
    : {}
}

export const newsIn = (events: readonly TableEvent[]): News => ({
  lines: events.flatMap(({ data }) => ('line' in data ? data.line : [])),
  records: Object.fromEntries(events.flatMap((event) => Object.entries(changesIn(event)))),
})
