import { expect, test } from 'vitest'
import { pause, stormRun, testServer } from './server.fixture.ts'

test('a table that nobody has joined starts once the GM hands over the last person awaited', async () => {
  const { host, ask, get } = await testServer().table(
    { autopilot: ['raiders'], autoAdvance: true },
    stormRun(),
  )
  const handOver = (crew) => ask(host, { type: 'autopilot', crew, on: true })
  await handOver('kestrel/ansa')
  await pause()
  expect((await get(host)).state.entries).toBe(0)
  await handOver('kestrel/tull')
  await expect.poll(async () => (await get(host)).state.phase).toBe('helm')
})
