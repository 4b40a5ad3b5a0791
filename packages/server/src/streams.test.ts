import { parseLog } from '@aerobrake/events'
import { testShip } from '@aerobrake/testing'
import { expect, onTestFinished, test, vi } from 'vitest'
import { pause, reading, stormRun, testServer, tokenIn } from './server.fixture.ts'

const stir = (text) => ({ type: 'add-entropy', text })
const kinds = ({ events }) => events.map(({ event }) => event)

test("a stream is the seat's entries, each with its number, from after Last-Event-ID", async () => {
  const { host, sides, send, stream, log } = await testServer().table()
  await send(host, stir('a'))
  await send(host, { type: 'advance' })
  const [whole, rest] = [
    await stream(sides.players),
    await stream(sides.players, '', { 'last-event-id': '2' }),
  ]
  await send(host, { type: 'end' })
  const events = parseLog(await log(sides.players)).entries.map((data) => ({
    id: `${data.n}`,
    event: 'entry',
    data,
  }))
  await expect.poll(() => whole.events).toEqual(events)
  await expect.poll(() => rest.events).toEqual(events.slice(2))
})

test('a quiet stream is sent comments', async () => {
  const { host, stream } = await testServer({ limits: { heartbeatMs: 10 } }).table()
  const seen = await stream(host)
  await expect.poll(() => seen.text).toMatch(/^(:\n\n){10,}$/)
})

test('with a view, a stream begins with the header, and the view follows each change that the seat may know of', async () => {
  const { host, sides, send, ask, stream, get } = await testServer().table()
  const seen = await stream(sides.players, '?view=table')
  await ask(host, { type: 'autopilot', crew: 'raider', on: true })
  await ask(host, { type: 'autopilot', crew: 'raider', on: false })
  await send(host, stir('a'))
  await expect.poll(() => kinds(seen)).toEqual(['header', 'view', 'entry', 'view'])
  expect(seen.events[3].data.table).toEqual((await get(sides.players)).table)
})

test("with real dice, one side is sent nothing while the other's command waits for its faces", async () => {
  const { sides, send, ask, get, stream } = await testServer().table({ dice: 'table' }, stormRun())
  const seen = await stream(sides.players, '?view=seat')
  await send(sides.raiders, { type: 'divert', ship: 'raider', to: 'engines' })
  const { asked } = (await get(sides.raiders)).table
  await pause()
  expect(kinds(seen)).toEqual(['header', 'view'])
  await ask(sides.raiders, { type: 'dice', id: asked.id, dice: [12] })
  await expect.poll(() => kinds(seen)).toEqual(['header', 'view', 'entry', 'view'])
})

test.each([
  [{ 'last-event-id': '1' }, ['entry', 'view']],
  [{ 'last-event-id': '3' }, ['header', 'entry', 'entry', 'view']],
  [{ 'last-event-id': '1', 'log-digest': 'of another log' }, ['header', 'entry', 'entry', 'view']],
])('a poll with %j gets %j, and ends', async (headers, expected) => {
  const { host, send, stream } = await testServer().table()
  for (const text of 'ab') await send(host, stir(text))
  const seen = await stream(host, '?view=seat&once', headers)
  await seen.ended
  expect(kinds(seen)).toEqual(expected)
})

test('an entry is serialised once for a side, and not at all for a reader who is not reading', async () => {
  const { fetch, table } = testServer()
  const { url, host, sides, crew, send, stream } = await table({}, stormRun())
  const slow = await fetch(`${url}/entries`, sides.raiders)
  const readers = await Promise.all(['vey', 'oku', 'tull'].map((name) => stream(crew[`kestrel/${name}`])))
  const stringify = vi.spyOn(JSON, 'stringify')
  onTestFinished(() => stringify.mockRestore())
  for (let sent = 0; sent < 300; sent++) await send(host, stir('x'.repeat(500)))
  await expect.poll(() => readers.map(({ events }) => events.length)).toEqual([300, 300, 300])
  // Once for the store, and once for the players.
  expect(stringify.mock.calls.filter(([value]) => value?.n === 150)).toHaveLength(2)

  const reader = slow.body.getReader()
  expect((await reader.read()).value.length).toBeLessThan(40_000)
  reader.releaseLock()
  const late = reading(slow)
  await expect.poll(() => late.events.at(-1)?.id).toBe('300')
})

test('a token has only so many streams, and gets back one that is cancelled or never read', async () => {
  const { fetch, table } = testServer({ limits: { streams: 2, heartbeatMs: 50 } })
  const { url, host, sides, stream } = await table()
  const open = (token = host, query = '') => fetch(`${url}/entries${query}`, token)
  const [first] = [await stream(host), await open()]
  const third = await open()
  expect([third.status, (await third.json()).error.code]).toEqual([429, 'too-many-streams'])
  expect([(await open(host, '?once')).status, (await open(sides.players)).status]).toEqual([200, 200])
  await first.cancel()
  expect((await stream(host)).status).toBe(200)
  await expect.poll(async () => (await open()).status, { timeout: 10_000 }).toBe(200)
})

test('the stream of somebody whom an app signed in ends, so that they are asked for again', async () => {
  const identify = () => ({ user: 'gm', seat: 'host' })
  const { stream } = await testServer({ identify, limits: { heartbeatMs: 5 } }).table()
  const seen = await stream('')
  await expect.poll(() => seen.isEnded, { timeout: 10_000 }).toBe(true)
})

test('closing the server ends its streams', async () => {
  const { server, table } = testServer()
  const { host, stream, get } = await table()
  const seen = await stream(host)
  await server.close()
  await seen.ended
  expect((await get(host)).status).toBe(500)
})

const [ANN, BOB] = ['a'.repeat(22), 'b'.repeat(22)]

async function seated(options) {
  const site = testServer()
  const table = await site.table(options, stormRun())
  const [join, room] = [tokenIn(table.links.sides[0].join), tokenIn(table.links.sides[0].room)]
  const take = (sender, crew, token) => table.ask(sender, { type: 'take', crew, token })
  const view = async (token) => (await table.get(token)).table
  return { ...table, site, join, room, take, view }
}

test('a player takes characters with a token of their own, which no other can then take', async () => {
  const { join, sides, host, take, view, send } = await seated({ autopilot: ['players'] })
  expect(await view(join)).toMatchObject({ crew: [], seating: { taken: [], mayTake: true } })
  const replies = await Promise.all([ANN, ANN, BOB].map((token) => take(join, ['kestrel/vey'], token)))
  expect(replies.map(({ status, code }) => code ?? status)).toEqual([200, 200, 'taken'])
  expect((await take(join, ['kestrel'], BOB)).code).toBe('taken')
  expect((await view(ANN)).hosting.autopilot).not.toContain('kestrel/vey')

  await take(ANN, ['kestrel/oku', 'kestrel/tull'])
  expect((await take(join, ['kestrel/vey'], BOB)).status).toBe(200)
  expect((await view(ANN)).crew).toEqual(['kestrel/tull', 'kestrel/oku'])
  expect((await view(host)).seating.taken).toHaveLength(3)
  expect((await view(sides.raiders)).seating).toEqual({ taken: [], mayTake: false })
  expect((await send(BOB, { type: 'pass', ship: 'kestrel', crew: 'tull' })).status).toBe(403)
  expect((await send(ANN, { type: 'pass', ship: 'kestrel', crew: 'tull' })).status).toBe(200)
})

test('a freed player loses their stream, and may choose again', async () => {
  const { join, host, take, view, ask, stream, send } = await seated()
  await take(join, ['kestrel/tull'], ANN)
  const seen = await stream(ANN)
  await ask(host, { type: 'free', crew: 'kestrel/tull' })
  await seen.ended
  expect(await view(ANN)).toMatchObject({ crew: [], seating: { taken: [], mayTake: true } })
  expect((await send(ANN, { type: 'pass', ship: 'kestrel', crew: 'tull' })).status).toBe(403)
  expect((await take(ANN, ['kestrel/oku'])).status).toBe(200)
})

test("revoking a side's links shuts out all but those who hold characters, until they are freed", async () => {
  const { join, room, host, links, take, view, get, ask, stream } = await seated()
  await take(join, ['kestrel/vey'], ANN)
  await take(join, [], BOB)
  const [kept, ...lost] = await Promise.all([ANN, BOB, join, room].map((token) => stream(token)))
  await ask(host, { type: 'revoke', side: 'players' })
  await Promise.all(lost.map(({ ended }) => ended))
  for (const token of [BOB, join, room]) expect((await get(token)).status).toBe(404)
  await pause()
  expect([kept.isEnded, (await view(ANN)).crew]).toEqual([false, ['kestrel/vey']])

  const [players, raiders] = (await view(host)).seating.links
  expect(raiders).toEqual(links.sides[1])
  expect((await view(tokenIn(players.join))).seating.mayTake).toBe(true)
  await ask(host, { type: 'free', crew: 'kestrel/vey' })
  expect((await get(ANN)).status).toBe(404)
})

test('a side that joins later has links, and seats and links outlast a restart', async () => {
  const table = await seated()
  const { site, host, join, take, view, send } = table
  await take(join, ['kestrel/vey'], ANN)
  const ship = testShip({ id: 'late', side: 'strangers', position: { q: 40, r: 0 } })
  await send(host, { type: 'add-ship', ship, reason: 'testing' })
  const { seating } = await view(host)
  expect(seating.links.map(({ side }) => side)).toEqual(['players', 'raiders', 'strangers'])
  await site.server.close()

  const { get } = testServer({ store: site.store }).at(table)
  expect((await get(host)).table.seating).toEqual(seating)
  expect((await get(tokenIn(seating.links[2].join))).state.seat).toBe('strangers')
  expect((await get(ANN)).table.crew).toEqual(['kestrel/vey'])
})

test('no token follows from the seed', async () => {
  const { table } = testServer()
  const tokensOf = ({ host, sides, crew, links }) => [
    ...[host, ...Object.values(sides), ...Object.values(crew)],
    ...links.sides.flatMap(({ join, room }) => [join, room].map(tokenIn)),
  ]
  const tokens = [await table({ seed: 'same' }), await table({ seed: 'same' })].flatMap(tokensOf)
  expect(new Set(tokens).size).toBe(tokens.length)
})
