import { battles, given, playBattle, testShip } from '@aerobrake/testing'
import fc from 'fast-check'
import { expect, test } from 'vitest'

const EARLY = 'The wait ends early: somebody has a decision to make'
const ROCK = { class: 'tiny', size: 3, air: true }
const LIGHTNING = { hazards: [{ kind: 'electric-storm', severity: 'severe' }] }
const BOLT = { 'lightning-dodge': 1, 'lightning-damage': 2, 'lightning-quadrant': 1 }

const wait = (rounds, ...climb) => ({ type: 'wait', rounds, climb })
const lone = (world, ship = {}) => given({ ...world, ships: [testShip(ship)] })
const raider = (more = {}) => testShip({ id: 'raider', side: 'raiders', position: { q: 4, r: 0 }, ...more })
const notes = (events) =>
  events.filter(({ rule, type }) => type === 'noted' && rule === 'wait').map(({ note }) => note)
const told = (scene) => notes(scene.events)

test('quiet rounds pass in one entry, with every ship where it was', () => {
  const scene = given({ ships: [testShip(), raider()] }).when(wait(5))
  expect(scene.state).toMatchObject({ round: 6, step: 'engineering', entries: 1 })
  expect(scene.eventsOf('moved').map(({ flown }) => flown)).toEqual(Array(10).fill(0))
  expect(told(scene)).toEqual([])
})

test('the round in progress is the first', () => {
  expect(lone({}).when({ type: 'advance' }).when(wait(2)).state).toMatchObject({
    round: 3,
    step: 'engineering',
  })
})

test('a move that a failed stunt forces is flown', () => {
  const scene = lone({})
    .when({ type: 'advance' })
    .when({ type: 'back-off', ship: 'kestrel' }, { 'back-off': 15 })
  expect(scene.when(wait(1)).ship('kestrel').position).toEqual({ q: 0, r: 1 })
})

test('hazards still roll, and a bolt that reaches the hull stops it', () => {
  const scene = lone({ atmosphere: LIGHTNING }).when(wait(9), { ...BOLT, 'lightning-strike': [99, 99, 1] })
  expect(scene.state).toMatchObject({ round: 3, step: 'gunnery' })
  expect(told(scene)).toEqual([EARLY, 'Kestrel has taken hull damage'])
})

test('a bolt that the shields absorb does not, nor does ice or wind', () => {
  const hazards = [
    ...LIGHTNING.hazards,
    ...['ice-storm', 'windstorm'].map((kind) => ({ kind, severity: 'severe' })),
  ]
  const scene = lone({ atmosphere: { hazards } }, { shields: 400 }).when(wait(3), {
    ...BOLT,
    'lightning-strike': 1,
  })
  expect([scene.state.round, told(scene)]).toEqual([4, []])
})

test.each([
  ['radiation', { planet: { ...ROCK, radiation: 5 } }],
  ['caustic', { planet: { ...ROCK, caustic: 5 } }],
  ['gas-giant', { planet: { class: 'small-gas-giant', size: 18, moons: [] } }],
  ['damaging', { atmosphere: { hazards: [{ kind: 'damaging' }, { kind: 'windstorm', severity: 'light' }] } }],
])('steady %s damage does not stop it', (rule, world) => {
  const scene = lone(world, { layer: 'third', hull: 1000, causticProofed: true }).when(wait(11))
  expect(scene.eventsOf('damaged')[0]).toMatchObject({ rule, hull: expect.toSatisfy((hull) => hull > 0) })
  expect([scene.state.round, told(scene)]).toEqual([12, []])
})

test('steady damage stops it once it scores criticals, which are told once', () => {
  const scene = lone({ planet: { ...ROCK, radiation: 5 } }, { layer: 'third', criticalThreshold: 2 }).when(
    wait(50),
  )
  expect([scene.state.round, told(scene)]).toEqual([11, [EARLY, 'Kestrel has taken critical damage']])
})

test('each breach stops it once', () => {
  const scene = lone({ planet: { ...ROCK, caustic: 1 } }, { layer: 'ground', physicalDR: 3 })
  const stops = [1, 2, 3].map(() => [scene.when(wait(20)).state.round, told(scene).at(-1)])
  expect(stops).toEqual([
    [4, 'Kestrel has a hull breach'],
    [8, 'Kestrel has a hull breach'],
    [28, undefined],
  ])
})

test('a ship that is disabled stops it, and again when it crashes, but not as it burns on the way down', () => {
  const scene = given({
    planet: ROCK,
    atmosphere: { hazards: [{ ...LIGHTNING.hazards[0], layers: ['third'] }] },
    ships: [
      testShip({ layer: 'third', hull: 1000, currentHull: 1 }),
      testShip({ id: 'escort', position: { q: 4, r: 0 } }),
    ],
  }).when(wait(9), { ...BOLT, 'lightning-strike': 1 })
  expect(told(scene)).toEqual([EARLY, 'Kestrel is disabled'])
  expect(told(scene.when(wait(9)))).toEqual([EARLY, 'Kestrel has crashed'])
  expect(scene.state.round).toBe(4)
  expect(scene.eventsOf('damaged').map(({ rule }) => rule)).toEqual(['friction', 'friction', 'crash'])
})

test('the end of combat, or of the last round, needs no note', () => {
  const won = given({ ships: [testShip(), raider({ currentHull: 0 })] }).when(wait(5))
  expect([won.state.round, won.state.phase, told(won)]).toEqual([1, 'ended', []])
  const breached = lone({ planet: { ...ROCK, caustic: 1 } }, { layer: 'third' }).when(wait(1))
  expect([breached.state.round, told(breached)]).toEqual([2, []])
})

test('a find stops it once', () => {
  const crew = [{ id: 'science', role: 'science-officer' }]
  const scene = given({
    planet: { ...ROCK, air: false },
    ships: [testShip({ layer: 'ground' }), raider({ crew })],
  })
  scene.when(wait(9), { 'sensor-sweep': [16, 17] })
  expect([scene.state.round, told(scene)]).toEqual([2, [EARLY, 'Kestrel has been found']])
  expect(told(scene.when(wait(9)))).toEqual([])
})

test('cover lapses with the next move, which stops it', () => {
  const scene = lone({ planet: ROCK })
    .when({ type: 'advance' })
    .when({ type: 'take-cover', ship: 'kestrel' }, { cover: 20 })
  expect([scene.when(wait(9)).state.round, told(scene)]).toEqual([2, [EARLY, 'Kestrel is out of hiding']])
})

test('another side learns neither the reason nor the ship', () => {
  const scene = given({
    planet: { ...ROCK, caustic: 1 },
    ships: [testShip({ layer: 'ground' }), raider({ sensors: false })],
  }).when(wait(9))
  const seenBy = (side) => notes(scene.encounter.as(side).log.entries[0].events)
  expect(seenBy('players')).toEqual([EARLY, 'Kestrel has a hull breach'])
  expect(seenBy('raiders')).toEqual([EARLY])
})

test('only the ships named climb, and it stops when one reaches space', () => {
  const scene = given({ planet: ROCK, ships: [testShip({ layer: 'second' }), raider({ layer: 'second' })] })
  scene.when(wait(50, 'kestrel'))
  expect(scene.state).toMatchObject({
    round: 5,
    ships: { kestrel: { layer: 'space' }, raider: { layer: 'second' } },
  })
  expect(told(scene)).toEqual([EARLY, 'Kestrel has reached space'])
})

test('the end of a lift-off stops it, unless the ship is to climb on', () => {
  const liftedOff = () =>
    lone({ planet: ROCK }, { layer: 'ground' })
      .when({ type: 'advance' })
      .when({ type: 'lift-off', ship: 'kestrel' })
  const idle = liftedOff().when(wait(50))
  expect([idle.state.round, told(idle)]).toEqual([3, [EARLY, 'Kestrel is free to maneuver']])
  expect(liftedOff().when(wait(50, 'kestrel')).state.round).toBe(20)
})

test.each([
  [{ layer: 'space' }, 'illegal-layer', 'Kestrel is already in space.'],
  [{ layer: 'ground' }, 'cannot-act', 'Kestrel cannot climb: it must lift off first.'],
  [{ currentHull: 0 }, 'cannot-act', 'Kestrel cannot climb: it is disabled.'],
  [{ minimumCrew: 2 }, 'cannot-act', 'Kestrel cannot climb: it has too few crew.'],
  [{ crew: [] }, 'cannot-act', 'Kestrel cannot climb: it has no pilot.'],
  [{ id: 'kestrels' }, 'unknown-ship', expect.stringContaining('"kestrel"')],
])('%j cannot climb', (ship, code, message) => {
  expect(lone({ planet: ROCK }, { layer: 'third', ...ship }).refuses(wait(5, 'kestrel'))).toEqual({
    code,
    message,
  })
})

test('a climb that would carry a ship taking cover away from the planet is refused whole', () => {
  const scene = lone({ planet: ROCK }, { layer: 'highest', position: { q: 9, r: 0 } })
    .when({ type: 'advance' })
    .when({ type: 'take-cover', ship: 'kestrel' })
  expect(scene.refuses(wait(5, 'kestrel')).code).toBe('illegal-path')
})

test('from any point of any battle, a wait runs its rounds, ends combat or says why it stopped', () => {
  fc.assert(
    fc.property(battles({ maxCommands: 20 }), fc.integer({ min: 1, max: 12 }), (battle, rounds) => {
      const encounter = playBattle(battle)
      fc.pre(encounter.state.phase !== 'ended')
      const lastRound = encounter.state.round + rounds - 1
      const result = encounter.dispatch(wait(rounds))
      expect(result.error).toBeUndefined()

      const { round, phase } = encounter.state
      expect(round).toBeLessThanOrEqual(lastRound + 1)
      expect(notes(result.events).length > 1).toBe(phase !== 'ended' && round <= lastRound)
    }),
    { numRuns: 25 },
  )
})
