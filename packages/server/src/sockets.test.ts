import { once } from 'node:events'
import { createServer, request } from 'node:http'
import { json } from 'node:stream/consumers'
import { protocolsFor } from '@aerobrake/client'
import { getRequestListener } from '@hono/node-server'
import { createParser } from 'eventsource-parser'
import { expect, onTestFinished, test } from 'vitest'
import { WebSocket, WebSocketServer } from 'ws'
import { acceptSockets } from './node/sockets.ts'
import { pause, spiedStore, stormRun, testServer, tokenIn } from './server.fixture.ts'

const SOON = { timeout: 30_000 }
const stir = (text) => ({ type: 'add-entropy', text })
const postOf = (command, key) => JSON.stringify({ kind: 'command', key, body: JSON.stringify(command) })

function eventsIn(message) {
  const events = []
  const onEvent = ({ event = 'entry', data }) => events.push({ event, data: JSON.parse(data) })
  createParser({ onEvent }).feed(String(message))
  return events
}

const kinds = (events) => events.map(({ event }) => event)

async function served(serverOptions = {}, options = {}) {
  const site = testServer(serverOptions)
  const http = createServer(getRequestListener(site.server.fetch, { overrideGlobalObjects: false }))
  acceptSockets(http, site.server)
  await once(http.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void http.close())
  const table = await site.table(options, stormRun())
  const origin = `http://127.0.0.1:${http.address().port}`

  /** Resolves on the first message, or on a refusal. `messages` has the events of each later one. */
  function open(token, headers = {}) {
    const socket = new WebSocket(`${origin}/games${table.url}/socket?view=table`, protocolsFor(token), {
      headers,
    })
    const messages = []
    onTestFinished(() => socket.on('error', () => {}).terminate())
    async function post(command, key) {
      const from = messages.length
      const reply = () =>
        messages
          .slice(from)
          .flat()
          .find(({ event }) => event === 'reply')
      socket.send(postOf(command, key))
      while (!reply()) await once(socket, 'message')
      return reply().data
    }
    return new Promise((resolve) => {
      socket.on('unexpected-response', async (_, response) =>
        resolve({ status: response.statusCode, code: (await json(response)).error.code }),
      )
      socket.once('message', (first) => {
        socket.on('message', (message) => messages.push(eventsIn(message)))
        const closed = new Promise((resolve) => socket.on('close', resolve))
        resolve({ status: 101, socket, first: eventsIn(first), messages, post, closed })
      })
    })
  }
  return { ...table, site, http, origin, open }
}

test('a command costs each socket one message, with only the parts of the view that changed', async () => {
  const { open, sides, crew, get } = await served()
  const [sender, other] = [await open(crew['kestrel/tull']), await open(sides.players)]
  expect([kinds(sender.first), sender.socket.protocol]).toEqual([['header', 'view'], 'aerobrake'])
  expect(await sender.post({ type: 'divert', ship: 'kestrel', to: 'engines' })).toEqual({
    ok: true,
    position: 1,
  })
  expect(sender.messages.map(kinds)).toEqual([['entry', 'changes', 'reply']])
  await expect.poll(() => other.messages.map(kinds), SOON).toEqual([['entry', 'changes']])
  expect(other.messages[0][1].data).toEqual({ table: { awaited: (await get(sides.players)).table.awaited } })
})

test('nothing is sent until the entry is stored, and a failed store ends the socket', async () => {
  const store = spiedStore()
  const { open, host, sides } = await served({ store })
  const [sender, other] = [await open(host), await open(sides.players)]
  const failing = new Promise((resolve) => {
    store.around = () => new Promise((_, reject) => resolve(reject))
  })
  sender.socket.send(postOf(stir('a')))
  const fail = await failing
  await pause()
  fail(new Error('The disk is full.'))
  await Promise.all([sender.closed, other.closed])
  expect([sender.messages, other.messages]).toEqual([[], []])
})

test('a key is the same key on a socket and over HTTP', async () => {
  const { open, host, send } = await served()
  const { post } = await open(host)
  await post(stir('a'), 'first')
  await send(host, stir('b'), 'second')
  expect((await send(host, stir('a'), 'first')).position).toBe(1)
  expect((await post(stir('b'), 'second')).position).toBe(2)
  expect((await post(stir('c'), 'second')).error.code).toBe('key-reused')
})

test("a socket shares its token's limits with HTTP", async () => {
  const limits = { burst: 2, perSecond: 0.001, streams: 2, bodyBytes: 100 }
  const { open, sides, send, stream } = await served({ limits })
  await stream(sides.players)
  const { post, socket } = await open(sides.players)
  expect(await open(sides.players)).toEqual({ status: 429, code: 'too-many-streams' })
  expect((await post(stir('é'.repeat(40)))).error.code).toBe('too-large')
  await send(sides.players, stir('a'))
  expect(await post(stir('b'))).toMatchObject({ error: { code: 'too-fast' }, retryAfter: expect.any(Number) })
  socket.close()
  await expect.poll(async () => (await open(sides.players)).status, SOON).toBe(101)
})

test("a socket needs a token, and a page from the server's own host or its public address", async () => {
  const { open, host, origin } = await served({ publicUrl: 'https://table.test/play/' })
  expect(await open('guess')).toEqual({ status: 404, code: 'not-found' })
  const from = async (origin) => (await open(host, { origin })).status
  const origins = [origin, 'https://table.test', 'https://other.test', 'null']
  expect(await Promise.all(origins.map(from))).toEqual([101, 101, 403, 403])

  const signedIn = await served({ identify: () => ({ user: 'gm', seat: 'host' }) })
  expect(await signedIn.open(signedIn.host)).toEqual({ status: 403, code: 'forbidden' })
})

test('revoking a link ends its socket', async () => {
  const { open, host, links, ask } = await served()
  const { closed, messages } = await open(tokenIn(links.sides[0].room))
  await ask(host, { type: 'revoke', side: 'players' })
  await closed
  expect(messages).toEqual([])
})

test.each([
  ['is not a post', ['{"kind":"command"}']],
  ['is far too large', [postOf(stir('x'.repeat(5000)))]],
  ['comes before the last is answered', [postOf(stir('a')), postOf(stir('b'))]],
])('a message that %s ends the socket', async (_, messages) => {
  const store = spiedStore()
  const { open, host, site } = await served({ store, limits: { bodyBytes: 100 } })
  const { socket, closed } = await open(host)
  store.around = (write) => closed.then(write)
  for (const message of messages) socket.send(message)
  await closed
  await site.server.close()
  expect([store.writes, site.errors]).toEqual([messages.length - 1, []])
})

test('a sink that is not ready is written nothing, and is closed if it stays so', async () => {
  const { server, table } = testServer({ limits: { heartbeatMs: 300 } })
  const { url, host, send } = await table()
  const headers = { authorization: `Bearer ${host}` }
  const channel = await server.upgrade(new Request(`http://table.test${url}/socket?view=table`, { headers }))
  const written = []
  const closed = new Promise((close) => channel.open({ write: (text) => written.push(text) < 0, close }))
  for (const text of 'ab') await send(host, stir(text))
  expect(written).toHaveLength(1)
  channel.drain()
  await closed
  expect(written.map((text) => kinds(eventsIn(text)))).toEqual([
    ['header', 'view'],
    ['entry', 'entry', 'changes'],
  ])
})

test('a reader who stops reading holds up little, and catches up later', async () => {
  const { open, host, send, http } = await served({ limits: { burst: Infinity } })
  const upgraded = once(http, 'upgrade')
  const { socket, messages } = await open(host)
  const [, end] = await upgraded
  socket.pause()
  // As a full network would.
  end.cork()
  for (let sent = 0; sent < 300; sent++) await send(host, stir('x'.repeat(500)))
  expect(end.writableLength).toBeLessThan(end.writableHighWaterMark + 5000)
  end.uncork()
  socket.resume()
  await expect.poll(() => messages.flat().filter(({ event }) => event === 'entry').length, SOON).toBe(300)
})

test('a handshake that fails, or is abandoned while the table opens, gives its stream back', async () => {
  const { open, origin, url, host, http, site } = await served({ limits: { streams: 1 } })
  const headers = { authorization: `Bearer ${host}`, connection: 'Upgrade', upgrade: 'websocket' }
  const handshake = () => request(`${origin}${url}/socket`, { headers }).end()
  const { upgrade } = site.server
  const admitted = new Promise((resolve) => {
    site.server.upgrade = async (request) => {
      site.server.upgrade = upgrade
      await once((await upgraded)[1].destroy(), 'close')
      const channel = await upgrade(request)
      resolve()
      return channel
    }
  })
  const upgraded = once(http, 'upgrade')
  await Promise.all([once(handshake(), 'error'), admitted])
  await pause()
  expect((await once(handshake(), 'response'))[0].resume().statusCode).toBe(400)
  await expect.poll(async () => (await open(host)).status, SOON).toBe(101)
})

test('a request that offers another upgrade is answered as plain HTTP', async () => {
  const { origin, url, host } = await served()
  const headers = { authorization: `Bearer ${host}`, connection: 'Upgrade', upgrade: 'h2c' }
  const sending = request(`${origin}${url}/commands`, { method: 'POST', headers })
  const [response] = await once(sending.end(JSON.stringify(stir('a'))), 'response')
  expect(await json(response)).toMatchObject({ ok: true, position: 1 })
})

test("an app's own WebSockets are left to it", async () => {
  const { origin, http } = await served()
  const own = new WebSocketServer({ noServer: true })
  http.on('upgrade', (...request) => own.handleUpgrade(...request, (socket) => socket.close(4000)))
  const [code] = await once(new WebSocket(`${origin}/chat`), 'close')
  expect(code).toBe(4000)
})
