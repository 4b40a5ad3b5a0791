import { setTimeout as delay } from 'node:timers/promises'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { DUEL, parseLines, workspace } from './aerobrake.ts'
import { call, serve } from './serving.ts'

const KILLS = 100
const OWNER = 'the-key-of-the-owner'

it('loses no acknowledged entry to 100 kills under load, and plays none twice', {
  timeout: 600_000,
}, async () => {
  const { cwd, read, json } = workspace()
  const start = () => serve(cwd, '--dir tables --port 0 --json', { AEROBRAKE_OWNER_KEY: OWNER })
  let server = await start()
  const scenario = { ...DUEL, ships: DUEL.ships.map((ship) => ({ ...ship, hull: 9000 })) }
  const tables = []
  for (const _ of [1, 2, 3])
    tables.push(await call(`${server.url}/encounters?autopilot=raiders&autoAdvance=true`, OWNER, scenario))

  // At each table one client plays, another adds entropy, and the server flies the raiders and advances.
  const clients = tables.flatMap((table) =>
    [true, false].map((plays) => ({ table, plays, inHand: undefined })),
  )
  const answers = new Map(tables.map((table) => [table, new Map()]))
  let [named, resent] = [0, 0]
  async function act(client) {
    const url = `${server.url}/encounters/${client.table.id}`
    const token = client.table.sides.players
    if (client.inHand) resent++
    else {
      const { legalCommands = [] } = client.plays ? await call(url, token) : {}
      const move = legalCommands.find(({ command }) => ['glide', 'pass'].includes(command.type))
      const meta = `command ${named++}`
      client.inHand = { ...(move?.command ?? { type: 'add-entropy', text: meta }), meta }
    }
    const { meta } = client.inHand
    const answer = await call(`${url}/commands`, token, client.inHand, {
      'idempotency-key': meta.replace(' ', '-'),
    })
    answers.get(client.table).set(meta, answer)
    client.inHand = undefined
  }

  for (const microseconds of fc.sample(fc.noBias(fc.nat(60_000)), { seed: 6, numRuns: KILLS })) {
    const firsts = clients.map(act)
    const busy = Promise.allSettled(
      clients.map(async (client, index) => {
        for (await firsts[index]; ; ) await act(client)
      }),
    )
    // Some kills fall while tables are still being opened.
    await (microseconds % 5 === 0 ? Promise.any(firsts) : Promise.all(firsts))
    await delay(microseconds / 1000)
    expect(await server.stop(), server.output.stderr).toEqual([null, 'SIGKILL'])
    await busy
    server = await start()
  }
  await Promise.all(clients.map(act))

  expect(resent).toBeGreaterThan(KILLS)
  for (const [{ id, host }, given] of answers) {
    await call(`${server.url}/encounters/${id}/commands`, host, { type: 'end' })
    const entries = parseLines(read(`tables/${id}.jsonl`)).slice(1)
    const acknowledged = [...given].flatMap(([meta, { ok, position }]) =>
      ok && position ? [[position, meta]] : [],
    )
    expect(entries.flatMap(({ n, command }) => (command.meta ? [[n, command.meta]] : []))).toEqual(
      acknowledged.sort(([a], [b]) => a - b),
    )
    expect([...given.values()].filter(({ status }) => status >= 500)).toEqual([])
    expect(acknowledged.length).toBeGreaterThan(KILLS)
    expect(entries.some(({ command }) => command.by === 'autopilot')).toBe(true)
    expect(json(`audit tables/${id}.jsonl`).verdict).toBe('verified')
  }
})
