import { given, testShip } from '@aerobrake/testing'
import { expect, test } from 'vitest'

const ROCK = { class: 'large', size: 15, air: false, moons: [{ class: 'small', size: 9 }] }
const GIANT = { class: 'small-gas-giant', size: 20, air: true }
const AIR = { air: true }

const hunter = (more = {}) =>
  testShip({
    id: 'hunter',
    side: 'raiders',
    position: { q: 4, r: 0 },
    crew: [{ id: 'science', role: 'science-officer' }],
    orders: { glide: false },
    ...more,
  })

/** The tier 4 Kestrel, whose scan DC is 11, hides from some hunters. Gives the scene at helm end. */
function hunt({
  planet = {},
  ship = {},
  cover = undefined,
  hunters = [hunter()],
  script = {},
  hazards = undefined,
}) {
  const crew = [{ id: 'pilot', role: 'pilot', skills: { piloting: 40 } }]
  const scene = given({
    planet: { ...ROCK, ...planet },
    atmosphere: hazards && { density: 'none', hazards },
    ships: [testShip({ crew, ...ship }), ...hunters],
  }).when({ type: 'advance' })
  if (cover) scene.when({ type: 'take-cover', ship: 'kestrel', ...cover })
  if (scene.state.turn) scene.when({ type: 'fly', ship: 'kestrel', path: '' })
  return scene.when({ type: 'advance' }, script)
}
const sweeps = (setting) => hunt(setting).rolls('sensor-sweep')
const GROUND = { layer: 'ground' }
const ALOFT = { layer: 'third' }

test.each([
  ['in cover', 7, { cover: {} }],
  ['in cover, with rings', 7 + 4, { cover: {}, planet: { rings: 4 } }],
  ['in cover, with countermeasures', 7 + 3, { cover: {}, ship: { countermeasures: 3 } }],
  ['between moon and planet', 7 + 4, { cover: { moon: 0 } }],
  ['in cover above the air', 7, { cover: {}, planet: AIR }],
  ['in cover in the air', 7 + 2, { cover: {}, planet: AIR, ship: ALOFT }],
  ['in cover in an airless layer', 7, { cover: {}, ship: ALOFT }],
  ['inside a gas giant', 6 + 2, { planet: { ...GIANT, rings: 3 }, ship: ALOFT }],
  ['in cover inside a gas giant', 10 + 6 + 2, { cover: {}, planet: GIANT, ship: ALOFT }],
  ['in cover above a gas giant', 10, { cover: {}, planet: GIANT }],
  ['landed', 30, { ship: GROUND, planet: { rings: 4 } }],
  ['landed under air', 30 + 5, { ship: GROUND, planet: AIR }],
  ['landed and not aerodynamic', 5, { ship: { ...GROUND, aerodynamic: false }, planet: AIR }],
  ['close to tumult', 30 + 3, { ship: GROUND, planet: { tumult: 3 } }],
  ['hunted from within tumult', 7 + 3, { cover: {}, planet: { tumult: 3 }, hunters: [hunter(ALOFT)] }],
  ['in tumult with its hunter', 30 + 3, { ship: GROUND, planet: { tumult: 3 }, hunters: [hunter(ALOFT)] }],
  ['above tumult with its hunter', 7, { cover: {}, planet: { tumult: 3 } }],
])('a ship %s adds %i to the scan DC', (_, added, setting) => {
  expect(sweeps(setting)).toMatchObject([{ ship: 'hunter', target: 'kestrel', dc: 11 + added }])
})

test('a total on the DC finds it, and one less does not', () => {
  const found = hunt({ cover: {}, script: { 'sensor-sweep': 18 } })
  expect(found.ship('kestrel').effects[1]).toMatchObject({
    cause: found.rolls('sensor-sweep')[0].roll,
    foundBy: ['raiders'],
  })
  expect(hunt({ cover: {}, script: { 'sensor-sweep': 17 } }).ship('kestrel').effects[1].foundBy).toEqual([])
})

test('the best Computers aboard rolls, with sensors, range, their condition and obfuscation', () => {
  const crew = [
    { id: 'science', role: 'science-officer', skills: { computers: 5 } },
    { id: 'cook', role: 'none', skills: { computers: 9 } },
    { id: 'casualty', role: 'none', skills: { computers: 20 }, down: true },
  ]
  const sensors = { range: 'short', modifier: 4 }
  const hunters = [
    hunter({ ...ALOFT, crew, sensors, position: { q: 11, r: 0 }, conditions: { sensors: 'glitching' } }),
  ]
  const hazards = [{ kind: 'obfuscation', severity: 'light' }]
  const modifiers = [
    { source: 'computers', value: 9 },
    { source: 'sensors', value: 4 },
    { source: 'range', value: -4 },
    { source: 'glitching sensors', value: -2 },
    { source: 'obfuscation', value: -1 },
  ]
  expect(sweeps({ ship: GROUND, hunters, hazards })).toMatchObject([{ crew: 'cook', modifiers }])
})

const EXPERT = [{ id: 'science', role: 'science-officer', skills: { computers: 60 } }]

test.each([
  [{ position: { q: 50, r: 0 } }, { success: true }],
  [{ position: { q: 51, r: 0 } }, { success: false, automatic: 'out of sensor range' }],
  [{ conditions: { sensors: 'wrecked' } }, { success: false }],
])('an expert with %j gets %j', (ship, result) => {
  expect(sweeps({ ship: GROUND, hunters: [hunter({ crew: EXPERT, ...ship })] })).toMatchObject([result])
})

test.each([{ sensors: false }, { currentHull: 0 }, { crew: [] }, { side: 'players' }])(
  '%j makes no sweep',
  (ship) => {
    expect(sweeps({ ship: GROUND, hunters: [hunter(ship)] })).toEqual([])
  },
)

test('nobody sweeps for a ship in the open', () => {
  expect(sweeps({ ship: ALOFT })).toEqual([])
})

test('each ship sweeps until its side has a find, which no other side shares', () => {
  const hunters = [
    hunter({ id: 'first', position: { q: 1, r: 0 } }),
    hunter({ id: 'second', position: { q: 2, r: 0 }, crew: EXPERT }),
    hunter({ id: 'third', position: { q: 3, r: 0 } }),
    hunter({ id: 'patrol', side: 'law' }),
  ]
  const scene = hunt({ ship: GROUND, hunters })
  expect(scene.rolls('sensor-sweep').map(({ ship }) => ship)).toEqual(['first', 'second', 'patrol'])
  expect(scene.ship('kestrel').effects).toMatchObject([{ foundBy: ['raiders'] }])
})
