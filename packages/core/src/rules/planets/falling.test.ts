import { given, testShip } from '@aerobrake/testing'
import { expect, test } from 'vitest'

const ROCK = { class: 'small', size: 8, air: true }
const GIANT = { class: 'small-gas-giant', size: 15, moons: [] }
const ADVANCE = { type: 'advance' }

const hulk = (world, layer) =>
  given({ ...world, ships: [testShip({ layer, speed: 2, hull: 1000, currentHull: 0 })] })
const nextRound = (scene) => scene.when(ADVANCE).when(ADVANCE).when(ADVANCE)

test('a disabled ship coasts and sinks a layer a round, then crashes with no check', () => {
  const scene = hulk({ planet: ROCK }, 'third')
  expect(nextRound(scene).ship('kestrel')).toMatchObject({ layer: 'fourth', position: { q: 0, r: -1 } })
  expect(nextRound(scene).ship('kestrel').layer).toBe('lowest')

  scene.when(ADVANCE)
  expect(scene.ship('kestrel').layer).toBe('ground')
  expect(scene.rolls('crash-check')).toEqual([])
  expect(scene.rolls('crash-damage')).toHaveLength(1)
  expect(scene.when(ADVANCE).when(ADVANCE).state).toMatchObject({ round: 3, outcome: { result: 'lost' } })
})

test('it starts to sink in the round after it is disabled', () => {
  const scene = given({ planet: ROCK, ships: [testShip({ layer: 'third', speed: 2 })] })
    .when(ADVANCE)
    .when({ type: 'set-ship', ship: 'kestrel', hull: 0, reason: 'A mine' })
  expect(scene.ship('kestrel')).toMatchObject({ flown: 1, layer: 'third' })
  expect(nextRound(scene).ship('kestrel').layer).toBe('fourth')
})

test.each([
  [{ planet: ROCK }, 'space'],
  [{ planet: ROCK }, 'ground'],
  [{ atmosphere: {} }, 'third'],
])('with %j a hulk in %s does not fall, so combat ends at once', (world, layer) => {
  const scene = nextRound(hulk(world, layer))
  expect(scene.state).toMatchObject({ phase: 'ended', round: 1, ships: { kestrel: { layer, hull: 0 } } })
})

test('a gas giant crushes it', () => {
  const scene = hulk({ planet: GIANT }, 'lowest').when(ADVANCE)
  expect(scene.eventsOf('ship-changed')).toMatchObject([{ rule: 'crushed', set: { status: 'destroyed' } }])
  expect(scene.rolls('crash-damage')).toEqual([])
})

test('end brings it down first, so that it meets toxic air with a breach', () => {
  const scene = hulk({ planet: ROCK, atmosphere: { hazards: [{ kind: 'toxic' }] } }, 'highest')
    .when(ADVANCE)
    .when({ type: 'end' })
  expect(scene.ship('kestrel').layer).toBe('ground')
  expect(scene.rolls('toxic')).toMatchObject([{ chance: 90 }])
})

test('end crushes it in a gas giant, and a destroyed ship skips toxic air', () => {
  const scene = given({
    planet: GIANT,
    atmosphere: { hazards: [{ kind: 'toxic' }] },
    ships: [testShip({ layer: 'highest', currentHull: 0, conditions: { lifeSupport: 'wrecked' } })],
  })
    .when(ADVANCE)
    .when({ type: 'end' })
  expect(scene.ship('kestrel').status).toBe('destroyed')
  expect(scene.rolls('toxic')).toEqual([])
})

test('end leaves an active ship in the air', () => {
  const scene = given({ planet: ROCK, ships: [testShip({ layer: 'lowest' })] }).when(ADVANCE)
  expect(scene.when({ type: 'end' }).ship('kestrel')).toMatchObject({ layer: 'lowest', hull: 100 })
})

test('a tractor beam holds it up, and what it is towed through counts as damaging air but not friction', () => {
  const tug = testShip({
    id: 'tug',
    side: 'salvors',
    position: { q: 0, r: 5 },
    crew: [{ id: 'gunner', role: 'gunner', skills: { gunnery: 30 } }],
    weapons: [{ id: 'beam', arc: 'turret', range: 'long', damage: '1d4', tractorBeam: true }],
    orders: { tractor: 'pull' },
  })
  const scene = given({
    planet: ROCK,
    atmosphere: { hazards: [{ kind: 'damaging' }] },
    ships: [
      testShip({ layer: 'lowest', crew: [] }),
      testShip({ id: 'escort', position: { q: 9, r: 0 }, crew: [] }),
      tug,
    ],
  })
    .when(ADVANCE)
    .when(ADVANCE)
    .when({ type: 'shoot', ship: 'tug', weapon: 'beam', target: 'kestrel' }, { gunnery: 10 })
    .when({ type: 'set-ship', ship: 'kestrel', hull: 0, reason: 'A mine' })
    .when(ADVANCE)
    .when(ADVANCE)
  expect(scene.eventsOf('damaged')).toMatchObject([{ rule: 'damaging', amount: 8 }])
  expect(scene.when({ type: 'end' }).ship('kestrel')).toMatchObject({
    layer: 'lowest',
    position: { q: 0, r: 2 },
  })
})
