import { given, testShip } from '@aerobrake/testing'
import { expect, test } from 'vitest'

const ROCK = { class: 'small', size: 10, air: true }
const GIANT = { class: 'small-gas-giant', size: 15, moons: [] }

const atHelm = (world, ship) => given({ ...world, ships: [testShip(ship)] }).when({ type: 'advance' })
const toward = (layer) => ({ type: 'fly', ship: 'kestrel', path: '', layer })

test.each([
  [{}, 'space'],
  [{ atmosphere: {} }, 'highest'],
  [{ atmosphere: {}, planet: ROCK }, 'space'],
])('in %j a ship starts in %s', (world, layer) => {
  expect(atHelm(world).ship('kestrel').layer).toBe(layer)
})

test.each([
  [1, 1],
  [5, 1],
  [6, 2],
  [10, 2],
  [11, 3],
])('a Size %i planet can be entered from %i hexes out, and no further', (size, well) => {
  const from = (hexes) => atHelm({ planet: { ...ROCK, size, position: { q: hexes, r: 0 } } })
  expect(from(well).when(toward('highest')).ship('kestrel').layer).toBe('highest')
  expect(from(well + 1).refuses(toward('highest'))).toEqual({
    code: 'illegal-layer',
    message: 'Kestrel cannot go from space to highest: it is outside the gravity well.',
  })
})

test('with no planet the air can be entered anywhere', () => {
  const scene = atHelm({ atmosphere: {} }, { layer: 'space', position: { q: 50, r: 0 } })
  expect(scene.when(toward('highest')).ship('kestrel').layer).toBe('highest')
})

test('a ship in a layer is near the planet at any distance', () => {
  const scene = atHelm({ planet: ROCK }, { layer: 'second', position: { q: 50, r: 0 } })
  expect(scene.when(toward('third')).ship('kestrel').layer).toBe('third')
})

test.each([
  [{ atmosphere: {} }, { layer: 'highest' }, 'third', 'a ship changes one layer a round'],
  [{ atmosphere: {} }, { layer: 'second' }, 'space', 'a ship changes one layer a round'],
  [{ atmosphere: {} }, { layer: 'lowest' }, 'ground', 'there is no ground without a planet'],
  [{}, { layer: 'space' }, 'highest', 'there is no atmosphere or planet here'],
  [{ planet: ROCK }, { layer: 'lowest' }, 'ground', 'it must land'],
  [{ planet: GIANT }, { layer: 'lowest' }, 'ground', 'a gas giant has no ground'],
  [
    { planet: GIANT },
    { layer: 'space', size: 'huge' },
    'highest',
    'only an aerodynamic or Buffalo-Winged ship can enter a gas giant',
  ],
])('in %j, %j cannot go to %s: %s', (world, ship, layer, why) => {
  expect(atHelm(world, ship).refuses(toward(layer))).toEqual({
    code: 'illegal-layer',
    message: `Kestrel cannot go from ${ship.layer} to ${layer}: ${why}.`,
  })
})

test.each([{ size: 'large' }, { size: 'huge', buffaloWings: true }])('%j may enter a gas giant', (ship) => {
  expect(atHelm({ planet: GIANT }, ship).when(toward('highest')).ship('kestrel').layer).toBe('highest')
})
