import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { parseLog } from 'aerobrake/events'
import { audit } from 'aerobrake/replay'
import { testShip } from 'aerobrake/testing'
import { afterAll, beforeAll, expect, test } from 'vitest'

const servers = []
const urls = []

async function startServer() {
  const server = spawn(process.execPath, ['--import', 'tsx', 'src/main.ts'], {
    cwd: 'examples/server',
    env: { ...process.env, PORT: '0', BIND: '127.0.0.1' },
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  servers.push(server)
  const [line] = await once(createInterface(server.stdout), 'line')
  expect(line).toContain('PostgreSQL')
  return line.match(/http:[^,]+/)[0]
}

beforeAll(async () => {
  expect(process.env.DATABASE_URL, 'DATABASE_URL must name a PostgreSQL database').toBeTruthy()
  urls.push(await startServer(), await startServer())
}, 120_000)

afterAll(() => {
  for (const server of servers) server.kill()
})

async function call(server, path, token, body) {
  const response = await fetch(urls[server % 2] + path, {
    method: body ? 'POST' : 'GET',
    headers: { authorization: `Bearer ${token}` },
    body: JSON.stringify(body),
  })
  expect(response.status).not.toBe(500)
  return path.endsWith('/log') ? response.text() : response.json()
}

const scenario = {
  name: 'A name with a \u0000 in it',
  atmosphere: { hazards: [{ kind: 'electric-storm', severity: 'moderate' }] },
  ships: [
    testShip({ hull: 900 }),
    testShip({ id: 'raider', side: 'raiders', hull: 900, position: { q: 3, r: 0 } }),
  ],
}

test('two servers take racing commands, and none that they acknowledge is lost or doubled', async () => {
  const race = async (game) => {
    const { id, host, sides } = await call(game, '/encounters', '', scenario)
    const acknowledged = []
    const client = async (token, number) => {
      for (let sent = 0; sent < 12; sent++) {
        const { legalCommands } = await call(number + sent, `/encounters/${id}`, token)
        const move = legalCommands.find(({ command }) => command.type === 'fly' || command.type === 'advance')
        const meta = `${number}/${sent}`
        const command = { ...(move?.command ?? { type: 'add-entropy', text: meta }), meta }
        const result = await call(number + sent + 1, `/encounters/${id}/commands`, token, command)
        if (result.ok) acknowledged.push([result.events[0].entry, meta])
      }
    }
    await Promise.all([host, host, sides.players, sides.players, sides.raiders, sides.raiders].map(client))
    await call(0, `/encounters/${id}/commands`, host, { type: 'end' })

    const log = parseLog(await call(1, `/encounters/${id}/log`, host))
    expect(log.entries.slice(0, -1).map(({ n, command }) => [n, command.meta])).toEqual(
      acknowledged.sort(([a], [b]) => a - b),
    )
    expect(acknowledged.length).toBeGreaterThan(30)
    expect(audit(log).verdict).toBe('verified')
  }
  await Promise.all([0, 1, 2].map(race))
})

test('of commands sent at once for one position, exactly one is taken', async () => {
  const { id, host } = await call(0, '/encounters', '', scenario)
  const send = (server) =>
    call(server, `/encounters/${id}/commands?expectedPosition=0`, host, {
      type: 'add-entropy',
      text: 'again',
    })
  const results = await Promise.all(Array.from({ length: 10 }, (_, server) => send(server)))
  expect(results.map(({ error }) => error?.code ?? 'taken').sort()).toEqual([
    ...Array(9).fill('stale'),
    'taken',
  ])
})
