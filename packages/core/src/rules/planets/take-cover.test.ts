import { given, testShip } from '@aerobrake/testing'
import { expect, test } from 'vitest'

const COVER = { type: 'take-cover', ship: 'kestrel' }
const MOONS = [
  { class: 'small', size: 9 },
  { class: 'tiny', size: 5 },
]
const fly = (path) => ({ type: 'fly', ship: 'kestrel', path })

/** The raider has nobody at the helm, so it is Kestrel's turn. */
const nearby = (planet = {}, ship = {}) =>
  given({
    planet: { class: 'large', size: 14, air: false, moons: MOONS, ...planet },
    ships: [
      testShip({ crew: [{ id: 'pilot', role: 'pilot', skills: { piloting: 5 } }], ...ship }),
      testShip({
        id: 'raider',
        side: 'raiders',
        position: { q: 4, r: 0 },
        crew: [{ id: 'gunner', role: 'gunner', skills: { computers: 40, gunnery: 40 } }],
        weapons: [{ id: 'laser', arc: 'turret', range: 'long', damage: '1d4' }],
      }),
    ],
  }).when({ type: 'advance' })
const coverOf = (scene) => scene.ship('kestrel').effects.filter(({ kind }) => kind !== 'allowance')

test.each([
  ['behind the planet', 'cover', undefined, 6],
  ['between it and a Size 9 moon', 'moon-cover', 0, 16],
])('getting %s is a %s check', (_, rule, moon, dc) => {
  const planet = { size: 14 }
  const made = nearby(planet).when({ ...COVER, moon }, { [rule]: dc - 5 })
  expect(made.rolls(rule)).toMatchObject([{ roll: 3, dc, skill: 'piloting' }])
  expect(coverOf(made)).toMatchObject([
    { kind: 'cover', rule: 'cover', cause: 3, missChance: 0 },
    { kind: 'hidden', cause: 3, foundBy: [] },
  ])
  expect(coverOf(made)[0].moon).toBe(moon)
  expect(
    coverOf(
      nearby(planet, { crew: [{ id: 'pilot', role: 'pilot' }] }).when({ ...COVER, moon }, { [rule]: dc - 1 }),
    ),
  ).toEqual([])
})

test.each([
  [0, 0],
  [4, 0],
  [5, 10],
  [9, 10],
  [10, 20],
  [25, 50],
  [30, 50],
])('%i over the DC behind a tiny planet is a %i%% miss chance', (over, missChance) => {
  const crew = [{ id: 'pilot', role: 'pilot', skills: { piloting: over } }]
  const scene = nearby({ class: 'tiny', size: 10, moons: [] }, { crew }).when(COVER, { cover: 10 })
  expect(coverOf(scene)[0].missChance).toBe(missChance)
})

test.each([
  ['large', undefined, 0],
  ['large', 0, 0],
  ['large', 1, 10],
  ['tiny', 0, 10],
])('by a %s planet, a total of 25 for moon %s gives a %i%% miss chance', (planetClass, moon, missChance) => {
  const scene = nearby({ class: planetClass }).when(
    { ...COVER, moon },
    { [moon === undefined ? 'cover' : 'moon-cover']: 20 },
  )
  expect(coverOf(scene)[0].missChance).toBe(missChance)
})

test.each([
  [30, 0],
  [31, 1],
])('against a 30%% miss chance, a d%% of %i leaves %i hits', (face, hits) => {
  const scene = nearby({ class: 'tiny', size: 10, moons: [] })
    .when(COVER, { cover: 20 })
    .when(fly(''))
    .when({ type: 'advance' })
    .when({ type: 'shoot', ship: 'raider', weapon: 'laser', target: 'kestrel' }, { 'miss-chance': face })
  expect(scene.when({ type: 'advance' }).eventsOf('damaged')).toHaveLength(hits)
})

test.each([20, 1])('after a roll of %i the move must end near the planet', (face) => {
  const scene = nearby({ size: 11 }).when(COVER, { cover: face })
  expect(scene.refuses(fly('FFFF')).code).toBe('illegal-path')
  expect(scene.when(fly('FFF')).ship('kestrel').position).toEqual({ q: 0, r: -3 })
})

test("cover holds until the ship's next move, even one of no hexes", () => {
  const scene = nearby().when(COVER).when(fly('F')).when({ type: 'advance' }).when({ type: 'advance' })
  expect(coverOf(scene.when({ type: 'advance' }))).toMatchObject([{ kind: 'cover' }, { kind: 'hidden' }])
  expect(coverOf(scene.when(fly('')))).toEqual([])
})

test('taking cover again hides a found ship afresh', () => {
  const scene = nearby().when(COVER).when(fly('')).when({ type: 'advance' }).when({ type: 'advance' })
  expect(coverOf(scene)[1].foundBy).toEqual(['raiders'])
  scene.when({ type: 'advance' }).when(COVER).when(fly(''))
  expect(coverOf(scene)).toMatchObject([{ kind: 'cover', round: 2 }, { foundBy: [] }])
})

test('the planet and each moon are offered', () => {
  const offered = nearby().encounter.legalCommands({ type: 'take-cover' })
  expect(offered.map(({ command }) => command.moon)).toEqual([undefined, 0, 1])
})

test.each([
  [{ position: { q: 0, r: 4 } }, undefined, 'cannot-act', 'Kestrel is not near a planet.'],
  [{ layer: 'ground' }, undefined, 'cannot-act', 'Kestrel is on the ground.'],
  [{}, 2, 'illegal-choice', 'There is no moon 2: the planet has 2, numbered from 0.'],
])('%j with moon %s is refused', (ship, moon, code, message) => {
  expect(nearby({}, ship).refuses({ ...COVER, moon })).toEqual({ code, message })
})
