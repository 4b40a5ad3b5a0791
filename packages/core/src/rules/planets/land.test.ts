import { given, testShip } from '@aerobrake/testing'
import { expect, test } from 'vitest'

const LAND = { type: 'land', ship: 'kestrel' }
const TAKE_10 = { ...LAND, take10: true }

const onApproach = ({ planet = {}, ship = {}, hazards = [], rulings = {} } = {}) =>
  given({
    planet: { class: 'small', size: 8, moons: [], ...planet },
    atmosphere: { hazards },
    rulings,
    ships: [
      testShip({ layer: 'lowest', crew: [{ id: 'pilot', role: 'pilot', skills: { piloting: 2 } }], ...ship }),
    ],
  }).when({ type: 'advance' })

test('a total of 20 - Size lands, as the whole move, and hides the ship', () => {
  const scene = onApproach().when(LAND, { landing: 10 })
  expect(scene.rolls('landing')).toMatchObject([{ dc: 12, total: 12, skill: 'piloting' }])
  expect(scene.eventsOf('moved')).toMatchObject([{ rule: 'landing', cause: 2, hexes: [], layer: 'ground' }])
  expect(scene.ship('kestrel')).toMatchObject({
    hull: 100,
    flown: 0,
    effects: [{ kind: 'hidden', cause: 2 }],
  })
  expect(scene.state.step).toBe('all-moved')
})

test('one less crashes', () => {
  const scene = onApproach().when(LAND, { landing: 9 })
  expect(scene.eventsOf('moved')).toMatchObject([{ rule: 'crash', cause: 2, layer: 'ground' }])
})

test('the DC is never clamped', () => {
  expect(
    onApproach({ planet: { size: 25 } })
      .when(LAND)
      .rolls('landing'),
  ).toMatchObject([{ dc: -5 }])
})

test.each([
  [1, {}, 12, 11],
  [3, {}, 13, 9],
  [3, { tumultCountsOnce: true }, 13, 12],
])('tumult %i with %j is one roll at DC %i, where a 10 totals %i', (tumult, rulings, dc, total) => {
  const scene = onApproach({ planet: { tumult }, rulings }).when(LAND, { landing: 10 })
  expect(scene.rolls('landing')).toMatchObject([{ dc, total }])
})

test('taking 10 rolls nothing, and can still fall short', () => {
  expect(onApproach().when(TAKE_10).rolls('landing')).toMatchObject([{ faces: [], total: 12, success: true }])
  expect(
    onApproach({ planet: { size: 7 } })
      .when(TAKE_10)
      .rolls('crash-damage'),
  ).toHaveLength(1)
})

test.each([
  { planet: { tumult: 1 } },
  { planet: { storm: 7 } },
  { ship: { aerodynamic: false } },
  ...['windstorm', 'electric-storm', 'ice-storm', 'obfuscation'].map((kind) => ({
    hazards: [{ kind, severity: 'light' }],
  })),
])('%j bars taking 10', (conditions) => {
  const scene = onApproach(conditions)
  expect(scene.refuses(TAKE_10)).toEqual({
    code: 'illegal-choice',
    message: 'Taking 10 needs an aerodynamic ship, no tumult and calm, clear air.',
  })
  expect(scene.encounter.legalCommands({ type: 'land' }).map(({ command }) => command)).toEqual([
    { ...LAND, crew: 'pilot' },
  ])
})

test('other hazards, and storms elsewhere, do not', () => {
  const hazards = [
    { kind: 'toxic' },
    { kind: 'damaging' },
    { kind: 'windstorm', severity: 'severe', layers: ['fourth'] },
  ]
  const scene = onApproach({ hazards })
  expect(scene.encounter.legalCommands({ type: 'land' }).map(({ command }) => command)).toEqual([
    { ...LAND, crew: 'pilot' },
    { ...TAKE_10, crew: 'pilot' },
  ])
  expect(scene.when(TAKE_10).ship('kestrel')).toMatchObject({ layer: 'ground', hull: 100 })
})

test('a ship that is not aerodynamic can only crash', () => {
  const scene = onApproach({ ship: { size: 'huge' } }).when(LAND)
  expect(scene.rolls('landing')).toEqual([])
  expect(scene.eventsOf('moved')).toMatchObject([{ rule: 'crash' }])
})

test('wrecked engines fail the check, so the ship crashes', () => {
  const scene = onApproach({ ship: { conditions: { engines: 'wrecked' } } }).when(LAND, { landing: 20 })
  expect(scene.eventsOf('moved')).toMatchObject([{ rule: 'crash' }])
})

test.each([
  [{ ship: { layer: 'fourth' } }, 'it is not in the lowest layer'],
  [{ planet: { class: 'small-gas-giant', size: 15 } }, 'a gas giant has no ground'],
])('%j cannot land', (conditions, why) => {
  expect(onApproach(conditions).refuses(LAND)).toEqual({
    code: 'illegal-layer',
    message: `Kestrel cannot land: ${why}.`,
  })
})

test('a landed ship can neither land again nor fly', () => {
  const scene = onApproach({ ship: { layer: 'ground' } })
  const grounded = { code: 'cannot-act', message: 'Kestrel is on the ground.' }
  expect(scene.refuses(LAND)).toEqual(grounded)
  expect(scene.refuses({ type: 'fly', ship: 'kestrel', path: '', layer: 'lowest' })).toEqual(grounded)
})
