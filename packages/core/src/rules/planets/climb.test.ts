import { given, testShip } from '@aerobrake/testing'
import { expect, test } from 'vitest'

const ADVANCE = { type: 'advance' }
const LIFT_OFF = { type: 'lift-off', ship: 'kestrel' }
const ROUND = { type: 'wait', rounds: 1 }

/** The book's example: Size 6 and acceleration 10 make 4 minutes. */
const over = (ship, planet = {}, rulings = {}) =>
  given({
    planet: { class: 'tiny', size: 6, air: true, ...planet },
    rulings,
    ships: [testShip({ layer: 'ground', acceleration: 10, ...ship })],
  })

/** Plays a round for each layer to head for, and gives the layer reached in each. */
const headFor = (scene, ...layers) =>
  layers.map((layer) => {
    scene.when(ADVANCE).when({ type: 'fly', ship: 'kestrel', path: '', layer }).when(ROUND)
    return scene.ship('kestrel').layer
  })
const times = (count, layer) => Array(count).fill(layer)

/** Lifts off in round 1 and climbs without a pause. Gives the round in which each layer is entered. */
function ascent(scene) {
  scene.when(ADVANCE).when(LIFT_OFF)
  const entered = {}
  while (!entered.space) {
    entered[scene.ship('kestrel').layer] ??= Math.max(
      1,
      scene.state.round - Number(scene.state.phase !== 'helm'),
    )
    if (!entered.space) scene.when({ ...ROUND, climb: ['kestrel'] })
  }
  return entered
}

test('Size 6 and acceleration 10 take 4 minutes, 8 rounds to a layer', () => {
  expect(ascent(over())).toEqual({ lowest: 1, fourth: 8, third: 16, second: 24, highest: 32, space: 40 })
})

test.each([
  [3, 4, 3],
  [3, 5, 2],
  [3, 9, 2],
  [3, 10, 1],
  [3, 50, 1],
])('Size %i and acceleration %i take %i minutes', (size, acceleration, minutes) => {
  expect(ascent(over({ acceleration }, { size })).space).toBe(10 * minutes)
})

test('acceleration defaults to the speed', () => {
  expect(ascent(over({ acceleration: undefined, speed: 10 }, { size: 4 })).space).toBe(20)
})

test.each([
  ['no air', { air: false }, {}],
  ['fastClimb', {}, { fastClimb: true }],
])('with %s a ship rises a layer a round, its lift-off included', (_, planet, rulings) => {
  const entered = ascent(over({}, planet, rulings))
  expect(entered).toEqual({ lowest: 1, fourth: 2, third: 3, second: 4, highest: 5, space: 6 })
})

test('with no planet a ship rises a layer a round', () => {
  const scene = given({ atmosphere: {}, ships: [testShip({ layer: 'third' })] })
  expect(headFor(scene, 'second', 'highest', 'space')).toEqual(['second', 'highest', 'space'])
})

test('a ship starts at the top of its layer, and its progress keeps through a pause', () => {
  const scene = over({ layer: 'third' })
  expect(headFor(scene, 'second', ...times(7, 'highest'), 'second', 'second')).toEqual(times(10, 'second'))
  expect(scene.ship('kestrel').counters).toEqual({ climb: 1 })
  expect(headFor(scene, 'highest')).toEqual(['highest'])
})

test('a ship that descends into a layer is at its top', () => {
  const scene = over({ layer: 'third' })
  expect(headFor(scene, 'second', 'third', 'second')).toEqual(['second', 'third', 'second'])
})

test('nothing is left to climb in space', () => {
  const scene = over({ layer: 'highest' })
  headFor(scene, 'space')
  expect(scene.ship('kestrel').counters).toEqual({})
})

test('Size 6 and acceleration 10 leave a ship flat-footed for 4 rounds', () => {
  const scene = over().when(ADVANCE).when(LIFT_OFF)
  expect(scene.eventsOf('rolled')).toEqual([])
  expect(scene.eventsOf('moved')).toMatchObject([{ rule: 'lift-off', layer: 'lowest', flown: 0 }])
  expect(scene.eventsOf('counted')).toMatchObject([{ rule: 'climb', value: 7 }])
  const flatFooted = times(4).map(() => scene.when(ROUND).status('kestrel').flatFooted)
  expect(flatFooted).toEqual([true, true, true, false])
  expect(scene.state.round).toBe(5)
})

test('a flat-footed ship is at -2, totals 0 in the helm order, and neither flies nor drifts', () => {
  const scene = given({
    planet: { class: 'tiny', size: 6 },
    atmosphere: { hazards: [{ kind: 'windstorm', severity: 'severe' }] },
    ships: [testShip({ layer: 'ground' })],
  })
  expect(scene.status('kestrel')).toMatchObject({ flatFooted: true, ac: 13, tl: 13 })
  scene.when(ADVANCE).when(LIFT_OFF).when(ROUND).when(ADVANCE)
  expect(scene.status('kestrel')).toMatchObject({ flatFooted: true, ac: 13, tl: 13 })
  expect(scene.rolls('helm-order')).toMatchObject([{ faces: [], total: 0 }])
  expect(scene.rolls('wind-drift')).toEqual([])
  expect(scene.refuses({ type: 'fly', ship: 'kestrel', path: 'F' }).code).toBe('wrong-phase')
})

test.each([
  [{ layer: 'lowest' }, 'Kestrel cannot lift off: it is not on the ground.'],
  [{ aerodynamic: false }, 'Kestrel cannot lift off: it is not aerodynamic.'],
  [{ conditions: { engines: 'wrecked' } }, 'Kestrel cannot lift off: its engines are wrecked.'],
  [{ currentHull: 0 }, 'Kestrel is disabled.'],
])('%j is refused', (ship, message) => {
  const scene = given({
    planet: { class: 'tiny', size: 6, air: true },
    ships: [testShip({ layer: 'ground', ...ship }), testShip({ id: 'escort', position: { q: 3, r: 0 } })],
  }).when(ADVANCE, { 'escort/helm-order': 20, ...(ship.layer && { 'kestrel/helm-order': 1 }) })
  expect(scene.refuses(LIFT_OFF)).toEqual({ code: 'cannot-act', message })
})

test('malfunctioning engines can still lift off', () => {
  const scene = over({ conditions: { engines: 'malfunctioning' } })
    .when(ADVANCE)
    .when(LIFT_OFF)
  expect(scene.ship('kestrel').layer).toBe('lowest')
})
