import { given, testShip } from '@aerobrake/testing'
import fc from 'fast-check'
import { expect, test } from 'vitest'

const ADVANCE = { type: 'advance' }
const ROUND = { type: 'wait', rounds: 1 }
const ROCK = { class: 'large', size: 20, air: true, moons: [] }
const GIANT = { class: 'small-gas-giant', size: 20, moons: [] }
const weapons = [{ id: 'laser', arc: 'turret', range: 'long', damage: '1d4' }]
const crew = ['pilot', 'gunner', 'science-officer', 'captain'].map((role) => ({
  id: role,
  role,
  skills: { piloting: 40 },
  ranks: { piloting: 12, computers: 12 },
  level: 12,
}))
const blind = { sensors: { range: 'long', modifier: -50 } }

/** Kestrel moves first, and the raider, two hexes to its south, cannot find it by sweeping. */
const stalked = (planet, ship = {}, raider = {}) =>
  given({
    planet,
    ships: [
      testShip({ crew, weapons, ...ship }),
      testShip({
        id: 'raider',
        side: 'raiders',
        position: { q: 0, r: 2 },
        crew,
        weapons,
        modifiers: { piloting: 30 },
        ...blind,
        ...raider,
      }),
    ],
  }).when(ADVANCE)
const fly = (ship, path = '', layer = undefined) => ({ type: 'fly', ship, path, layer })
const isSeen = (scene) => scene.encounter.as('raiders').state.contacts.kestrel.place !== undefined

test.each([
  [ROCK, 'space', true],
  [ROCK, 'lowest', true],
  [ROCK, 'ground', false],
  [GIANT, 'space', true],
  [GIANT, 'third', false],
])('by %j a ship that starts in %s is seen: %s', (planet, layer, seen) => {
  expect(isSeen(stalked(planet, { layer }).when(ROUND))).toBe(seen)
})

test('a gas giant hides a ship as it enters, and shows it as it leaves', () => {
  const scene = stalked(GIANT).when(fly('kestrel', 'F', 'highest'))
  expect(isSeen(scene)).toBe(false)
  expect(
    isSeen(
      scene
        .when(ROUND)
        .when(ADVANCE)
        .when(fly('kestrel', '', 'space')),
    ),
  ).toBe(true)
})

test('a ship found inside a gas giant stays found as it moves there', () => {
  const scene = stalked(GIANT, { layer: 'highest' }, { sensors: { range: 'long', modifier: 50 } }).when(ROUND)
  expect(
    isSeen(
      scene
        .when(ROUND)
        .when(ADVANCE)
        .when(fly('kestrel', 'F', 'second')),
    ),
  ).toBe(true)
})

test('a ship in cover is not glimpsed as it lands, but is seen if it crashes', () => {
  const land = (ship) =>
    stalked(ROCK, { layer: 'lowest', ...ship })
      .when({ type: 'take-cover', ship: 'kestrel' })
      .when(ROUND)
      .when(ADVANCE)
      .when({ type: 'land', ship: 'kestrel' })
  const landed = land({})
  expect(landed.ship('kestrel').effects).toMatchObject([{ kind: 'hidden' }])
  const seen = landed.encounter.as('raiders').log.entries.at(-1).events
  expect(seen.filter(({ type }) => type === 'moved')).toEqual([])

  const crashed = land({ aerodynamic: false })
  expect(crashed.ship('kestrel').effects).toMatchObject([{ rule: 'major-breach' }])
})

test('lifting off shows a ship', () => {
  expect(isSeen(stalked(ROCK, { layer: 'ground' }).when({ type: 'lift-off', ship: 'kestrel' }))).toBe(true)
})

test('firing shows a landed ship, and it stays found', () => {
  const scene = stalked(ROCK, { layer: 'ground' })
    .when(fly('kestrel'))
    .when(fly('raider'))
    .when(ADVANCE)
    .when({ type: 'shoot', ship: 'kestrel', weapon: 'laser', target: 'raider' })
  expect(isSeen(scene)).toBe(true)
  expect(isSeen(scene.when(ROUND).when(ROUND))).toBe(true)
})

test("a move that would end in a hidden ship's hex stops short and finds it", () => {
  const scene = stalked(ROCK, { layer: 'ground' }).when(fly('kestrel')).when(fly('raider', 'FF'))
  expect(scene.ship('raider')).toMatchObject({ position: { q: 0, r: 1 }, flown: 1 })
  expect(isSeen(scene)).toBe(true)
})

test('a move across its hex draws no free attack and finds nothing', () => {
  const scene = stalked(ROCK, { layer: 'ground' }).when(fly('kestrel')).when(fly('raider', 'FFF'))
  expect(scene.rolls('gunnery')).toEqual([])
  expect(isSeen(scene)).toBe(false)
})

test('a hidden ship cannot be targeted', () => {
  const hideouts = fc.constantFrom([ROCK, 'ground'], [GIANT, 'second'], [ROCK, 'space'], [ROCK, 'third'])
  const aimed = { ship: 'raider', target: 'kestrel' }
  const atHelm = [
    { type: 'scan', ...aimed },
    { type: 'lock-on', ...aimed },
    { type: 'target-system', system: 'engines', ...aimed },
    { type: 'improve-countermeasures', ...aimed },
    { type: 'flyby', arc: 'port', ...aimed },
    { type: 'taunt', phase: 'gunnery', ...aimed },
  ]
  const inGunnery = [
    { type: 'shoot', weapon: 'laser', ...aimed },
    { type: 'precise-targeting', weapon: 'laser', ...aimed },
    { type: 'broadside', ship: 'raider', arc: 'forward', shots: [{ weapon: 'laser', target: 'kestrel' }] },
  ]
  const expectRefused = (scene, commands) => {
    for (const command of commands)
      expect(scene.refuses(command)).toEqual({ code: 'illegal-target', message: 'Kestrel is hidden.' })
    expect(JSON.stringify(scene.encounter.as('raiders').legalCommands())).not.toContain('kestrel')
  }

  fc.assert(
    fc.property(
      hideouts,
      fc.integer({ min: -2, max: 2 }),
      fc.integer({ min: 1, max: 12 }),
      ([planet, layer], q, r) => {
        const scene = stalked(planet, { layer }, { position: { q, r }, speed: 4 })
        if (isSeen(scene)) scene.when({ type: 'take-cover', ship: 'kestrel' })
        expectRefused(scene.when(fly('kestrel')), atHelm)
        expectRefused(scene.when(fly('raider')).when(ADVANCE), inGunnery)
      },
    ),
    { numRuns: 25 },
  )
})
