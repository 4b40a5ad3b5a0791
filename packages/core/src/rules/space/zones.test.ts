import { given, testShip } from '@aerobrake/testing'
import { expect, test } from 'vitest'
import {
  ADVANCE,
  advance,
  among,
  at,
  danger,
  diceOf,
  exposures,
  fly,
  gun,
  hexes,
  hulk,
  kestrel,
  offers,
  raider,
  SHOOT,
  shields,
  told,
  warning,
  withScience,
} from './space.fixture.ts'

const CLOUD = { kind: 'micrometeoroid-cloud', region: hexes([0, -2], [0, -3], [0, -4]) }

test('a move of 9 hexes, 3 in a cloud, is 7d4 to the forward quadrant, as a ripper', () => {
  const scene = among(CLOUD, testShip({ speed: 9, shields: shields(5) })).when(ADVANCE)
  scene.when(fly('FFFFFFFFF'), { 'micrometeoroid-cloud': [2, 2, 2, 2, 2, 2, 2] })
  expect(diceOf(scene, 'micrometeoroid-cloud')).toEqual(['7d4'])
  expect(scene.eventsOf('damaged')).toMatchObject([{ quadrant: 'forward', amount: 14, shields: 5, hull: 4 }])
  expect(told(scene)[1]).toMatch(/^Micrometeoroids tear at Kestrel \(7d4/)
})

test.each([
  ['F', {}, []],
  ['FF', {}, ['2d4']],
  ['FF', { damage: '2d6+1' }, ['4d6+2']],
])('flying %s at a cloud with %j rolls %j', (path, more, dice) => {
  const scene = among({ ...CLOUD, ...more })
    .when(ADVANCE)
    .when(fly(path))
  expect(
    scene
      .rolls(CLOUD.kind)
      .map(
        ({ faces, sides, modifiers }) =>
          `${faces.length}d${sides}${modifiers.map(({ value }) => `+${value}`)}`,
      ),
  ).toEqual(dice)
})

test('a cloud moves as the helm phase ends, and does no harm to a ship that lies still', () => {
  const scene = advance(among({ ...CLOUD, heading: 's', speed: 3 }, hulk()), 4)
  expect([scene.state.hazards[0].region, scene.ship('kestrel').hull]).toEqual([
    hexes([0, 1], [0, 0], [0, -1]),
    100,
  ])
})

const ZONE = { kind: 'damaging-zone', region: { center: at(0, 0), radius: 1 } }
const FOURTEEN = { 'damaging-zone': [2, 3, 4, 5] }

test('14 damage from a zone is spread 4, 4, 3, 3 as the round ends', () => {
  const scene = advance(
    among(ZONE, hulk({ shields: shields(10) }), hulk({ id: 'out', position: at(2, 0) })),
    2,
  ).when(ADVANCE, FOURTEEN)
  expect(scene.ship('kestrel').shields).toEqual({ forward: 6, starboard: 6, aft: 7, port: 7 })
  expect(told(scene)).toEqual([
    expect.stringMatching(/^The zone wears at Kestrel \(4d6: 2 \+ 3 \+ 4 \+ 5 = 14\)/),
  ])
})

test.each([
  ['damaging-zone', { tier: '1/2' }, {}, '1d6', []],
  ['star-corona', { tier: 7 }, {}, '7d6', []],
  ['star-corona', {}, { damage: '20d6', radiation: 'low', dc: 1 }, '20d6', ['low']],
  ['star-corona', { hull: 1 }, { radiation: 'low' }, '4d6', []],
])('%s against %j with %j rolls %s', (kind, ship, more, dice, radiation) => {
  const scene = advance(among({ kind, ...more }, hulk({ hull: 500, ...ship })), 3)
  expect([diceOf(scene, kind), exposures(scene)]).toEqual([[dice], radiation])
})

test.each([
  [16, { forward: 10, port: 1, starboard: 0, aft: 0 }, 93],
  [15, { forward: 6, port: 0, starboard: 0, aft: 0 }, 91],
])('attuning the shields with a %i leaves %j', (face, left, hull) => {
  const scene = among(ZONE, withScience({ shields: { forward: 10, port: 1, starboard: 0, aft: 0 } })).when(
    ADVANCE,
  )
  scene.when({ type: 'attune-shields', ship: 'kestrel' }, { 'attune-shields': face })
  expect(
    told(scene)[0].endsWith("passed. Kestrel's shielded quadrants are safe from the zone this round."),
  ).toBe(face === 16)
  scene.when(ADVANCE).when(ADVANCE, FOURTEEN)
  expect(scene.ship('kestrel')).toMatchObject({ shields: left, hull, effects: [] })
})

test('attuning is offered where there is a zone, at the DC of the one that the ship is in', () => {
  const dcs = (hazards) =>
    offers(among(hazards, withScience()).when(ADVANCE), 'attune-shields').map(({ check }) => check.dc)
  const far = { kind: 'damaging-zone', region: hexes([9, 9]), dc: 30 }
  expect([dcs([]), dcs([CLOUD]), dcs([far]), dcs([far, { kind: 'star-corona', dc: 12 }])]).toEqual([
    [],
    [],
    [30],
    [12],
  ])
})

test('a ship in the air is out of reach of what lies in space', () => {
  const scene = given({
    atmosphere: {},
    hazards: [ZONE, { kind: 'gamma-ray-burst' }],
    ships: [withScience()],
  }).when(ADVANCE)
  expect(offers(scene, 'attune-shields')).toEqual([])
  expect([advance(scene, 2).ship('kestrel').hull, exposures(scene)]).toEqual([100, []])
})

test("a zone's damage does not end a wait", () => {
  expect(among({ ...ZONE, damage: '1d2' }, hulk()).when({ type: 'wait', rounds: 3 }).state.round).toBe(4)
})

const BACTERIA = { kind: 'hull-eating-bacteria', region: hexes([0, 0]) }
const PURGE = { type: 'purge-bacteria', ship: 'kestrel' }
const infested = (more = {}) =>
  among(
    { ...BACTERIA, ...more },
    testShip({
      crew: [{ id: 'chief', role: 'engineer' }],
      orders: { glide: false },
      damageThreshold: 10,
      shields: { forward: 1, port: 0, starboard: 5, aft: 0 },
    }),
  )

test('bacteria infest each unshielded quadrant as engineering ends, and ignore the Damage Threshold', () => {
  const scene = infested()
  expect(offers(scene, 'purge-bacteria')).toEqual([])
  scene.when(ADVANCE, { infestation: [2, 3] })
  expect(told(scene)).toEqual([
    "Bacteria infest Kestrel's port quadrant.",
    "Bacteria infest Kestrel's aft quadrant.",
    'Bacteria eat into Kestrel (d6: 2). 2 damage. The hull loses 2 (98 of 100 left).',
    'Bacteria eat into Kestrel (d6: 3). 3 damage. The hull loses 3 (95 of 100 left).',
  ])
  expect(diceOf(advance(scene, 3), 'infestation')).toEqual(['1d6', '1d6'])
})

test('they stay when the shields return and the ship leaves, until the GM removes them', () => {
  const scene = advance(infested({ damage: '7d6' }), 3)
  scene
    .when({
      type: 'set-ship',
      ship: 'kestrel',
      hull: 100,
      shields: shields(1),
      position: at(5, 5),
      reason: 'test',
    })
    .when(ADVANCE)
  expect(diceOf(scene, 'infestation')).toEqual(['7d6', '7d6'])
  advance(scene.when({ type: 'remove-hazard', hazard: BACTERIA.kind, reason: 'test' }), 3)
  expect(told(scene)).toEqual(["Kestrel's port quadrant is clean.", "Kestrel's aft quadrant is clean."])
})

test.each([
  [{}, 16, 0],
  [{}, 15, 2],
  [{ dc: 3 }, 3, 0],
])('with %j, a purge that rolls %i leaves %i colonies', (more, face, left) => {
  const scene = advance(infested(more), 3).when(PURGE, { 'purge-bacteria': face })
  expect(scene.ship('kestrel').effects).toHaveLength(left)
})

const STORM = { kind: 'proton-storm', region: hexes([0, -1], [0, -2]) }

test.each([
  [7, 'FFF', ['4d6', '4d6']],
  [7, 'F', ['4d6']],
  [1, 'F', ['2d6']],
  [7, '', []],
])('a tier %i ship that flies "%s" at a proton storm takes %j', (tier, path, dice) => {
  const scene = among(STORM, testShip({ tier, shields: shields(50) }))
    .when(ADVANCE)
    .when(fly(path))
  expect([diceOf(scene, STORM.kind), scene.ship('kestrel').shields]).toEqual([dice, shields(50)])
})

test.each([
  [5, 94],
  [6, 100],
])('a ship that stays put in it takes 6 once, against a Damage Threshold of %i', (damageThreshold, hull) => {
  const scene = among(STORM, hulk({ position: at(0, -1), damageThreshold })).when(ADVANCE, {
    'proton-storm': [1, 2, 3],
  })
  expect(scene.ship('kestrel').hull).toBe(hull)
})

test('direct fire crosses a proton storm, and a projectile is destroyed, at launch or later', () => {
  const shoot = (weapon, position) =>
    advance(
      among(
        { ...STORM, region: hexes([0, -4]) },
        kestrel({ weapons: [gun({ range: 'long', ...weapon })] }),
        raider({ position }),
      ),
      2,
    ).when(SHOOT, { gunnery: 20 })
  const kinds = (scene) => scene.ship('kestrel').effects.map(({ kind }) => kind)
  expect([kinds(shoot({}, at(0, -6))), kinds(shoot({ tracking: 9 }, at(0, -3)))]).toEqual([['hit'], ['hit']])
  const launched = shoot({ tracking: 4 }, at(0, -6))
  expect([kinds(launched), told(launched)[0].split('. ').at(-1)]).toEqual([
    [],
    'The proton storm destroys the projectile at 0,-4.',
  ])
  const later = shoot({ tracking: 3 }, at(0, -6))
  expect(kinds(later)).toEqual(['projectile'])
  expect(kinds(advance(later, 2).when(ADVANCE, { gunnery: 20 }))).toEqual([])
})

test.each([
  [3, 'low'],
  [4, 'medium'],
  [10, 'medium'],
  [11, 'high'],
  [17, 'high'],
  [18, 'severe'],
])('a radiation zone exposes a tier %i crew to %s', (tier, level) => {
  expect(exposures(advance(among({ kind: 'radiation-zone' }, hulk({ tier })), 3))).toEqual([level])
})

test.each([
  [[{ kind: 'solar-storm' }], 'medium'],
  [[{ kind: 'solar-storm', radiation: 'high' }], 'high'],
  [[{ kind: 'radiation-zone', radiation: 'low' }], 'low'],
  [
    [
      { kind: 'radiation-zone', radiation: 'low' },
      { kind: 'radiation-zone', radiation: 'severe', region: hexes([0, 0]) },
    ],
    'severe',
  ],
])('%j gives %s radiation', (hazards, level) => {
  expect(exposures(advance(among(hazards, hulk()), 3))).toEqual([level])
})

test.each([
  [{}, { 1: 'severe', 11: 'high' }],
  [
    { due: 2, radiation: 'low' },
    { 2: 'low', 12: 'low' },
  ],
])('a gamma ray burst with %j strikes in the rounds %j', (more, expected) => {
  const scene = among({ kind: 'gamma-ray-burst', ...more }, hulk())
  const struck = {}
  const lines = []
  for (let round = 1; round <= 12; round++) {
    const [level] = exposures(advance(scene, 3))
    if (level) struck[round] = level
    if (level) lines.push(told(scene)[0])
  }
  expect(struck).toEqual(expected)
  expect(lines[0]).toBe(
    more.due
      ? 'A pulse of gamma rays sweeps through, and the next is due in round 12.'
      : 'A burst of gamma rays sweeps through, and the next is due in round 11.',
  )
})

const HERE = { region: hexes([0, 0]) }

test.each([
  [{ kind: 'micrometeoroid-cloud' }, 5],
  [{ kind: 'damaging-zone' }, 14],
  [{ kind: 'star-corona', damage: '(2d4+1)x2' }, 12],
  [{ kind: 'hull-eating-bacteria' }, 17.5],
  [{ kind: 'proton-storm' }, 10.5],
  [{ kind: 'radiation-zone' }, 2],
  [{ kind: 'temporal-rift' }, 2],
  [{ kind: 'nebula' }, 0],
  [{ kind: 'nebula', nature: 'bacteria' }, 17.5],
  [{ kind: 'nebula', nature: 'flares' }, 6.5],
])('a pilot who would end in %j is warned of %d', (hazard, cost) => {
  const scene = among({ ...hazard, ...HERE })
  expect([warning(scene, hazard.kind, at(1, 1), at(0, 0)), warning(scene, hazard.kind, at(1, 1))]).toEqual([
    cost,
    0,
  ])
})

test('staying put in a zone or a storm is a risk, and crossing a zone is none', () => {
  const scene = among([
    { kind: 'damaging-zone', ...HERE },
    { kind: 'proton-storm', ...HERE },
  ])
  expect([
    warning(scene, 'damaging-zone'),
    warning(scene, 'proton-storm'),
    warning(scene, 'damaging-zone', at(0, 0), at(1, 0)),
  ]).toEqual([14, 10.5, 0])
  expect(danger(scene, 'damaging-zone')).toBe(0)
})

test.each([
  [{ kind: 'damaging-zone' }, 14],
  [{ kind: 'solar-storm' }, 2],
  [{ kind: 'gamma-ray-burst' }, 0.2],
  [{ kind: 'solar-flare', star: 'n' }, 2.6],
  [{ kind: 'quasar', toward: 'n' }, 90],
])('%j fills the map, so it makes space cost %d and no path riskier', (hazard, cost) => {
  const scene = among(hazard)
  expect([danger(scene, hazard.kind), warning(scene, hazard.kind)]).toEqual([cost, 0])
})

test('attuned shields spare only the shares of the shielded quadrants', () => {
  const scene = among(ZONE, withScience({ shields: { ...shields(9), aft: 0 } })).when(ADVANCE)
  scene.when({ type: 'attune-shields', ship: 'kestrel' }, { 'attune-shields': 20 }).when(ADVANCE)
  expect(scene.when(ADVANCE, FOURTEEN).ship('kestrel').hull).toBe(97)
})

test('each colony eats by its own hazard, other marks are none, and a wreck is eaten no more', () => {
  const hazards = [{ kind: 'temporal-rift' }, { ...BACTERIA, damage: '2d2' }]
  expect(diceOf(among(hazards, hulk()).when(ADVANCE), 'infestation')).toEqual(Array(4).fill('2d2'))
  const scene = among(hazards, hulk()).when(ADVANCE)
  expect(scene.ship('kestrel').effects).toHaveLength(5)
  expect(
    diceOf(among(hazards, hulk({ hull: 1 })).when(ADVANCE, { infestation: [2, 2] }), 'infestation'),
  ).toEqual(['2d2'])
})
