import { given, testShip } from '@aerobrake/testing'
import { expect, test } from 'vitest'

const BARE = { air: true, moons: [], rings: false, storm: false }

function form(planet, script = {}, atmosphere = undefined) {
  const scene = given({ planet, atmosphere, ships: [testShip()] }).when({ type: 'advance' }, script)
  const rolls = scene.eventsOf('rolled').filter(({ ship }) => ship === undefined)
  return {
    ...scene.state.planet,
    density: scene.state.atmosphere.density,
    rolls,
    rules: rolls.map(({ rule }) => rule),
  }
}

test.each([
  ['tiny', 8, 3, 10],
  ['small', 8, 7, 14],
  ['medium', 8, 9, 16],
  ['large', 8, 13, 20],
  ['small-gas-giant', 20, 13, 32],
  ['medium-gas-giant', 20, 21, 40],
  ['large-gas-giant', 20, 31, 50],
])('a %s planet rolls a d%i for a Size from %i to %i', (planetClass, sides, least, most) => {
  const planet = { class: planetClass, ...BARE }
  expect(form(planet, { 'planet-size': 1 })).toMatchObject({
    size: least,
    rolls: [{ sides, modifiers: [{ source: planetClass, value: least - 1 }] }],
  })
  expect(form(planet, { 'planet-size': sides }).size).toBe(most)
})

test('there is air on a d20 at or under the Size', () => {
  const planet = { class: 'small', size: 9 }
  expect(form(planet, { 'planet-atmosphere': 9 })).toMatchObject({ air: true, rolls: [{ sides: 20 }] })
  expect(form(planet, { 'planet-atmosphere': 10 })).toMatchObject({ air: false, density: 'none' })
})

test.each([
  ['large', 8, 'thin'],
  ['large', 9, 'normal'],
  ['large', 16, 'normal'],
  ['large', 17, 'thick'],
  ['small-gas-giant', 13, 'thick'],
])('the air of a %s planet of Size %i is %s', (planetClass, size, density) => {
  expect(form({ class: planetClass, size, ...BARE }).density).toBe(density)
})

test.each([
  [{ class: 'small-gas-giant' }, undefined, true, 'thick'],
  [{ caustic: 2 }, undefined, true, 'thin'],
  [{}, {}, true, 'thin'],
  [{}, { density: 'thick' }, true, 'thick'],
  [{}, { density: 'none' }, false, 'none'],
  [{ air: false }, {}, false, 'none'],
])('%j with the atmosphere %j needs no roll for air', (planet, atmosphere, air, density) => {
  expect(form({ class: 'tiny', size: 3, ...planet }, {}, atmosphere)).toMatchObject({
    air,
    density,
    rules: [],
  })
})

test.each([
  ['caustic', 6],
  ['tumult', 6],
  ['radiation', 20],
])('%s is rolled on a d%i only if the GM says true', (trait, sides) => {
  const planet = { class: 'tiny', size: 5, ...BARE }
  expect(form({ ...planet, [trait]: true }, { [trait]: 5 })).toMatchObject({ [trait]: 5, rolls: [{ sides }] })
  expect(form({ ...planet, [trait]: 2 })).toMatchObject({ [trait]: 2, rules: [] })
  expect(form({ ...planet, [trait]: false })).toMatchObject({ [trait]: 0, rules: [] })
  expect(form(planet)).toMatchObject({ [trait]: 0, rules: [] })
})

const withMoons = (planetClass, size, script) =>
  form({ ...BARE, class: planetClass, size, moons: undefined }, script)

test('each moon is 2 less likely than the last, until one is missed', () => {
  const { moons, rolls } = withMoons('medium', 12, { moon: [12, 10, 9], 'moon-size': [1, 4] })
  expect(rolls.filter(({ rule }) => rule === 'moon').map(({ chance }) => chance)).toEqual([12, 10, 8])
  expect(moons).toEqual([
    { class: 'tiny', size: 3 },
    { class: 'tiny', size: 6 },
  ])
})

test('a moon with no chance left is not rolled for', () => {
  const { moons, rules } = withMoons('medium', 8, { moon: [1, 1, 1, 1] })
  expect([moons.length, rules.filter((rule) => rule === 'moon').length]).toEqual([4, 4])
})

test.each([
  ['tiny', 18],
  ['small', 18],
  ['medium', 7],
])('a %s planet of Size %i can have no moon', (planetClass, size) => {
  expect(withMoons(planetClass, size)).toMatchObject({ moons: [], rules: [] })
})

test.each([
  ['medium', 16, 1, 'tiny'],
  ['large', 11, 1, 'tiny'],
  ['large', 12, 2, 'small'],
  ['large', 20, 2, 'small'],
  ['small-gas-giant', 13, 2, 'small'],
  ['small-gas-giant', 14, 3, 'medium'],
  ['small-gas-giant', 20, 3, 'medium'],
  ['medium-gas-giant', 21, 4, 'large'],
  ['large-gas-giant', 21, 4, 'large'],
])(
  'a %s planet of Size %i picks among %i classes of moon, up to %s',
  (planetClass, size, classes, largest) => {
    const { moons, rolls } = withMoons(planetClass, size, {
      moon: [1, 20],
      ...(classes > 1 && { 'moon-class': classes }),
    })
    expect(moons).toMatchObject([{ class: largest }])
    expect(rolls.find(({ rule }) => rule === 'moon-class')?.sides ?? 1).toBe(classes)
  },
)

test('a rolled moon is at most Size S - 5, and a stated one is kept', () => {
  expect(withMoons('medium', 9, { moon: [1, 20], 'moon-size': 8 }).moons).toEqual([
    { class: 'tiny', size: 4 },
  ])
  const moons = [
    { name: 'Pebble', class: 'tiny' },
    { class: 'large', size: 30 },
  ]
  expect(form({ ...BARE, class: 'tiny', size: 4, moons }).moons).toEqual([{ ...moons[0], size: 1 }, moons[1]])
})

const GIANT = { class: 'medium-gas-giant', size: 31, moons: [] }

test.each([
  [1, 1],
  [9, 4],
  [11, 5],
  [12, 0],
])('a Size 31 giant that rolls %i for rings has density %i', (face, rings) => {
  expect(form({ ...GIANT, storm: false }, { rings: face })).toMatchObject({
    rings,
    rolls: [{ sides: 20, chance: 11 }],
  })
})

test('a Size 31 giant has a storm only on a 1, rated 1d6 + 6', () => {
  const planet = { ...GIANT, rings: false }
  expect(form(planet, { storm: 2 })).toMatchObject({ storm: 0, rules: ['storm'] })
  expect(form(planet, { storm: 1, 'storm-rating': 3 })).toMatchObject({
    storm: 9,
    rolls: [{ chance: 1 }, { sides: 6, modifiers: [{ source: 'storm', value: 6 }] }],
  })
})

test('rings and storms are rolled for only where they have a chance, and never on a rocky planet', () => {
  expect(form({ ...GIANT, size: 20 }).rules).toEqual([])
  expect(form({ ...GIANT, size: 30 }).rules).toEqual(['rings'])
  expect(form({ class: 'large', size: 45, air: true, moons: [] })).toMatchObject({
    rings: 0,
    storm: 0,
    rules: [],
  })
})

test('the GM may give them to any planet', () => {
  const planet = { ...BARE, class: 'tiny', size: 5 }
  expect(form({ ...planet, rings: true, storm: true }, { rings: 19, 'storm-rating': 1 })).toMatchObject({
    rings: 9,
    storm: 7,
  })
  expect(form({ ...GIANT, rings: 6, storm: 9 })).toMatchObject({ rings: 6, storm: 9, rules: [] })
})

test('what is left open is rolled in the order of the tables, by the first advance alone', () => {
  const open = { caustic: true, tumult: true, radiation: true }
  const rocky = form(
    { ...open, class: 'medium', caustic: false, rings: true, storm: true },
    { moon: [1, 20] },
  )
  expect(rocky.rules).toEqual([
    'planet-size',
    'planet-atmosphere',
    'tumult',
    'radiation',
    'moon',
    'moon-size',
    'moon',
    'rings',
    'storm-rating',
  ])
  expect(form({ ...open, class: 'tiny', size: 4 }).rules).toEqual(['caustic', 'tumult', 'radiation'])

  const scene = given({ planet: { class: 'large' }, ships: [testShip()] })
  expect(scene.state.planet).toBeUndefined()
  expect(scene.when({ type: 'wait', rounds: 3 }).eventsOf('planet-formed')).toMatchObject([
    { rule: 'planet' },
  ])
})
