import { postgresStore } from 'aerobrake/postgres-store'
import { expect, onTestFinished, test, vi } from 'vitest'
import { cluster } from './cluster.ts'

const database = cluster()
const AWKWARD = "a \u0000, a \ud800, a ' and a \\ with %L $1 $&"
const table = { log: 'header\n', seed: '12345678901234567890', records: { access: AWKWARD } }
const soon = (check) => vi.waitFor(check, { timeout: 20_000 })

async function newStore() {
  const store = await postgresStore(database.url, { warn() {} })
  onTestFinished(() => store.close())
  return store
}

test('stores that start at once on an empty database share its tables, and none is created over', async () => {
  const [one, two] = await Promise.all([newStore(), newStore(), newStore(), newStore()])
  await one.create('first', table)
  await expect(two.create('first', table)).rejects.toThrow('already')
  expect((await two.open('first', () => {})).stored).toEqual(table)
  expect([await two.access('first'), await two.list()]).toEqual([AWKWARD, ['first']])
  expect([await two.access('none'), await two.open('none', () => {})]).toEqual([undefined, undefined])
})

test('a write behind another is refused, and each hears only of the other', async () => {
  const [one, two] = [await newStore(), await newStore()]
  await one.create('shared', table)
  const heard = [vi.fn(), vi.fn()]
  const [{ handle: first }, { handle: second }] = [
    await one.open('shared', heard[0]),
    await two.open('shared', heard[1]),
  ]
  const long = `${JSON.stringify(AWKWARD.repeat(1000))}\n`
  expect([await first.append(long), await first.write({ access: null, notes: AWKWARD })]).toEqual([
    true,
    true,
  ])
  await soon(() => expect(heard[1]).toHaveBeenCalledTimes(2))
  expect(await second.append('late\n')).toBe(false)
  expect(await second.read()).toEqual({ lines: [long], records: { access: null, notes: AWKWARD } })
  expect(await two.access('shared')).toBeUndefined()
  expect(heard[0]).not.toHaveBeenCalled()
  expect(await second.append('next\n')).toBe(true)
  expect(await first.read()).toEqual({ lines: ['next\n'], records: {} })
})

test('a store hears of what was written while its listener was away', async () => {
  const [one, two] = [await newStore(), await newStore()]
  await one.create('missed', table)
  const heard = vi.fn()
  const { handle: writer } = await one.open('missed', () => {})
  const { handle: reader } = await two.open('missed', heard)
  await database.stop()
  await expect(one.access('missed')).rejects.toThrow()
  await database.start()
  await writer.append('unheard\n')
  await soon(() => expect(heard).toHaveBeenCalled())
  expect((await reader.read()).lines).toEqual(['unheard\n'])
})
