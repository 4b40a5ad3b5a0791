import { given, testShip } from '@aerobrake/testing'
import { expect, test } from 'vitest'
import { shove } from '../../engine/move/shove.ts'
import {
  ADVANCE,
  advance,
  among,
  at,
  diceOf,
  fly,
  hexes,
  hulk,
  kestrel,
  movesOf,
  offers,
  raider,
  SHOOT,
  shields,
  told,
  warning,
} from './space.fixture.ts'

const shootAt = (q, r) => ({ type: 'shoot-obstacle', ship: 'kestrel', weapon: 'gun', hex: at(q, r) })
const RIFT = { kind: 'temporal-rift', region: hexes([0, 0]) }

test.each([
  [1, undefined, [], 'Time slips, and the action is lost (d4: 1).'],
  [2, 3, [3], 'Time holds steady (d4: 2).'],
  [3, 3, [3], 'Time holds steady (d4: 3).'],
  [4, 3, [10], 'Time opens, and shows what is to come (d4: 4).'],
  [4, 12, [12], 'Time opens, and shows what is to come (d4: 4).'],
])('in a rift, a d4 of %i and a d20 of %s give a shot of %j', (face, gunnery, totals, words) => {
  const scene = advance(among(RIFT, kestrel(), raider({ ac: 10 })), 2).when(SHOOT, {
    'temporal-rift': face,
    ...(gunnery && { gunnery }),
  })
  expect(scene.rolls('gunnery').map(({ total, success }) => [total, success])).toEqual(
    totals.map((total) => [total, total >= 10]),
  )
  expect(told(scene).join(' ')).toContain(words)
  expect(scene.refuses(SHOOT).code).toBe('already-used')
})

test("one member's foresight is no help to another", () => {
  const crew = ['a', 'b'].map((id) => ({ id, role: 'engineer' }))
  const scene = among(RIFT, testShip({ crew, conditions: { engines: 'glitching' } }))
  scene.when(
    { type: 'divert', ship: 'kestrel', crew: 'a', to: 'engines' },
    { 'temporal-rift': 4, divert: 10 },
  )
  expect(scene.rolls('divert')[0].modifiers.map(({ source }) => source)).not.toContain('foresight')
  scene.when(
    { type: 'hold-it-together', ship: 'kestrel', crew: 'b', system: 'engines' },
    { 'temporal-rift': 2, 'hold-it-together': 1 },
  )
  expect([scene.rolls('hold-it-together')[0].total, scene.ship('kestrel').effects.length]).toEqual([1, 1])
})

test('a pilot whose stunt is lost flies as usual', () => {
  const scene = among(RIFT)
    .when(ADVANCE)
    .when({ type: 'evade', ship: 'kestrel' }, { 'temporal-rift': 1 })
    .when(fly('FFFFFFFF'))
  expect([scene.eventsOf('acted'), scene.ship('kestrel').flown]).toEqual([[], 8])
})

test.each([
  [at(0, 0), 1],
  [at(0, 1), 0],
])('a ship that starts the helm phase at %j and flies a hex rolls %i times after it', (position, rolls) => {
  const crew = [
    { id: 'pilot', role: 'pilot' },
    { id: 'sage', role: 'science-officer' },
  ]
  const scene = among(RIFT, testShip({ crew, position, shields: shields(5) }))
    .when(ADVANCE)
    .when(fly('F'))
  expect(scene.when({ type: 'balance', ship: 'kestrel' }).rolls('temporal-rift')).toHaveLength(rolls)
})

test('a ship outside a rift does not roll', () => {
  const scene = advance(among({ ...RIFT, region: hexes([0, -3]) }, kestrel(), raider()), 2).when(SHOOT)
  expect(scene.rolls('temporal-rift')).toEqual([])
})

const WORMHOLE = { kind: 'wormhole', region: hexes([9, 9], [0, -2]) }

test('a ship leaves the map by one mouth, and comes out of the other on its next turn, to move', () => {
  const scene = among(WORMHOLE).when(ADVANCE).when(fly('FFFF'))
  expect(told(scene)).toEqual([
    'Kestrel flies 2 hexes to 0,-2, facing north.',
    'Kestrel vanishes into the wormhole.',
  ])
  expect(advance(scene, 2).ship('kestrel').unplaced).toBe('away')
  expect(told(scene.when(ADVANCE, { wormhole: 4 }))).toEqual([
    'The wormhole opens (d6: 4). Kestrel comes out of the wormhole at 9,9, facing south.',
  ])
  expect(scene.when(fly('F')).ship('kestrel')).toMatchObject({ position: at(9, 10), effects: [] })
})

test('it comes out beside a ship that is in the way', () => {
  const scene = among(WORMHOLE, testShip(), hulk({ id: 'plug', position: at(9, 9) }))
    .when(ADVANCE)
    .when(fly('FF'))
  expect(advance(scene, 3).ship('kestrel').position).toEqual(at(9, 8))
})

test('a ship that slides in as a round starts comes out in that round', () => {
  const scene = advance(among([WORMHOLE, { kind: 'gravity-field', toward: 'n', pull: 3 }], hulk()), 3)
  expect(scene.ship('kestrel').unplaced).toBe('away')
  expect(scene.when(ADVANCE).ship('kestrel').position).toEqual(at(9, 9))
})

test('a ship that the GM has put back stays put', () => {
  const scene = among(WORMHOLE)
    .when(ADVANCE)
    .when(fly('FF'))
    .when({ type: 'set-ship', ship: 'kestrel', position: at(4, 4), reason: 'test' })
  expect(advance(scene, 3).ship('kestrel')).toMatchObject({ position: at(4, 4), effects: [] })
})

const PLANAR = { kind: 'planar-energy-nebula', region: hexes([0, -1], [0, -2]) }
const surge = (script, path = 'FFF') =>
  among(PLANAR, testShip({ shields: shields(9), maxShields: 60, powerCore: 100 }))
    .when(ADVANCE)
    .when(fly(path), script)

test.each([
  [
    { 'planar-energy-nebula': 1, 'hazard-side': 2 },
    { shields: { ...shields(9), port: 5 } },
    'a random quadrant loses half',
  ],
  [
    { 'planar-energy-nebula': 3, 'planar-spin': 3 },
    { facing: 'se', position: at(2, -1) },
    'Kestrel now faces southeast.',
  ],
  [{ 'planar-energy-nebula': 4 }, { shields: { ...shields(10), forward: 11 } }, 'the shields regain'],
])('entering a planar nebula once, with %j', (script, ship, words) => {
  const scene = surge(script)
  expect([scene.ship('kestrel'), diceOf(scene, PLANAR.kind)]).toMatchObject([ship, ['1d4']])
  expect(told(scene)[1]).toContain(words)
})

test('on a 2, it scores one critical', () => {
  expect(Object.values(surge({ 'planar-energy-nebula': 2 }).ship('kestrel').conditions)).toEqual([
    'glitching',
  ])
})

test('a pilot is warned of each entry into planar energy, and of a wormhole', () => {
  const scene = among([PLANAR, WORMHOLE])
  expect(warning(scene, PLANAR.kind, at(0, -1), at(0, -2), at(1, -2), at(0, -2))).toBe(8)
  expect(warning(scene, 'wormhole', at(9, 9))).toBe(20)
})

const SCHOOL = { kind: 'paraforan-school', region: hexes([0, -3]) }
const whereIs = ({ state }) => state.hazards[0].region.hexes

test('a school with no region appears 2d4 hexes from a random ship', () => {
  const scene = among({ kind: SCHOOL.kind }, hulk({ id: 'zed', position: at(20, 0) }), hulk())
  scene.when(ADVANCE, { 'paraforan-ship': 2, 'paraforan-distance': [1, 4], 'paraforan-bearing': 4 })
  expect(told(scene)).toEqual([
    'Paraforans pick a ship (d2: 2). Paraforans gather 5 hexes off (2d4: 1 + 4 = 5). They come from the south (d6: 4). A paraforan school appears at 20,5.',
  ])
})

test('one that the GM adds is nowhere until the next round starts', () => {
  const scene = among([], testShip())
    .when(ADVANCE)
    .when({ type: 'add-hazard', hazard: { kind: SCHOOL.kind }, reason: 'test' })
  expect(movesOf(scene).filter(({ risks }) => risks)).toEqual([])
  expect(scene.when(fly('FF')).when(ADVANCE).state.hazards[0].region).toBeUndefined()
  expect(whereIs(scene.when(ADVANCE, { 'paraforan-distance': [1, 1], 'paraforan-bearing': 1 }))).toEqual([
    at(0, -4),
  ])
})

test.each([
  [{ region: hexes([0, -16]) }, -2, 15],
  [{ region: hexes([0, -15]) }, -1, 5],
  [{ region: hexes([0, -1]), points: 20 }, -1, 0],
  [{ speed: 1 }, -2, 15],
])('a school with %j closes to row %i, and leaves the facing quadrant %i', (more, r, forward) => {
  const scene = advance(
    among({ ...SCHOOL, ...more }, hulk({ id: 'far', position: at(0, 9) }), hulk({ shields: shields(15) })),
    2,
  )
  expect(whereIs(scene)).toEqual([at(0, r)])
  expect(scene.when(ADVANCE).ship('kestrel')).toMatchObject({
    hull: 100,
    shields: { ...shields(15), forward },
  })
})

test('of two ships as near, it follows the first by id, and it drains nothing from a bare quadrant', () => {
  const scene = advance(among(SCHOOL, hulk(), hulk({ id: 'alpha', position: at(0, -6) })), 3)
  expect([whereIs(scene), scene.eventsOf('damaged')]).toEqual([[at(0, -5)], []])
})

test('shot, with no roll, it is a still cloud of 3 hexes for 1d4 rounds', () => {
  const scene = advance(among(SCHOOL, kestrel({ shields: shields(15) })), 2).when(shootAt(0, -1), {
    'paraforan-scatter': 1,
  })
  expect(told(scene).join(' ')).toContain(
    'The paraforans scatter (d4: 1). They are a cloud about 0,-1 until round 3.',
  )
  expect([scene.rolls('shoot-obstacle'), whereIs(scene)]).toEqual([[], [at(0, -1), at(0, -2), at(1, -2)]])
  expect([offers(advance(scene, 3), 'shoot-obstacle'), whereIs(scene).length]).toEqual([[], 3])
  expect(told(scene.when(ADVANCE))).toEqual(['A paraforan school gathers again at 0,-1.'])
  expect([whereIs(scene), scene.ship('kestrel').shields]).toEqual([[at(0, -1)], shields(15)])
  expect(advance(scene, 3).ship('kestrel').shields.forward).toBe(5)
})

test('flown through, it scatters once, and is a cloud for that move', () => {
  const scene = among(SCHOOL).when(ADVANCE).when(fly('FFFFF'))
  expect([diceOf(scene, 'paraforan-scatter'), diceOf(scene, SCHOOL.kind)]).toEqual([['1d4'], ['4d4']])
})

const GANGLION = { kind: 'time-eater-ganglion', region: hexes([0, -9], [0, -8]) }

test('a ganglion moves 3 toward the nearest ship as helm starts, and stops on it', () => {
  const scene = among(GANGLION, hulk()).when(ADVANCE)
  expect([whereIs(scene), told(scene)]).toEqual([
    [at(0, -6), at(0, -5)],
    ['The time eater ganglion moves 3 hexes south.'],
  ])
  expect(whereIs(advance(scene, 6))).toEqual([at(0, -1), at(0, 0)])
  expect(scene.rolls(GANGLION.kind)).toHaveLength(2)
})

test.each([
  ['FFF', 0],
  ['FFFF', 1],
  ['FFFFFFFF', 1],
])('flying %s at one 5 hexes off calls for %i checks at DC 15 + T', (path, checks) => {
  const scene = among(GANGLION).when(ADVANCE).when(fly(path))
  expect(scene.rolls(GANGLION.kind).map(({ dc }) => dc)).toEqual(Array(checks).fill(21))
})

test.each([
  [10, {}, 9],
  [9, { 'hazard-side': 4 }, 0],
])('against DC 10, a %i leaves the quadrant with %i', (face, script, aft) => {
  const scene = among({ ...GANGLION, dc: 10 }, testShip({ shields: shields(9) }))
    .when(ADVANCE)
    .when(fly('FFFF'), { [GANGLION.kind]: face, ...script })
  expect(scene.ship('kestrel')).toMatchObject({ shields: { ...shields(9), aft }, effects: [] })
})

test('on bare quadrants it takes 2 speed and gains 1, which stack and start the time again', () => {
  const scene = among({ ...GANGLION, region: hexes([0, -3]) }, hulk()).when(ADVANCE, {
    'time-eater-duration': [4, 1],
  })
  expect(told(scene).at(-1)).toMatch(
    /It feeds on Kestrel's time \(d4: 1\)\. Kestrel has -4 speed until round 2 ends\. The ganglion quickens\.$/,
  )
  scene.when({ type: 'set-ship', ship: 'kestrel', position: at(0, 30), reason: 'test' })
  expect([whereIs(advance(scene, 3)), scene.status('kestrel').speed]).toEqual([[at(0, 5)], 4])
  expect([whereIs(advance(scene, 3)), scene.status('kestrel').speed]).toEqual([[at(0, 8)], 8])
})

test.each([
  [9, 10],
  [12, 12],
])('fed twice, one of speed %i moves %i', (speed, r) => {
  const scene = among({ ...GANGLION, region: hexes([0, 0]), speed }, hulk()).when(ADVANCE)
  expect(
    whereIs(
      advance(scene.when({ type: 'set-ship', ship: 'kestrel', position: at(0, 30), reason: 'test' }), 3),
    ),
  ).toEqual([at(0, r)])
})

test('it has AC 15, and 20 damage for each hex disperses it', () => {
  const scene = advance(
    among(
      { ...GANGLION, speed: 1 },
      kestrel({ weapons: [{ id: 'gun', arc: 'turret', range: 'long', damage: '1d100' }] }),
    ),
    2,
  )
  scene.when(shootAt(0, -7), { 'shoot-obstacle': 15, 'weapon-damage': 39 })
  expect([scene.rolls('shoot-obstacle')[0].dc, told(scene)[0].split('. ').at(-1)]).toEqual([
    15,
    'The ganglion has taken 39 damage.',
  ])
  advance(scene, 3).when(shootAt(0, -6), { 'shoot-obstacle': 15, 'weapon-damage': 1 })
  expect([scene.state.hazards, told(scene)[0].match(/The ganglion.*/)[0]]).toEqual([
    undefined,
    'The ganglion is dispersed.',
  ])
})

test('a pilot is warned of ending beside a ganglion', () => {
  const scene = among(GANGLION, testShip({ shields: shields(4) }))
  expect([
    warning(scene, GANGLION.kind, at(0, -7)),
    warning(scene, GANGLION.kind, at(0, -7), at(0, -6)),
    warning(scene, GANGLION.kind),
  ]).toEqual([6, 0, 0])
})

test("foresight ends with the member's next roll or the phase, and leaves other marks alone", () => {
  const crew = [
    { id: 'cap', role: 'captain' },
    { id: 'chief', role: 'engineer' },
    { id: 'sage', role: 'science-officer' },
  ]
  const scene = among(RIFT, testShip({ crew, orders: { glide: false } }))
  const marks = () => scene.ship('kestrel').effects.map(({ rule }) => rule)
  scene.when({ type: 'divert', ship: 'kestrel', to: 'weapons' }, { 'temporal-rift': 4, divert: 20 })
  expect(marks()).toEqual(['foresight', 'divert'])
  scene.when(ADVANCE)
  expect(marks()).toEqual(['divert', 'temporal-rift'])
  scene.when({ type: 'balance', ship: 'kestrel' }, { 'temporal-rift': 1 })
  expect(marks()).toEqual(['divert', 'temporal-rift'])
})

test('a second action does not keep the foresight of the first', () => {
  const twice = { name: 'twice', version: '1', extraActions: () => 1 }
  const ship = testShip({ crew: [{ id: 'chief', role: 'engineer' }], conditions: { engines: 'glitching' } })
  const scene = given({ hazards: [RIFT], ships: [ship] }, { houseRules: [twice] })
  scene.when({ type: 'divert', ship: 'kestrel', to: 'weapons' }, { 'temporal-rift': 4, divert: 20 })
  scene.when(
    { type: 'hold-it-together', ship: 'kestrel', system: 'engines' },
    { 'temporal-rift': 2, 'hold-it-together': 1 },
  )
  expect([
    scene.rolls('hold-it-together')[0].total,
    scene.ship('kestrel').effects.map(({ rule }) => rule),
  ]).toEqual([1, ['divert']])
})

test.each([
  ['science-officer', { type: 'balance' }],
  ['gunner', { type: 'glide' }],
])("a lost action of the %s on the ship's turn gives it no move", (role, command) => {
  const scene = among(RIFT, testShip({ crew: [{ id: 'hand', role }], orders: { glide: true } })).when(ADVANCE)
  scene.when({ ...command, ship: 'kestrel' }, { 'temporal-rift': 1 })
  expect(scene.ship('kestrel').effects.map(({ kind }) => kind)).toEqual(['mark'])
})

test('a ship that is pushed into a wormhole before its turn comes out in the next round', () => {
  const affect = (play, ship) => play.state.round === 1 && shove(play, ship, [at(0, -2)], { rule: 'push' })
  const push = { name: 'push', version: '1', steps: [{ step: 'helm-start', affect }] }
  const scene = given({ hazards: [WORMHOLE], ships: [hulk()] }, { houseRules: [push] }).when(ADVANCE)
  expect(scene.ship('kestrel').unplaced).toBe('away')
  expect(advance(scene, 3).ship('kestrel').position).toEqual(at(9, 9))
})

test('a ship does not come out inside a massive asteroid', () => {
  const scene = among([WORMHOLE, { kind: 'massive-asteroid', region: hexes([9, 9]) }])
    .when(ADVANCE)
    .when(fly('FF'))
  expect(advance(scene, 3).ship('kestrel').position).toEqual(at(9, 8))
})

test('a living hazard does not follow a hidden ship, and lies still with nobody to follow or when it has arrived', () => {
  const moves = (hazard, ...ships) =>
    advance(among(hazard, ...ships), 2)
      .eventsOf('hazards-moved')
      .map(({ by }) => by)
  expect(moves(SCHOOL, hulk({ hidden: true }), raider({ position: at(0, -9) }))).toEqual([at(0, -5)])
  expect(moves({ ...SCHOOL, region: hexes([0, -1]) }, hulk())).toEqual([])
  const aloft = given({ atmosphere: {}, hazards: [SCHOOL, { kind: SCHOOL.kind }], ships: [hulk()] })
  expect(advance(aloft, 3).state.hazards.map(({ region }) => region)).toEqual([SCHOOL.region, undefined])
})

test('a school appears by the first ship on a 1, and drains the quadrant that faces it', () => {
  const scene = among(
    { kind: SCHOOL.kind },
    hulk({ id: 'zed', position: at(20, 0) }),
    hulk({ shields: shields(15) }),
  )
  scene.when(ADVANCE, { 'paraforan-ship': 1, 'paraforan-distance': [1, 1], 'paraforan-bearing': 4 })
  expect(advance(scene, 2).ship('kestrel').shields).toEqual({ ...shields(15), aft: 5 })
})

test('a school that has gathered is no cloud to a ship that only passes by', () => {
  expect(among(SCHOOL).when(ADVANCE).when(fly('FF')).rolls(SCHOOL.kind)).toEqual([])
})
