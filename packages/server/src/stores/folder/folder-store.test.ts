import {
  appendFileSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createEncounter } from '@aerobrake/core'
import { serializeLine } from '@aerobrake/events'
import { testShip } from '@aerobrake/testing'
import { expect, onTestFinished, test } from 'vitest'
import { folderStore } from './folder-store.ts'

const seed = 'gale'
const game = createEncounter(
  { ships: [testShip(), testShip({ id: 'raider', side: 'raiders', position: { q: 3, r: 0 } })] },
  { seed },
)
game.dispatch({ type: 'advance' })
const header = serializeLine(game.log.header)
const line = serializeLine(game.log.entries[0])
const table = { log: header, seed, records: { access: 'tokens' } }

async function newStore() {
  const root = mkdtempSync(join(tmpdir(), 'aerobrake-'))
  onTestFinished(() => rmSync(root, { recursive: true }))
  const folder = join(root, 'tables')
  const warnings = []
  const store = folderStore(folder, { warn: (message) => warnings.push(message) })
  await store.create('duel', table)
  const peek = async (id) => {
    const opened = await store.open(id, () => {})
    await opened?.handle.close()
    return opened?.stored
  }
  return { root, folder, store, warnings, peek, log: join(folder, 'duel.jsonl') }
}

test('a table is a log, with its secrets beside it for the owner alone', async () => {
  const { folder, store, peek, log } = await newStore()
  const { handle } = await store.open('duel', () => {})
  await handle.append(line)
  await handle.write({ notes: 'a', spare: 'b' })
  await handle.write({ spare: null, access: 'others' })
  expect(await store.access('duel')).toBe('others')
  await handle.close()

  expect(await peek('duel')).toEqual({ log: header + line, seed, records: { access: 'others', notes: 'a' } })
  expect(readFileSync(log, 'utf8')).toBe(header + line)
  expect(readFileSync(`${log}.seed`, 'utf8')).toBe('gale\n')
  for (const secret of [folder, `${log}.seed`, `${log}.table`]) expect(statSync(secret).mode & 0o077).toBe(0)
})

test('a table is locked while it is open, and is never created over', async () => {
  const { folder, store, peek } = await newStore()
  const { handle } = await store.open('duel', () => {})
  await expect(folderStore(folder).open('duel', () => {})).rejects.toMatchObject({ code: 'file-locked' })
  await handle.close()
  await expect(store.create('duel', { ...table, seed: 'other', records: {} })).rejects.toMatchObject({
    code: 'file-exists',
  })
  expect(await peek('duel')).toEqual(table)
  expect(store.freeId('duel')).toBe('duel-2')
})

test('a torn last line is set aside, and a torn header is no table', async () => {
  const { peek, log, warnings, store } = await newStore()
  appendFileSync(log, line.slice(0, 20))
  expect((await peek('duel')).log).toBe(header)
  expect(readFileSync(`${log}.torn`, 'utf8')).toBe(line.slice(0, 20))
  expect(warnings).toEqual([expect.stringContaining('duel.jsonl.torn')])

  writeFileSync(log, header.slice(0, 20))
  expect(await peek('duel')).toBeUndefined()
  await store.create('duel', table)
  expect(await peek('duel')).toEqual(table)
})

test('a damaged log is refused by its line, untouched and unlocked', async () => {
  const { peek, log } = await newStore()
  appendFileSync(log, line + line)
  for (const _ of [1, 2]) await expect(peek('duel')).rejects.toThrow(/duel\.jsonl:3/)
  expect(readFileSync(log, 'utf8')).toBe(header + line + line)
})

test.each(['../tables/duel', '..\\tables\\duel', './duel', 'duel\0', '', 'NUL', 'com1'])(
  'the id %j names no file',
  async (id) => {
    const { root, folder, store, peek } = await newStore()
    expect([await store.access(id), await peek(id)]).toEqual([undefined, undefined])
    await expect(store.create(id, table)).rejects.toMatchObject({ code: 'bad-argument' })
    expect([readdirSync(root).length, readdirSync(folder).length]).toEqual([1, 3])
  },
)

test('a log from elsewhere is played where it is, under one id', async () => {
  const { root, store, log } = await newStore()
  const path = join(root, 'Friday night.txt')
  writeFileSync(path, header)
  await expect(store.adopt(path)).rejects.toMatchObject({ code: 'file-missing' })
  await expect(store.adopt(path, { seed: 'other' })).rejects.toMatchObject({ code: 'wrong-seed' })
  const id = await store.adopt(path, { seed })
  expect([await store.adopt(path), await store.adopt(log)]).toEqual([id, 'duel'])
  expect((await store.list()).sort()).toEqual([id, 'duel'].sort())

  const { handle } = await store.open(id, () => {})
  await handle.append(line)
  await handle.close()
  expect(readFileSync(path, 'utf8')).toBe(header + line)
})
