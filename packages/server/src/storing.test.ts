import { createHash } from 'node:crypto'
import { createEncounter } from '@aerobrake/core'
import { parseLog, serializeLog } from '@aerobrake/events'
import { audit } from '@aerobrake/replay'
import { expect, test } from 'vitest'
import { memoryStore } from './index.ts'
import { pause, scenario, spiedStore, stormRun, testServer } from './server.fixture.ts'
import { ANSWERS_KEPT } from './tables/answers.ts'

const advance = { type: 'advance' }
const stir = (text) => ({ type: 'add-entropy', text })
const fly = { type: 'fly', ship: 'kestrel', path: '' }
const bodyOf = ({ headers, ...reply }) => reply
const entriesOf = async ({ log }) => parseLog(await log()).entries

/** Two servers on one store, as after a restart or as two processes. `isDeaf` keeps news from them. */
async function twoServers({ isDeaf = false, from = scenario, ...options } = {}) {
  const inner = memoryStore()
  const store = isDeaf ? { ...inner, open: (id) => inner.open(id, () => {}) } : inner
  const [one, two] = [testServer({ store }), testServer({ store })]
  const a = await one.table(options, from)
  return { one, two, a, b: two.at(a) }
}

test('a repeat gets the first answer, after a restart too, and is not played again', async () => {
  const { one, a, b } = await twoServers()
  const { host, sides } = a
  const firsts = [
    await a.send(sides.players, stir('once'), 'accepted'),
    await a.send(sides.players, fly, 'refused'),
    await a.ask(host, { type: 'revoke', side: 'players' }, 'asked'),
  ]
  expect(firsts.map(({ status }) => status)).toEqual([200, 422, 200])
  await a.send(host, advance)
  const before = await a.get(host)
  await one.server.close()

  const repeats = [
    await b.send(sides.players, stir('once'), 'accepted'),
    await b.send(sides.players, fly, 'refused'),
    await b.ask(host, { type: 'revoke', side: 'players' }, 'asked'),
  ]
  expect(repeats.map(bodyOf)).toEqual(firsts.map(bodyOf))
  expect(bodyOf(await b.get(host))).toEqual(bodyOf(before))
})

test("a key is its sender's own, goes with one body, and is not logged as it is", async () => {
  const table = await testServer().table()
  const { send, ask, sides } = table
  expect((await send(sides.players, stir('a'), 'the-key')).position).toBe(1)
  expect((await send(sides.raiders, stir('a'), 'the-key')).position).toBe(2)
  await send(sides.players, fly, 'other')
  for (const reply of [
    await send(sides.players, stir('b'), 'the-key'),
    await send(sides.players, stir('b'), 'other'),
    await ask(sides.players, { type: 'withdraw' }, 'the-key'),
  ])
    expect([reply.status, reply.code]).toEqual([422, 'key-reused'])
  expect(await entriesOf(table)).toHaveLength(2)
  expect(await table.log()).not.toContain('the-key')
})

test('only so many answers without an entry are kept, and every answer with one', async () => {
  const { send, sides } = await testServer().table()
  await send(sides.players, stir('a'), 'logged')
  for (let key = 0; key <= ANSWERS_KEPT; key++) await send(sides.players, fly, `${key}`)
  expect((await send(sides.players, stir('b'), '1')).code).toBe('key-reused')
  expect((await send(sides.players, stir('b'), '0')).position).toBe(2)
  expect((await send(sides.players, stir('a'), 'logged')).position).toBe(1)
})

test.each([false, true])('two processes play one key once, and lose no other (deaf: %s)', async (isDeaf) => {
  const { a, b } = await twoServers({ isDeaf })
  const sent = Array.from({ length: 12 }, (_, n) =>
    Promise.all([a, b, a].map(({ send }) => send(a.sides.players, stir(`${n}`), `${n}`))),
  )
  const replies = await Promise.all(sent)
  const entries = await entriesOf(b)
  expect(entries).toHaveLength(12)
  for (const [n, same] of replies.entries())
    for (const { position } of same) expect(entries[position - 1].command.text).toBe(`${n}`)
  expect(await a.log()).toBe(await b.log())
})

test('a process that has heard no news still answers from all that is stored', async () => {
  const { a, b } = await twoServers({ isDeaf: true })
  await b.get(a.host)
  await a.send(a.host, advance)
  expect((await b.send(a.host, { type: 'end' })).status).toBe(200)
  expect((await a.get(a.host)).state.phase).toBe('ended')
})

test('of commands sent at once for one position, exactly one is taken', async () => {
  const { one, two, a } = await twoServers()
  const send = ({ call }) => call(`${a.url}/commands?expectedPosition=0`, a.host, stir('again'))
  const replies = await Promise.all([one, two, one, two].map(send))
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409])
})

test("two processes fly one battle between them, and each pushes the other's entries", async () => {
  const { one, two, a, b } = await twoServers({
    from: stormRun(),
    seed: 'two',
    autopilot: ['players', 'raiders'],
    autoAdvance: true,
  })
  const streams = [await a.stream(a.host), await b.stream(a.host)]
  await a.send(a.sides.players, stir('go'))
  await expect.poll(() => streams.every(({ events }) => events.length > 40), { timeout: 60_000 }).toBe(true)
  await b.send(a.host, { type: 'end' })
  const log = parseLog(await a.log())
  for (const { events } of streams)
    await expect.poll(() => events.map(({ data }) => data)).toEqual(log.entries)
  expect(audit(log).verdict).toBe('verified')
  expect([...one.errors, ...two.errors]).toEqual([])
})

test('a store that always conflicts makes the server busy', async () => {
  const store = Object.assign(spiedStore(), { around: async () => false })
  const { host, send, get } = await testServer({ store }).table()
  expect(await send(host, advance)).toMatchObject({ status: 503, code: 'busy' })
  expect((await get(host)).state.entries).toBe(0)
})

test.each([
  ['an entry', {}, 'send', advance],
  ['a declared command', { dice: 'table' }, 'send', { type: 'divert', ship: 'kestrel', to: 'engines' }],
  ['a request', {}, 'ask', { type: 'autopilot', crew: 'raider', on: true }],
])('%s reaches nobody until it is stored', async (_, options, how, body) => {
  const store = spiedStore()
  const table = await testServer({ store }).table(options, stormRun())
  const streams = [await table.stream(table.host), await table.stream(table.host, '?view=table')]
  await pause()
  const before = streams.map(({ text }) => text)
  store.around = async () => {
    streams.push(table.stream(table.host, '?view=table'))
    await pause()
    throw new Error('disk full')
  }
  expect((await table[how](table.host, body)).status).toBe(500)
  await Promise.all([streams[0].ended, streams[1].ended])
  expect(streams.slice(0, 2).map(({ text }) => text)).toEqual(before)
  expect((await streams[2]).status).toBe(500)
})

test.each([
  ['before', 0],
  ['after', 1],
])('a write that fails %s it is stored is played once when it is sent again', async (_, stored) => {
  const store = spiedStore()
  const { table, errors } = testServer({ store })
  const { host, send, get } = await table()
  store.around = async (write) => {
    store.around = (next) => next()
    if (stored) await write()
    throw new Error('lost')
  }
  const failed = await send(host, stir('x'), 'k')
  expect([failed.status, failed.headers.get('retry-after'), errors.length]).toEqual([500, '1', 1])
  expect((await get(host)).state.entries).toBe(stored)
  expect((await send(host, stir('x'), 'k')).position).toBe(1)
  expect([(await get(host)).state.entries, store.opens, store.closes]).toEqual([1, 2, 1])
})

test('a table that was stored with only hashed tokens opens whole, and does not advance by itself', async () => {
  const encounter = createEncounter(stormRun())
  encounter.dispatch({ ...advance, meta: 'kept' })
  const hash = (token) => createHash('sha256').update(token).digest('hex')
  const grants = [{ hash: hash('gm') }, { hash: hash('us'), side: 'players' }]
  const { store, at } = testServer()
  const log = serializeLog(encounter.log)
  await store.create('0a-1', { log, seed: encounter.seed, records: { access: JSON.stringify({ grants }) } })

  const table = at({ id: '0a-1', host: 'gm' })
  expect(await table.log()).toBe(log)
  expect(await table.log('us')).toBe(serializeLog(encounter.as('players').log))
  const { hosting, seating } = (await table.get('gm')).table
  expect(hosting).toEqual({ autopilot: [], autoAdvance: false })
  expect(seating.links.map(({ side }) => side)).toEqual(['players', 'raiders'])
  expect((await table.send('us', stir('x'))).position).toBe(2)
})

test('a bare log is given tokens that last, and its autopilot carries on when it is opened', async () => {
  const encounter = createEncounter(stormRun())
  encounter.dispatch(stir('x'))
  const one = testServer()
  await one.store.create('saved', { log: serializeLog(encounter.log), seed: encounter.seed, records: {} })
  expect((await one.at({ id: 'saved' }).get('')).status).toBe(404)
  const keys = await one.server.openTable('saved', { autopilot: ['raiders'] })
  await one.server.close()

  const two = testServer({ store: one.store })
  expect(await two.server.openTable('saved')).toEqual(keys)
  await expect.poll(async () => (await entriesOf(two.at(keys)))[1]?.command.by).toBe('autopilot')
  await expect(two.server.openTable('other')).rejects.toThrow('there is no table "other"')
})

test('a table is read once while it is busy, and leaves memory when it is idle', async () => {
  const store = spiedStore()
  const { host, send, stream, get } = await testServer({ store, limits: { idleMs: 50 } }).table()
  const open = await stream(host)
  await Promise.all([1, 2, 3].map((n) => send(host, stir(`${n}`))))
  await pause(200)
  expect([store.opens, store.closes]).toEqual([1, 0])
  await open.cancel()
  await expect.poll(() => store.closes).toBe(1)
  expect((await get(host)).state.entries).toBe(3)
})

test('only so many idle tables stay in memory', async () => {
  const store = spiedStore()
  const { table } = testServer({ store, limits: { idleTables: 2 } })
  for (let made = 0; made < 5; made++) await table().then(({ get, host }) => get(host))
  await expect.poll(() => store.closes, { timeout: 20_000 }).toBe(3)
})

test("a table's autopilot leaves room for its GM, and for timers", async () => {
  const table = await testServer().table({ autopilot: ['players', 'raiders'], autoAdvance: true }, stormRun())
  await table.send(table.sides.players, stir('go'))
  await pause(5)
  expect((await table.send(table.host, { type: 'end' })).position).toBeLessThan(20)
})
