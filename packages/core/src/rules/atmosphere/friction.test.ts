import { given, testShip } from '@aerobrake/testing'
import { expect, test } from 'vitest'

function fly({ density = 'normal', layer = 'lowest', hexes, ship = {}, rulings = {}, to = undefined }) {
  return given({
    atmosphere: { density },
    rulings,
    ships: [testShip({ layer, speed: 12, hull: 1000, ...ship })],
  })
    .when({ type: 'advance' })
    .when({ type: 'fly', ship: 'kestrel', path: 'F'.repeat(hexes), layer: to })
}
const burns = (flight) =>
  fly(flight)
    .eventsOf('damaged')
    .map(({ amount }) => amount)

const TABLE = [
  ['highest', 7, { none: 0, thin: 0, normal: 1.5, thick: 1.5 }],
  ['second', 5, { none: 0, thin: 1.5, normal: 1.5, thick: 2 }],
  ['third', 3, { none: 0, thin: 1.5, normal: 2, thick: 2 }],
  ['fourth', 2, { none: 0, thin: 2, normal: 2, thick: 3 }],
  ['lowest', 1, { none: 1.5, thin: 2, normal: 3, thick: 4 }],
]

test.each(
  TABLE.flatMap(([layer, safe, row]) =>
    Object.entries(row).map(([density, multiplier]) => ({ layer, safe, density, multiplier })),
  ),
)('$layer, $density: safe to $safe hexes, then x $multiplier', ({ layer, safe, density, multiplier }) => {
  expect(burns({ layer, density, hexes: safe })).toEqual([])
  expect(burns({ layer, density, hexes: safe + 1 })).toEqual(multiplier ? [4 * multiplier] : [])
})

test.each([
  [3, 'normal', 'highest', 10, 13],
  [5, 'thick', 'lowest', 4, 60],
  ['1/4', 'normal', 'lowest', 6, 3],
  ['1/4', 'thin', 'second', 6, 1],
  ['1/3', 'normal', 'lowest', 4, 3],
  ['1/2', 'thin', 'third', 6, 2],
])('tier %s, %s, %s, %i hexes: %i', (tier, density, layer, hexes, damage) => {
  expect(burns({ density, layer, hexes, ship: { tier } })).toEqual([damage])
})

test('forward shields absorb it first, and the Damage Threshold does not apply', () => {
  expect(fly({ hexes: 3, ship: { shields: 80, damageThreshold: 15 } }).eventsOf('damaged')).toMatchObject([
    {
      rule: 'friction',
      working: '2 over safe speed x 3 x tier 4',
      quadrant: 'forward',
      shields: 20,
      hull: 4,
    },
  ])
})

test('frictionBypassesShields sends it all to the hull', () => {
  const scene = fly({ hexes: 3, ship: { shields: 80 }, rulings: { frictionBypassesShields: true } })
  expect(scene.eventsOf('damaged')).toMatchObject([{ shields: 0, hull: 24 }])
})

test('the layer changes before the first hex', () => {
  expect(burns({ layer: 'second', to: 'third', hexes: 5 })).toEqual([16])
  expect(burns({ layer: 'third', to: 'second', hexes: 5 })).toEqual([])
  expect(burns({ layer: 'highest', to: 'space', hexes: 12 })).toEqual([])
})

test('it counts toward critical thresholds', () => {
  expect(fly({ hexes: 3, ship: { hull: 100 } }).rolls('critical-system')).toHaveLength(1)
})

test("a disabled ship's coasting counts", () => {
  const scene = given({ atmosphere: {}, ships: [testShip({ layer: 'third', currentHull: 0 })] })
  expect(scene.when({ type: 'advance' }).eventsOf('damaged')).toMatchObject([{ rule: 'friction', amount: 8 }])
})

test('a stunt counts', () => {
  const scene = given({ atmosphere: {}, ships: [testShip({ layer: 'third' })] })
    .when({ type: 'advance' })
    .when({ type: 'back-off', ship: 'kestrel' }, { 'back-off': 20 })
    .when({ type: 'fly', ship: 'kestrel', path: 'FFFF' })
  expect(scene.eventsOf('damaged')).toMatchObject([{ amount: 8, quadrant: 'forward' }])
})

test('wind drift does not count', () => {
  const scene = given({
    atmosphere: { hazards: [{ kind: 'windstorm', severity: 'light' }] },
    ships: [testShip({ layer: 'lowest' })],
  })
    .when({ type: 'advance' })
    .when({ type: 'fly', ship: 'kestrel', path: 'F' }, { 'wind-drift': 1 })
  expect(scene.ship('kestrel')).toMatchObject({ position: { q: 0, r: -2 }, hull: 100 })
})
