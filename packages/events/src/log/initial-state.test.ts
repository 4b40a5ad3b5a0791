import { expect, test } from 'vitest'
import { bareShip } from '../../../../tests/fixtures/inputs.ts'
import { digestOf, headerOf } from '../../../../tests/fixtures/logs.ts'
import { gameOf, withGame } from '../state/state.ts'
import { initialState } from './initial-state.ts'

const stateOf = (scenario = {}) => initialState(headerOf(scenario))
const shipOf = (fields: object, world = {}) => stateOf({ ...world, ships: [bareShip(fields)] }).ships.kestrel

test('play opens in round 1, with nothing rolled', () => {
  expect(stateOf()).toStrictEqual({
    name: 'Encounter',
    round: 1,
    phase: 'engineering',
    step: 'opening',
    turn: null,
    helmOrder: [],
    roster: ['kestrel'],
    sides: ['players'],
    ships: { kestrel: expect.anything() },
    contacts: {},
    scans: [],
    rulings: {},
    entries: 0,
    rolls: 0,
    houseRules: [],
    dice: { mode: 'seeded', revealed: 0, commitment: digestOf('a'), entropy: digestOf('0'), draws: {} },
  })
})

test('a ship is launched whole', () => {
  expect(shipOf({ shields: 8, maxShields: 20 })).toEqual({
    id: 'kestrel',
    name: 'Kestrel',
    side: 'players',
    stats: expect.objectContaining({ hull: 65, shields: 20, pilotRanks: 0 }),
    status: 'active',
    hull: 65,
    shields: { forward: 2, port: 2, starboard: 2, aft: 2 },
    conditions: {},
    physicalDR: 0,
    resolve: 3,
    orders: { freeAttack: true, pointDefense: true, computer: [], demand: [], tractor: 'hold', glide: false },
    position: { q: 0, r: 0 },
    facing: 'n',
    layer: 'space',
    unplaced: 'position-and-facing',
    crew: [],
    effects: [],
    counters: {},
    deeds: [],
    spent: [],
    trail: [],
    flown: null,
  })
})

const aboard = (member: object) => ({
  crew: [
    { id: 'idle', role: 'none' },
    { id: 'vey', role: 'pilot', ...member },
  ],
})
const hidden = [{ kind: 'hidden', id: 1, rule: 'hiding', foundBy: [] }]

test.each([
  [{ currentHull: 1 }, {}, { hull: 1, status: 'active' }],
  [{ currentHull: 0 }, {}, { hull: 0, status: 'disabled' }],
  [{ facing: 's' }, {}, { facing: 's', unplaced: 'position' }],
  [aboard({ ranks: { piloting: 4 } }), {}, { stats: { pilotRanks: 4 }, orders: { glide: true } }],
  [aboard({ skills: { piloting: 0 } }), {}, { orders: { glide: true } }],
  [{ orders: { freeAttack: false } }, {}, { orders: { freeAttack: false, pointDefense: true } }],
  [{}, { atmosphere: {} }, { layer: 'highest', effects: [] }],
  [{}, { atmosphere: {}, planet: { class: 'large-gas-giant' } }, { layer: 'space', effects: [] }],
  [{ layer: 'third' }, { planet: { class: 'large' } }, { effects: [] }],
  [{ layer: 'third' }, { planet: { class: 'large-gas-giant' } }, { effects: hidden }],
  [{ layer: 'ground' }, { planet: { class: 'large' } }, { effects: hidden }],
])('%j in %j starts with %j', (fields, world, expected) => {
  expect(shipOf(fields, world)).toMatchObject(expected)
})

test('a ship with a position is placed', () => {
  const { position, unplaced } = shipOf({ position: { q: 1, r: 2 } })
  expect([position, unplaced]).toEqual([{ q: 1, r: 2 }, undefined])
})

test.each([
  [{ resolve: 5 }, 5, undefined],
  [{ resolve: 5, level: 7 }, 5, undefined],
  [{ resolve: 5, level: 8 }, 6, undefined],
  [{ resolve: 5, level: 16 }, 7, undefined],
  [{ resolve: 5, level: 24 }, 7, undefined],
  [{ level: 16, hitPoints: 1 }, undefined, undefined],
  [{ hitPoints: 0 }, undefined, true],
  [{ down: true }, undefined, true],
])('a member with %j musters with %s Resolve, and down is %s', (member, resolve, down) => {
  const [, vey] = shipOf(aboard(member)).crew
  expect([vey.resolve, vey.down]).toEqual([resolve, down])
})

test('an unstated density is normal, unless a planet will settle it', () => {
  expect(stateOf({ atmosphere: {} }).atmosphere.density).toBe('normal')
  expect(stateOf({ atmosphere: { density: 'thin' } }).atmosphere.density).toBe('thin')
  expect(stateOf({ atmosphere: {}, planet: { class: 'tiny' } }).atmosphere).toStrictEqual({ hazards: [] })
})

test('a header may hold the state itself', () => {
  const start = { ...stateOf(), round: 9 }
  expect(initialState({ start })).toEqual(start)
})

test("a game is a state without the log's and the dice's bookkeeping", () => {
  const later = { ...stateOf(), round: 9, entries: 4, rolls: 5 }
  const game = gameOf({ ...stateOf(), seat: 'players' })
  expect(['seat', 'entries', 'rolls', 'houseRules', 'dice'].filter((key) => key in game)).toEqual([])
  expect(withGame(later, game)).toEqual({ ...later, round: 1 })
})
