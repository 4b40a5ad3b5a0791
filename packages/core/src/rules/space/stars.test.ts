import { expect, test } from 'vitest'
import {
  ADVANCE,
  advance,
  among,
  at,
  diceOf,
  exposures,
  hexes,
  hulk,
  kestrel,
  offers,
  raider,
  SHOOT,
  shields,
  told,
  withScience,
} from './space.fixture.ts'

const FLARE = { kind: 'solar-flare', star: 'ne' }
const PULSAR = { kind: 'pulsar', toward: 's', damage: '1d2' }
const PREDICT = { type: 'predict-flare', ship: 'kestrel' }

test('a flare attacks a tier 7 ship at +10 for 3d12 and high radiation, from the side of its star', () => {
  const scene = among(FLARE, hulk({ tier: 7 })).when(ADVANCE, { 'flare-wait': 1 })
  expect(told(scene)).toEqual([
    'A star gathers its strength (d4: 1). The next solar flare is due in round 1.',
  ])
  scene.when(ADVANCE).when(ADVANCE, { 'flare-attack': 5, 'flare-damage': [1, 2, 3] })
  expect(told(scene)[0]).toMatch(
    /^Starfire sweeps toward Kestrel\. d20 5 \+ 10 \(flare attack\) = 15 against AC 15: hit\. It burns Kestrel \(3d12: 1 \+ 2 \+ 3 = 6\)\. 6 damage to starboard\./,
  )
  expect([exposures(scene), scene.ship('kestrel').conditions]).toEqual([['high'], {}])
})

test('a miss does nothing, a 20 is critical, and a wreck is not irradiated', () => {
  const flared = (face, ship) =>
    advance(among({ ...FLARE, due: 1, attack: 0, radiation: 'low', damage: '4d2' }, hulk(ship)), 2).when(
      ADVANCE,
      { 'flare-attack': face },
    )
  expect(told(flared(14))).toEqual([expect.stringMatching(/against AC 15: miss\.$/)])
  expect([Object.keys(flared(20).ship('kestrel').conditions).length, exposures(flared(20))]).toEqual([
    1,
    ['low'],
  ])
  expect(exposures(flared(15, { hull: 1 }))).toEqual([])
})

test('flares come every 1d4 rounds', () => {
  const scene = among(FLARE, hulk({ hull: 500 }))
  const attacks = [2, undefined, 3, undefined, undefined].map(
    (wait) =>
      advance(scene.when(ADVANCE, wait ? { 'flare-wait': wait } : {}), 2).rolls('flare-attack').length,
  )
  expect(attacks).toEqual([0, 1, 0, 0, 1])
})

test.each([
  [16, [], ['Kestrel slips past the flare.']],
  [15, [15], expect.anything()],
])('a prediction of %i in the round of the flare leaves attacks against %j', (face, against, lines) => {
  const scene = among({ ...FLARE, due: 1 }, withScience())
    .when(ADVANCE)
    .when(PREDICT, { 'predict-flare': face })
  advance(scene, 2)
  expect([
    scene.rolls('flare-attack').map(({ dc }) => dc),
    told(scene),
    scene.ship('kestrel').effects,
  ]).toEqual([against, lines, []])
})

test('an earlier prediction gives +5 AC against the next flare only, however often it is made', () => {
  const scene = among({ ...FLARE, due: 3 }, withScience())
  for (const _ of [1, 2]) {
    scene.when(ADVANCE).when(PREDICT, { 'predict-flare': 20 })
    expect(told(scene)[0]).toMatch(/tries to predict the next flare.*Kestrel is ready for the next flare\.$/)
    advance(scene, 2)
  }
  expect([advance(scene, 3).rolls('flare-attack')[0].dc, told(scene)[0]]).toEqual([
    20,
    'Kestrel has +5 AC against the flare.',
  ])
  expect(advance(scene.when(ADVANCE, { 'flare-wait': 1 }), 2).rolls('flare-attack')[0].dc).toBe(15)
})

test.each([
  ['neutron-star', 7, '3d8', 3],
  ['neutron-star', 1, '1d8', 1],
  ['pulsar', 7, '3d8', 3],
  ['quasar', 7, '3d8', 30],
])(
  'a %s deals a tier %i ship %s as the helm phase ends, and irradiates and pulls it',
  (kind, tier, dice, amount) => {
    const scene = among({ kind, toward: 's', ...(kind === 'pulsar' && { due: 9 }) }, hulk({ tier })).when(
      ADVANCE,
    )
    scene.when(ADVANCE, { [kind]: Array(Number(dice[0])).fill(1) })
    expect([diceOf(scene, kind), scene.eventsOf('damaged')]).toMatchObject([
      [dice],
      [{ amount, spread: true }],
    ])
    expect([exposures(scene.when(ADVANCE)), scene.ship('kestrel').position]).toEqual([['high'], at(0, 1)])
  },
)

test('a pulsar attacks a tier 7 ship at +10 for 2d12 x 10, with severe radiation and a vortex', () => {
  const scene = among({ ...PULSAR, radiation: 'low' }, hulk({ tier: 7 })).when(ADVANCE, { 'flare-wait': 1 })
  expect(told(scene)[0]).toContain("The pulsar's beam is due in round 1.")
  scene.when(ADVANCE).when(ADVANCE, { 'flare-attack': 5, 'flare-damage': [1, 2] })
  expect(diceOf(scene, 'flare-damage')).toEqual(['2d12'])
  expect(scene.eventsOf('damaged')).toMatchObject([{ rule: 'pulsar', amount: 30, quadrant: 'aft' }])
  expect([exposures(scene), scene.status('kestrel').speed]).toEqual([['severe', 'low'], 4])
})

test('shields stop the damage of a pulsar, as of any vortex, and may be lost to it', () => {
  const scene = advance(among({ ...PULSAR, due: 1 }, hulk({ shields: shields(9) })), 2).when(ADVANCE, {
    'flare-attack': 19,
  })
  expect([scene.eventsOf('damaged'), scene.ship('kestrel').shields.aft]).toEqual([[], 0])
})

test('shields do not stop a flare', () => {
  const scene = advance(among({ ...FLARE, due: 1 }, hulk({ shields: shields(30) })), 2).when(ADVANCE, {
    'flare-attack': 19,
    'flare-damage': [1, 1],
  })
  expect([scene.ship('kestrel').shields.starboard, scene.rolls('vortex-duration')]).toEqual([28, []])
})

test.each([
  [16, 0],
  [15, 1],
])('timing a pulsar with a %i leaves %i attacks', (face, attacks) => {
  const scene = among({ ...PULSAR, due: 1 }, withScience({ hull: 500 })).when(ADVANCE)
  expect(offers(scene, 'predict-flare')).toEqual([])
  scene.when({ type: 'predict-pulse', ship: 'kestrel' }, { 'predict-pulse': face })
  expect(told(scene)[0].endsWith('Kestrel is clear of the beam this round.')).toBe(attacks === 0)
  expect(advance(scene, 2).rolls('flare-attack')).toHaveLength(attacks)
})

const NEBULA = { kind: 'nebula', region: hexes([0, -3]) }

test.each([
  [{}, 20, 0, 'The shot loses Raider in the nebula'],
  [{ nature: 'obscuring' }, 21, 1, 'The nebula does not hide Raider'],
  [{ chance: 50 }, 50, 0, 'The shot loses Raider in the nebula'],
])('in a nebula with %j, a d%% of %i leaves %i hits', (more, face, hits, words) => {
  const scene = advance(among({ ...NEBULA, ...more }, kestrel(), raider()), 2).when(SHOOT, {
    gunnery: 15,
    'nebula-miss': face,
  })
  expect(scene.ship('kestrel').effects).toHaveLength(hits)
  expect(told(scene, 'pirates').join(' ')).toContain(words)
  expect(scene.when(ADVANCE).rolls('flare-attack')).toEqual([])
  expect(scene.ship('raider').effects).toEqual([])
})

test.each([{ region: hexes([0, 0]) }, { nature: 'bacteria' }])('a nebula with %j spoils no shot', (more) => {
  const scene = advance(among({ ...NEBULA, ...more }, kestrel(), raider()), 2).when(SHOOT, { gunnery: 15 })
  expect(scene.rolls('nebula-miss')).toEqual([])
})

test('a nebula of bacteria infests, and one of flares attacks each round, at a random quadrant', () => {
  expect(
    diceOf(among({ kind: 'nebula', nature: 'bacteria' }, hulk()).when(ADVANCE), 'infestation'),
  ).toHaveLength(4)
  const scene = among({ kind: 'nebula', nature: 'flares' }, hulk({ hull: 500 }))
  for (const _ of [1, 2]) {
    advance(scene, 2).when(ADVANCE, { 'hazard-side': 4, 'flare-attack': 19 })
    expect(scene.eventsOf('damaged')).toMatchObject([{ rule: 'nebula', quadrant: 'aft' }])
  }
})

test('only a nebula that flares can be predicted', () => {
  const offered = (nature) =>
    offers(among({ kind: 'nebula', nature }, withScience()).when(ADVANCE), 'predict-flare').length
  expect([offered('flares'), offered('obscuring')]).toEqual([1, 0])
})
