import { mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { newNotes } from '@aerobrake/table'
import { expect, onTestFinished, test } from 'vitest'
import { beginGame } from './game-file.ts'
import { LogFile } from './log-file.ts'
import { loadNotes, loadRecords, saveNotes, saveRecords } from './records-file.ts'

function newLog() {
  const folder = mkdtempSync(join(tmpdir(), 'aerobrake-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  return { folder, log: join(folder, 'game.jsonl') }
}

test('notes are replaced whole, past a draft that a crash left, and only their owner can read them', async () => {
  const { folder, log } = newLog()
  expect(loadNotes(log)).toBeUndefined()
  await saveNotes(log, newNotes(['raiders', 'players']))
  writeFileSync(`${log}.table.tmp`, '{"auto', { mode: 0o644 })
  await saveNotes(log, newNotes(['raiders']))
  expect(loadNotes(log)).toEqual(newNotes(['raiders']))
  expect(readdirSync(folder)).toEqual(['game.jsonl.table'])
  expect(statSync(`${log}.table`).mode & 0o077).toBe(0)
})

test.each([
  ['{"auto', /game\.jsonl\.table: is damaged/],
  [
    JSON.stringify({ notes: JSON.stringify({ ...newNotes(), autoAdvance: 1 }) }),
    /game\.jsonl\.table: autoAdvance/,
  ],
])('damaged notes are an error that names the file', (text, message) => {
  const { log } = newLog()
  writeFileSync(`${log}.table`, text)
  expect(() => loadNotes(log)).toThrow(message)
})

test("a new game does not take on an old one's notes", async () => {
  const { log } = newLog()
  await saveNotes(log, newNotes(['raiders']))
  const file = new LogFile(log, { create: true })
  beginGame(file, '{}\n', 'seed', () => {})
  file.close()
  expect(loadNotes(log)).toBeUndefined()
})

test("saving notes keeps a server's records", async () => {
  const { log } = newLog()
  await saveRecords(log, { access: 'tokens' })
  await saveNotes(log, newNotes())
  expect(loadRecords(log).access).toBe('tokens')
})
