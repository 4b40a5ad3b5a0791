import { describe, expect, test } from 'vitest'
import { bareShip } from '../../../../tests/fixtures/inputs.ts'
import { digestOf, headerOf } from '../../../../tests/fixtures/logs.ts'
import { frozenCopy } from '../common/frozen-copy.ts'
import { gameOf } from '../state/state.ts'
import { gameEvent } from './event.ts'
import { foldEntries } from './fold.ts'
import { initialState } from './initial-state.ts'
import { evolve, evolveAll } from './reducer.ts'

const hex = (q: number) => ({ q, r: 0 })
const mark = (id: number, rule = 'test') => ({ kind: 'mark', id, rule })
const deed = { rule: 'test', crew: 'vey', role: 'pilot', phase: 'helm' }
const hazard = (id: string) => ({ id, kind: 'toxic' })
const rock = (id: string, ...places: number[]) => ({
  id,
  kind: 'asteroid',
  region: { hexes: places.map(hex) },
})
const scan = (side: string, ship: string, items = 1) => ({ side, ship, items })
const contact = (id: string) => ({
  id,
  name: id,
  side: 'x',
  status: 'active',
  projectiles: [],
  holding: [],
  weapons: [],
})
const planet = {
  class: 'tiny',
  size: 1,
  position: hex(0),
  air: true,
  caustic: 0,
  tumult: 0,
  radiation: 0,
  moons: [],
  rings: 0,
  storm: 0,
}
const roll = { type: 'rolled', roll: 7, draw: 2, sides: 20, faces: [4], modifiers: [], total: 4 }
const move = { type: 'moved', ship: 'a', position: hex(2), facing: 'se', layer: 'third' }
const arrived = { position: hex(2), facing: 'se', layer: 'third' }

const crew = [
  { id: 'vey', role: 'pilot' },
  { id: 'oku', role: 'gunner' },
]
const opening = initialState(
  headerOf({
    atmosphere: { density: 'thin', hazards: [hazard('one'), hazard('two')] },
    planet: { class: 'tiny' },
    ships: [bareShip({ id: 'a', shields: 40, crew, position: hex(0) }), bareShip({ id: 'b' })],
  }),
)
const busy = { deeds: [deed], spent: ['laser'], trail: [hex(9), hex(0)], flown: 1 }

/** A state with some fields of its own, and of the ship `a`, replaced. */
const changed = (state, { a = {}, dice = {}, ...fields }) =>
  frozenCopy({
    ...state,
    ships: { ...state.ships, a: { ...state.ships.a, ...a } },
    dice: { ...state.dice, ...dice },
    ...fields,
  })

const start = changed(opening, {
  turn: 'a',
  helmOrder: ['b', 'a'],
  roster: ['a', 'b', 'ghost'],
  contacts: { ghost: contact('ghost') },
  scans: [scan('x', 'a'), scan('x', 'b'), scan('y', 'a')],
  dice: { draws: { a: { other: 1 } } },
  a: { ...busy, effects: [mark(1), mark(2)], counters: { shots: 2 } },
})
const [vey, oku] = start.ships.a.crew
const twin = { ...start.ships.a, id: 'c' }

/** An event, all that it changes, and how the state differs beforehand. */
const CASES = [
  [{ type: 'commanded', entry: 3 }, { entries: 3 }],
  [
    { type: 'step-began', step: 'movement', phase: 'helm', round: 1 },
    { step: 'movement', phase: 'helm' },
  ],
  [
    { type: 'step-began', step: 'opening', phase: 'engineering', round: 2 },
    { round: 2, a: { deeds: [], spent: [], trail: [], flown: null } },
  ],
  [{ type: 'helm-ordered', order: ['a'] }, { helmOrder: ['a'] }],
  [{ type: 'turn-passed', to: 'b' }, { turn: 'b' }],
  [
    { type: 'combat-ended', outcome: { result: 'draw' } },
    { outcome: { result: 'draw' }, turn: null },
  ],
  [
    { type: 'experience-awarded', side: 'x', difficulty: 'easy', challengeRating: '1', total: 4, each: 1 },
    {},
  ],
  [
    { ...roll, ship: 'a' },
    { rolls: 7, dice: { draws: { a: { other: 1, test: 3 } } } },
  ],
  [
    { ...roll, ship: 'b' },
    { rolls: 7, dice: { draws: { a: { other: 1 }, b: { test: 3 } } } },
  ],
  [roll, { rolls: 7, dice: { draws: { a: { other: 1 }, '': { test: 3 } } } }],
  [{ ...roll, ship: 'a' }, { rolls: 7 }, { seat: 'players' }],
  [{ type: 'rolled-unseen', roll: 7 }, { rolls: 7 }],
  [
    { type: 'key-revealed', key: digestOf('b') },
    { dice: { revealed: 1, commitment: digestOf('b'), draws: {} } },
  ],
  [
    { type: 'key-revealed', key: digestOf('b'), commitment: digestOf('c') },
    { dice: { revealed: 1, commitment: digestOf('c'), draws: {} } },
  ],
  [{ type: 'entropy-added', entropy: digestOf('e') }, { dice: { entropy: digestOf('e') } }],
  [
    { type: 'acted', ship: 'a', cause: 1, ...deed, target: 'b' },
    { a: { deeds: [deed, { ...deed, target: 'b' }] } },
  ],
  [{ type: 'acted', ship: 'a', ...deed, minor: true }, { a: { deeds: [deed, { ...deed, minor: true }] } }],
  [{ type: 'spent', ship: 'a', item: 'computer' }, { a: { spent: ['laser', 'computer'] } }],
  [{ type: 'counted', ship: 'a', counter: 'ice', value: 1 }, { a: { counters: { shots: 2, ice: 1 } } }],
  [{ type: 'counted', ship: 'a', counter: 'shots', value: 0 }, { a: { counters: {} } }],
  [
    { ...move, from: hex(0), hexes: [hex(1), hex(2)], flown: 2 },
    { a: { ...arrived, trail: [hex(9), hex(0), hex(1), hex(2)], flown: 2 } },
  ],
  [
    { ...move, from: hex(1), hexes: [hex(2)] },
    { a: { ...arrived, trail: [hex(1), hex(2)] } },
    { a: { trail: [] } },
  ],
  [{ ...move, from: hex(2), hexes: [], flown: 0 }, { a: { ...arrived, flown: 0 } }, { a: { trail: [] } }],
  [{ ...move, hexes: [hex(2)] }, { a: { ...arrived, unplaced: undefined } }, { a: { unplaced: 'position' } }],
  [
    { type: 'damaged', ship: 'a', amount: 9, quadrant: 'aft', shields: 4, hull: 5 },
    { a: { hull: 60, shields: { forward: 10, port: 10, starboard: 10, aft: 6 } } },
  ],
  [{ type: 'damaged', ship: 'a', amount: 70, shields: 1, hull: 70 }, { a: { hull: -5 } }],
  [
    { type: 'ship-changed', ship: 'a', set: { status: 'disabled', resolve: 0 } },
    { a: { status: 'disabled', resolve: 0 } },
  ],
  [
    { type: 'crew-changed', ship: 'a', crew: 'oku', set: { down: true } },
    { a: { crew: [vey, { ...oku, down: true }] } },
  ],
  [{ type: 'crew-exposed', ship: 'a', crew: ['vey'], to: 'fumes', damage: 3 }, {}],
  [{ type: 'effect-began', ship: 'a', effect: mark(3) }, { a: { effects: [mark(1), mark(2), mark(3)] } }],
  [
    { type: 'effect-began', ship: 'a', effect: mark(1, 'anew') },
    { a: { effects: [mark(1, 'anew'), mark(2)] } },
  ],
  [{ type: 'effect-ended', ship: 'a', effect: 1 }, { a: { effects: [mark(2)] } }],
  [
    { type: 'scanned', side: 'x', target: 'a', items: 3 },
    { scans: [scan('x', 'b'), scan('y', 'a'), scan('x', 'a', 3)] },
  ],
  [{ type: 'noted', ship: 'a', note: 'Calm.' }, {}],
  [
    { type: 'planet-formed', planet, density: 'thick' },
    { planet, planetPlan: undefined, atmosphere: { ...start.atmosphere, density: 'thick' } },
  ],
  [
    { type: 'planet-formed', planet, density: 'none' },
    { planet, planetPlan: undefined, atmosphere: { density: 'none', hazards: [] } },
    { atmosphere: undefined },
  ],
  [
    { type: 'hazard-added', hazard: hazard('three') },
    { atmosphere: { density: 'thin', hazards: ['one', 'two', 'three'].map(hazard) } },
  ],
  [
    { type: 'hazard-added', hazard: hazard('one') },
    { atmosphere: { hazards: [hazard('one')] } },
    { atmosphere: undefined },
  ],
  [{ type: 'hazard-removed', hazard: 'one' }, { atmosphere: { density: 'thin', hazards: [hazard('two')] } }],
  [{ type: 'hazard-removed', hazard: 'one' }, {}, { atmosphere: undefined }],
  [{ type: 'left-map', ship: 'a', as: 'stowed', inside: 'b' }, { a: { unplaced: 'stowed', inside: 'b' } }],
  [
    { type: 'left-map', ship: 'a', as: 'gone' },
    { a: { unplaced: 'gone', inside: undefined } },
    { a: { unplaced: 'away', inside: 'b' } },
  ],
  [
    { ...move, hexes: [] },
    { a: { ...arrived, unplaced: undefined, inside: undefined, unseen: undefined } },
    { a: { unplaced: 'stowed', inside: 'b', unseen: true } },
  ],
  [{ type: 'hazard-added', hazard: rock('one', 1), inSpace: true }, { hazards: [rock('one', 1)] }],
  [
    { type: 'hazards-moved', hazards: ['one'], by: hex(3) },
    { hazards: [rock('one', 4, 5), rock('two', 1)] },
    { hazards: [rock('one', 1, 2), rock('two', 1)] },
  ],
  [
    { type: 'hazard-changed', hazard: 'one', lost: hex(1) },
    { hazards: [rock('one', 2)] },
    { hazards: [rock('one', 1, 2)] },
  ],
  [
    { type: 'hazard-changed', hazard: 'one', lost: hex(1) },
    { hazards: undefined },
    { hazards: [rock('one', 1)] },
  ],
  [
    { type: 'hazard-changed', hazard: 'one', set: { due: 3 } },
    { hazards: [{ ...rock('one', 1), due: 3 }] },
    { hazards: [rock('one', 1)] },
  ],
  [
    { type: 'ship-added', added: twin },
    { ships: { ...start.ships, c: twin }, roster: ['a', 'b', 'ghost', 'c'] },
  ],
  [
    { type: 'ship-removed', ship: 'a' },
    { ships: { b: start.ships.b }, roster: ['b', 'ghost'], helmOrder: ['b'], scans: [scan('x', 'b')] },
  ],
  [
    { type: 'ship-removed', ship: 'ghost' },
    { contacts: {}, roster: ['a', 'b'] },
  ],
  [
    { type: 'sighted', contact: { ...contact('ghost'), cargo: 'Ore' } },
    { contacts: { ghost: { ...contact('ghost'), cargo: 'Ore' } }, sides: [...opening.sides, 'x'] },
  ],
  [
    { type: 'sighted', contact: contact('c') },
    {
      contacts: { ghost: contact('ghost'), c: contact('c') },
      roster: ['a', 'b', 'ghost', 'c'],
      sides: [...opening.sides, 'x'],
    },
  ],
  [
    { type: 'rewound', to: 0, game: gameOf(opening) },
    { ...gameOf(opening), planet: undefined, outcome: undefined },
    { planet, outcome: { result: 'draw' }, entries: 5, rolls: 9 },
  ],
  [
    {
      type: 'rewound',
      to: 0,
      game: gameOf(changed(start, { atmosphere: undefined, planetPlan: undefined })),
    },
    { atmosphere: undefined, planetPlan: undefined },
  ],
  [{ type: 'spent', ship: 'ghost', item: 'laser' }, {}],
  [{ type: 'crew-changed', ship: 'a', crew: 'nobody', set: { down: true } }, {}],
]

const fold = (state, events) => foldEntries(state, [{ n: 1, command: { type: 'advance' }, events }])

describe.each([
  ['evolve', (state, events) => events.reduce(evolve, state)],
  ['evolveAll', evolveAll],
  ['the bulk fold', fold],
])('%s', (_, reduce) => {
  const apply = (state, ...events) =>
    reduce(state, frozenCopy(events.map((event) => gameEvent.parse({ rule: 'test', ...event }))))

  test.each(CASES.map(([event, change, given = {}]) => ({ event, change, given })))(
    '$event.type, case %#',
    ({ event, change, given }) => {
      const before = changed(start, given)
      const after = apply(before, event)
      expect(after).toStrictEqual(changed(before, change))
      expect([after, after.ships, after.dice.draws].every(Object.isFrozen)).toBe(true)
    },
  )

  test.each([
    { type: 'ship-added', added: twin },
    { type: 'rewound', to: 0, game: gameOf({ ...start, ships: { c: twin } }) },
  ])('a ship that came by $type can be changed further', (arrival) => {
    const { ships } = apply(
      start,
      arrival,
      { type: 'spent', ship: 'c', item: 'more' },
      { type: 'counted', ship: 'c', counter: 'shots', value: 3 },
    )
    expect(ships.c).toEqual({ ...twin, spent: ['laser', 'more'], counters: { shots: 3 } })
  })
})

test('every type of event has a case', () => {
  const types = gameEvent.def.options.flatMap(({ shape }) => shape.type.def.values)
  expect(new Set(CASES.map(([{ type }]) => type))).toEqual(new Set(types))
})

test('evolve shares what did not change', () => {
  const after = evolve(start, {
    type: 'damaged',
    rule: 'test',
    ship: 'a',
    amount: 1,
    quadrant: 'aft',
    shields: 0,
    hull: 1,
  })
  expect(after.ships.b).toBe(start.ships.b)
  expect(after.ships.a.shields).toBe(start.ships.a.shields)
})

test("evolve neither freezes nor changes the caller's objects", () => {
  const state = structuredClone(start)
  const event = { type: 'helm-ordered', rule: 'test', order: ['a'] }
  expect(evolve(state, event).helmOrder).toEqual(['a'])
  expect(state).toEqual(start)
  expect([state, state.ships.a, event, event.order].some(Object.isFrozen)).toBe(false)
})

test('a very long move folds', () => {
  const hexes = new Array(200_000).fill(hex(1))
  expect(fold(start, [{ ...move, rule: 'test', from: hex(0), hexes }]).ships.a.trail).toHaveLength(200_002)
})
