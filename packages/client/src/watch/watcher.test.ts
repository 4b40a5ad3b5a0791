import { playOut } from '@aerobrake/autopilot'
import { createEncounter } from '@aerobrake/core'
import { receiptOf } from '@aerobrake/replay'
import { battles, playBattle, testShip } from '@aerobrake/testing'
import fc from 'fast-check'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { Evidence } from './evidence.ts'
import { Watcher } from './watcher.ts'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

const crew = [
  { id: 'vey', role: 'pilot' },
  { id: 'tull', role: 'engineer' },
]
const ships = [testShip({ crew }), testShip({ id: 'raider', side: 'raiders', position: { q: 0, r: -5 } })]
const orders = { type: 'set-orders', ship: 'kestrel', orders: { glide: true } }

function storage() {
  const items = new Map()
  return { getItem: (key) => items.get(key) ?? null, setItem: (key, value) => items.set(key, value) }
}

/** Opens a page on a log. */
function open({ header, entries }, kept = storage(), isPlaying = () => true) {
  const watcher = new Watcher(header, new Evidence(kept, 'table'), [], () => {})
  watcher.follow(entries, isPlaying)
  vi.runAllTimers()
  return watcher
}

function fresh(watcher) {
  const text = crypto.randomUUID()
  watcher.sending(text)
  return text
}

function game(rounds = 3, seed = 'watch') {
  const encounter = createEncounter({ ships }, { seed })
  if (rounds) playOut(encounter, { rounds })
  return { encounter, seat: encounter.as('players', { crew: ['kestrel'] }) }
}

test("an honest side's log raises no alarm, and is audited to its last key", () => {
  fc.assert(
    fc.property(battles(), fc.nat(), (battle, to) => {
      const encounter = playBattle(battle)
      encounter.dispatch({ type: 'rewind', to: to % (encounter.state.entries + 1), reason: 'Undo' })
      encounter.dispatch({ type: 'wait', rounds: 2 })
      encounter.dispatch({ type: 'end' })
      const { log } = encounter.as('side-0')
      expect(open(log).watch).toEqual({ receipt: receiptOf(log), audited: log.entries.length, alarms: [] })
    }),
  )
})

test('a forged die in a late phase raises one', () => {
  const log = structuredClone(game().seat.log)
  const entry = log.entries.findLast(({ events }) => events.some(({ type }) => type === 'rolled'))
  const roll = entry.events.find(({ type }) => type === 'rolled')
  roll.faces[0] = (roll.faces[0] % 20) + 1
  expect(open(log).watch.alarms).toEqual([expect.stringContaining(`fails its audit at entry ${entry.n}`)])
})

test.each([
  ['changed', () => game(3, 'another seed').seat.log],
  ['shorter', (log) => ({ ...log, entries: log.entries.slice(0, 2) })],
])('a history that is %s after a reload raises one, with the old receipt, for good', (word, rewrite) => {
  const { log } = game(2).seat
  const kept = storage()
  open(log, kept)
  const alarms = [expect.stringMatching(new RegExp(`${word}.*${receiptOf(log)}`))]
  expect(open(rewrite(log), kept).watch.alarms).toEqual(alarms)
  expect(open(log, kept).watch.alarms.slice(0, 1)).toEqual(alarms)
})

test.each([
  ['made up', () => 'chosen by the host'],
  ['used before', (_, earlier) => earlier],
  ['left out', () => undefined],
  [
    'kept from a refusal',
    (watcher) => {
      const text = fresh(watcher)
      watcher.answered(text, { ok: false, error: { code: 'stale' } })
      return text
    },
  ],
])("a command in the player's name with entropy that is %s raises one", (_, forge) => {
  const { seat } = game(0)
  const watcher = open(seat.log)
  const send = (entropy) => watcher.follow([seat.dispatch({ ...orders, entropy }).entry], () => true)
  const earlier = fresh(watcher)
  send(earlier)
  expect(watcher.watch.alarms).toEqual([])
  send(forge(watcher, earlier))
  expect(watcher.watch.alarms).toEqual([expect.stringContaining('Entry 2 is in your name')])
})

test.each([
  [['kestrel/tull'], 1],
  [['kestrel/tull', 'kestrel/vey'], 1],
  [['kestrel/vey', 'kestrel/bram'], 1],
  [['kestrel/bram'], 0],
])('to the player of two characters, a command by %j raises %i', (by, alarms) => {
  const { encounter } = game(0)
  const side = encounter.as('players')
  const watcher = open(side.log)
  encounter.dispatch({ ...orders, by: ['kestrel/vey', 'kestrel/tull'], entropy: fresh(watcher) })
  encounter.dispatch({ ...orders, by, entropy: 'chosen by the host' })
  watcher.follow(side.log.entries, () => true)
  expect(watcher.watch.alarms).toHaveLength(alarms)
})

test("a command that is accepted without the player's entropy raises one", () => {
  const { encounter, seat } = game(0)
  const watcher = open(seat.log)
  watcher.answered(fresh(watcher), encounter.dispatch(orders))
  expect(watcher.watch.alarms).toEqual([expect.stringContaining('not mixed')])
})

test('a reload raises none, nor does the next player of a character', () => {
  const { seat } = game(0)
  const kept = storage()
  seat.dispatch({ ...orders, entropy: fresh(open(seat.log, kept)) })
  expect(open(seat.log, kept).watch.alarms).toEqual([])
  seat.dispatch({ ...orders, entropy: "the next player's" })
  expect(open(seat.log, kept, () => false).watch.alarms).toEqual([])
  expect(open(seat.log, kept).watch.alarms).toEqual([])
})

test('a storage that is full stops nothing', () => {
  const full = {
    getItem: () => null,
    setItem() {
      throw new Error('quota')
    },
  }
  const { seat } = game(0)
  const watcher = open(seat.log, full)
  for (const _ of [1, 2])
    watcher.follow([seat.dispatch({ ...orders, entropy: fresh(watcher) }).entry], () => true)
  expect(watcher.watch).toMatchObject({ receipt: receiptOf(seat.log), alarms: [] })
})

test('another tab that gets ahead while the log is on its way raises none', () => {
  const { log } = game(2).seat
  const kept = storage()
  const opening = new Evidence(kept, 'table')
  open(log, kept)
  const watcher = new Watcher(log.header, opening, [], () => {})
  watcher.follow(log.entries.slice(0, 2), () => true)
  expect(watcher.watch.alarms).toEqual([])
})
