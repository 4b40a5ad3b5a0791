import { getInMemoryEventStore } from '@event-driven-io/emmett'
import { parseLog } from 'aerobrake/events'
import { audit } from 'aerobrake/replay'
import { testShip } from 'aerobrake/testing'
import { expect, test } from 'vitest'
import { createApp } from './app.ts'

const scenario = {
  ships: [testShip(), testShip({ id: 'raider', side: 'raiders', hull: 977, position: { q: 3, r: 0 } })],
}

async function table() {
  const app = createApp(getInMemoryEventStore())
  const call = (path, token, body) =>
    app.request(path, {
      method: body ? 'POST' : 'GET',
      headers: { authorization: `Bearer ${token}` },
      body: typeof body === 'object' ? JSON.stringify(body) : body,
    })
  const { id, host, sides } = await (await call('/encounters', '', scenario)).json()
  return { call, host, sides, url: `/encounters/${id}` }
}

test('each token sees its own seat, and the log passes the audit', async () => {
  const { call, host, sides, url } = await table()
  for (const type of ['advance', 'end'])
    expect((await call(`${url}/commands`, host, { type })).status).toBe(200)
  for (const path of [url, `${url}/log`]) {
    expect(await (await call(path, sides.players)).text()).not.toContain('"hull":977')
    expect(await (await call(path, sides.raiders)).text()).toContain('"hull":977')
  }
  expect(audit(parseLog(await (await call(`${url}/log`, host)).text())).verdict).toBe('verified')
})

test('each kind of refusal has its status, and stores nothing', async () => {
  const { call, host, sides, url } = await table()
  const advance = { type: 'advance' }
  for (const [path, token, body, status, code] of [
    [`${url}/commands`, 'guess', advance, 404, 'not-found'],
    ['/encounters/0/commands', host, advance, 404, 'not-found'],
    [`${url}/commands`, sides.players, advance, 403, 'forbidden'],
    [`${url}/commands?expectedPosition=3`, host, advance, 409, 'stale'],
    [`${url}/commands?expectedPosition=soon`, host, advance, 400, 'bad-argument'],
    [`${url}/commands`, host, { type: 'fly', ship: 'kestrel', path: '' }, 422, 'wrong-phase'],
    [`${url}/commands`, host, { type: 'warp' }, 400, 'bad-command'],
    [`${url}/commands`, host, '{', 400, 'bad-json'],
    [`${url}/commands`, host, ' '.repeat(1_000_001), 413, 'too-large'],
    ['/encounters', '', { ships: [] }, 400, 'bad-scenario'],
  ]) {
    const response = await call(path, token, body)
    expect([response.status, (await response.json()).error.code]).toEqual([status, code])
  }
  expect((await (await call(url, host)).json()).state.entries).toBe(0)
})
