import { testShip } from '@aerobrake/testing'
import { expect, test, vi } from 'vitest'
import { createEncounter } from './encounter.ts'

const SCENARIO = {
  ships: [testShip(), testShip({ id: 'raider', side: 'raiders', position: { q: 0, r: -4 } })],
}
const ADVANCE = { type: 'advance' }
const SALT = { type: 'add-entropy', text: 'salt' }
const start = (options) => createEncounter(SCENARIO, { seed: 'stored', ...options })

test("dispatch gives the entry, as the sender's log has it", () => {
  const encounter = start()
  expect(encounter.dispatch(ADVANCE).entry).toBe(encounter.log.entries[0])
  const seat = encounter.as('players')
  expect(seat.dispatch(SALT).entry).toBe(seat.log.entries[1])
})

test('nothing shows an entry until the store has taken it', async () => {
  let finish
  const store = vi.fn(
    () =>
      new Promise((resolve) => {
        finish = resolve
      }),
  )
  const encounter = start({ store })
  const seat = encounter.as('players')
  const look = () =>
    [encounter, seat].map((each) => [each.state, each.log, each.legalCommands(), each.waitingOn()])
  const before = look()
  const listener = vi.fn()
  encounter.subscribe(listener)
  seat.subscribe(listener)

  const sent = encounter.submit(ADVANCE)
  await vi.waitFor(() => expect(store).toHaveBeenCalled())
  expect(look()).toEqual(before)
  expect(listener).not.toHaveBeenCalled()

  finish()
  expect(store.mock.calls).toEqual([[(await sent).entry]])
  expect([seat.state.phase, listener.mock.calls.length]).toEqual(['helm', 2])
})

test("the store is given the host's entry, even for a seat's command", async () => {
  const stored = []
  const encounter = start({ store: (entry) => stored.push(entry) })
  await encounter.as('players').submit({ ...SALT, meta: { user: 'pilot' } })
  expect(stored).toEqual(encounter.log.entries)
  expect(stored[0].command.meta).toEqual({ user: 'pilot' })
})

test('a command whose entry is not stored has not happened, and those behind it go on', async () => {
  const store = vi.fn().mockRejectedValueOnce(new Error('disk full'))
  const encounter = start({ store })
  const sent = await Promise.allSettled([ADVANCE, ADVANCE, SALT].map((command) => encounter.submit(command)))
  expect(sent.map(({ status }) => status)).toEqual(['rejected', 'fulfilled', 'fulfilled'])

  const plain = start()
  for (const command of [ADVANCE, SALT]) plain.dispatch(command)
  expect([encounter.log, encounter.state]).toEqual([plain.log, plain.state])
})

test('a command that waits its turn is judged against the state that it then meets', async () => {
  const encounter = start({ store: async () => {} })
  const sent = await Promise.all(
    [SALT, SALT].map((command) => encounter.submit(command, { expectedPosition: 0 })),
  )
  expect(sent).toMatchObject([{ ok: true }, { ok: false, error: { code: 'stale' } }])
})

test("a listener's error after storing is told apart from the store's, and everybody still hears", async () => {
  const encounter = start({ store() {} })
  const listener = vi.fn()
  encounter.subscribe(() => {
    throw new Error('deaf')
  })
  encounter.as('players').subscribe(listener)
  await expect(encounter.submit(SALT)).rejects.toMatchObject({ entry: { n: 1 }, cause: { message: 'deaf' } })
  expect(listener).toHaveBeenCalledOnce()
})

test('a command is read when it is submitted', async () => {
  const encounter = start({ store() {} })
  const command = { ...SALT }
  const sent = encounter.submit(command)
  command.text = 'pepper'
  expect((await sent).entry.command.text).toBe('salt')
})

test('submit does not pretend to store', () => expect(start().submit(SALT)).rejects.toThrow(/no store/))

test('dispatch cannot pass a store by', () => {
  const encounter = start({ store() {} })
  for (const sender of [encounter, encounter.as('players')])
    expect(() => sender.dispatch(SALT)).toThrow(/submit/)
})

test("when a host's listener throws, no later listener hears, and seats wait for the next entry that all have heard", () => {
  const encounter = start()
  const seat = encounter.as('players')
  const look = () => [seat.state, seat.log, seat.legalCommands(), seat.waitingOn()]
  const before = look()
  const [early, late] = [vi.fn(), vi.fn()]
  seat.subscribe(early)
  encounter.subscribe(
    vi.fn().mockImplementationOnce(() => {
      throw new Error('disk full')
    }),
  )
  encounter.subscribe(late)

  expect(() => encounter.dispatch(ADVANCE)).toThrow('disk full')
  expect([early.mock.calls.length, late.mock.calls.length, encounter.state.entries]).toEqual([0, 0, 1])
  expect(seat.dispatch(SALT).error.code).toBe('stale')
  expect(look()).toEqual(before)

  encounter.dispatch(SALT)
  expect([early.mock.calls.length, seat.log.entries.length, seat.state.entries]).toEqual([1, 2, 2])
})
