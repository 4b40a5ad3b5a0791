import { readFileSync } from 'node:fs'
import { readLink } from '@aerobrake/client'
import { readScenario } from '@aerobrake/scenario'
import { testShip } from '@aerobrake/testing'
import { createParser } from 'eventsource-parser'
import { onTestFinished } from 'vitest'
import { createServer, memoryStore } from './index.ts'

export const OWNER = 'the-owners-key'

export const scenario = {
  ships: [testShip(), testShip({ id: 'raider', side: 'raiders', hull: 977, position: { q: 3, r: 0 } })],
}

export const tokenIn = (link) => readLink(link).token

/** A server that is closed when the test ends, with ways to call it. */
export function testServer(options = {}) {
  const errors = []
  const store = options.store ?? memoryStore()
  const server = createServer({ ownerKey: OWNER, onError: (error) => errors.push(error), ...options, store })
  onTestFinished(() => server.close())

  const fetch = (path, token, body, headers = {}) =>
    server.fetch(
      new Request(`http://table.test${path}`, {
        method: body === undefined ? 'GET' : 'POST',
        headers: { authorization: `Bearer ${token}`, ...headers },
        body: typeof body === 'object' ? JSON.stringify(body) : body,
      }),
    )
  async function call(...request) {
    const response = await fetch(...request)
    const body = await response.json()
    return { ...body, status: response.status, code: body.error?.code, headers: response.headers }
  }

  /** The calls for one table. */
  function at(keys) {
    const url = `/encounters/${keys.id}`
    const keyed = (key) => (key === undefined ? {} : { 'idempotency-key': key })
    return {
      ...keys,
      url,
      get: (token) => call(url, token),
      log: async (token = keys.host) => (await fetch(`${url}/log`, token)).text(),
      send: (token, command, key) => call(`${url}/commands`, token, command, keyed(key)),
      ask: (token, request, key) => call(`${url}/requests`, token, request, keyed(key)),
      stream: async (token, query = '', headers = {}) =>
        reading(await fetch(`${url}/entries${query}`, token, undefined, headers)),
    }
  }
  const table = async (options = {}, from = scenario) =>
    at(await server.createTable(from, { autoAdvance: false, ...options }))
  return { server, store, errors, fetch, call, at, table }
}

/** Reads a stream to its end, in the background. */
export function reading(response) {
  const reader = response.body.getReader()
  const decoder = new TextDecoder()
  const seen = {
    status: response.status,
    text: '',
    events: [],
    isEnded: false,
    cancel: () => reader.cancel(),
  }
  const parser = createParser({
    onEvent: ({ id, event = 'entry', data }) => seen.events.push({ id, event, data: JSON.parse(data) }),
  })
  async function read() {
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      const text = decoder.decode(chunk.value, { stream: true })
      seen.text += text
      parser.feed(text)
    }
    seen.isEnded = true
  }
  return Object.assign(seen, { ended: read() })
}

/** A store that counts its calls, and lets a test step in before or after a write. */
export function spiedStore(inner = memoryStore()) {
  const spy = {
    opens: 0,
    closes: 0,
    writes: 0,
    around: (write, _what) => write(),
    create: inner.create,
    access: inner.access,
    async open(id, onNews) {
      const opened = await inner.open(id, onNews)
      if (!opened) return undefined
      spy.opens++
      const { handle } = opened
      const spied = (write) => (what) => {
        spy.writes++
        return spy.around(() => write(what), what)
      }
      const close = () => {
        spy.closes++
        return handle.close()
      }
      return {
        ...opened,
        handle: { ...handle, append: spied(handle.append), write: spied(handle.write), close },
      }
    },
  }
  return spy
}

export const pause = (ms = 30) => new Promise((resolve) => setTimeout(resolve, ms))

/** Five players' characters aboard the kestrel, against the raiders. */
export const stormRun = () => readScenario(readFileSync('examples/storm-run.yaml', 'utf8')).scenario
