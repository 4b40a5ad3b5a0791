import { given, testShip } from '@aerobrake/testing'
import { expect, test } from 'vitest'
import { BOOK } from '../../book/book.ts'
import { hexesAlong } from '../../engine/move/path.ts'
import {
  ADVANCE,
  advance,
  among,
  at,
  diceOf,
  fly,
  gun,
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

const rock = (more = {}) => ({ kind: 'asteroid', region: hexes([0, -2]), ...more })
const CRASH = { 'asteroid-dodge': 15, asteroid: [1, 2, 3, 4], 'hazard-quadrant': 2, 'asteroid-spin': 2 }
const shootAt = (q, r) => ({ type: 'shoot-obstacle', ship: 'kestrel', weapon: 'gun', hex: at(q, r) })

test('a pilot who makes DC 10 + T flies on, or stops in the hex, after one check', () => {
  const scene = among(rock()).when(ADVANCE).when(fly('FF'), { 'asteroid-dodge': 16 })
  expect(scene.rolls('asteroid-dodge')).toMatchObject([{ dc: 16, success: true }])
  expect(scene.ship('kestrel')).toMatchObject({ position: at(0, -2), hull: 100, flown: 2 })
  expect(scene.state.hazards).toHaveLength(1)
})

test.each([
  [1, 'nw', at(-2, -2)],
  [2, 'ne', at(2, -4)],
])(
  'a collision deals 4d6, breaks the rock, and on a %i leaves the rest to be flown facing %s',
  (side, facing, position) => {
    const scene = among(rock(), testShip({ shields: shields(4) }))
      .when(ADVANCE)
      .when(fly('FFFF'), { ...CRASH, 'asteroid-spin': side })
    expect(scene.ship('kestrel')).toMatchObject({
      position,
      facing,
      hull: 94,
      flown: 4,
      shields: { port: 0, aft: 4 },
    })
    expect(scene.state).not.toHaveProperty('hazards')
    expect(scene.rolls('debris-dodge')).toEqual([])
  },
)

test('a collision in words, with debris for the ship beside it', () => {
  const scene = among(
    rock(),
    testShip(),
    raider({ position: at(1, -2), facing: 'n' }),
    raider({ id: 'far', position: at(2, -2) }),
  )
    .when(ADVANCE, { 'helm-order': 20 })
    .when(fly('FFF'), { ...CRASH, 'asteroid-debris': [1, 1, 1, 2] })
  expect(told(scene)).toEqual([
    'Kestrel flies 2 hexes to 0,-2, facing north.',
    'Kestrel is on a collision course. Piloting 15 against DC 16: failed. The asteroid strikes Kestrel (4d6: 1 + 2 + 3 + 4 = 10). 10 damage to port. The hull loses 10 (90 of 100 left). The impact turns it to starboard (d2: 2). Kestrel now faces northeast. The asteroid breaks up.',
    expect.stringMatching(
      /^Debris flies at Raider\. No roll against DC 16: failed .* It strikes Raider \(4d4: 1 \+ 1 \+ 1 \+ 2 = 5\)\. 5 damage to port/,
    ),
    'Kestrel flies on 1 hex to 1,-3, facing northeast.',
  ])
  expect(told(scene, 'pirates')).toContain('The asteroid breaks up.')
})

test('the Damage Threshold applies, and a ship that is destroyed is not turned', () => {
  const crash = (ship) =>
    among(rock(), testShip(ship))
      .when(ADVANCE)
      .when(fly('FFF'), { 'asteroid-dodge': 1, asteroid: [1, 2, 3, 4] })
  expect(crash({ damageThreshold: 11 }).ship('kestrel').hull).toBe(100)
  expect(crash({ hull: 4 }).ship('kestrel')).toMatchObject({
    status: 'destroyed',
    facing: 'n',
    position: at(0, -2),
  })
})

test('a scenario may give other figures', () => {
  const scene = among(rock({ dc: 5, damage: '(1d4+2)x3' }))
    .when(ADVANCE)
    .when(fly('FF'), { 'asteroid-dodge': 4, asteroid: 3 })
  expect(scene.rolls('asteroid-dodge')[0].dc).toBe(5)
  expect(told(scene)[1]).toContain('5 x 3 = 15 damage')
})

test('an asteroid moving 5 hexes is DC 21 and 6d6 for a tier 4 ship', () => {
  const scene = advance(among(rock({ heading: 's', speed: 5 }), hulk()), 2)
  expect(scene.rolls('asteroid-dodge')[0].dc).toBe(21)
  expect(diceOf(scene, 'asteroid')).toEqual(['6d6'])
  expect(told(scene)[0]).toBe('The asteroid moves 5 hexes south.')
  expect(scene.state.hazards).toBeUndefined()
})

test.each([
  [-3, 0],
  [-2, 1],
  [-1, 1],
  [0, 0],
])('a rock at 0,%i that moves 2 south calls for %i checks at 0,0', (r, checks) => {
  const scene = advance(among(rock({ region: hexes([0, r]), heading: 's', speed: 2 }), hulk()), 2)
  expect(scene.rolls('asteroid-dodge')).toHaveLength(checks)
})

test('a moving rock breaks on the first ship that it hits, and the rest of its field moves on', () => {
  const field = [
    rock({ region: hexes([5, 5]), heading: 's', speed: 4 }),
    rock({ region: hexes([0, -2], [3, 0]), heading: 's', speed: 4 }),
    rock({ region: { center: at(9, 9), radius: 1 }, heading: 'n', speed: 4 }),
    rock({ region: hexes([7, 7]) }),
  ]
  const scene = advance(among(field, hulk({ id: 'second', position: at(0, 2) }), hulk()), 2)
  expect(scene.rolls('asteroid-dodge').map(({ ship }) => ship)).toEqual(['kestrel'])
  expect(scene.state.hazards.map(({ region }) => region)).toEqual([
    hexes([5, 9]),
    hexes([3, 4]),
    { center: at(9, 5), radius: 1 },
    hexes([7, 7]),
  ])
  expect(told(scene)[0]).toBe('2 asteroids move 4 hexes south.')
})

test('a wreck is not struck again by the rocks behind', () => {
  const scene = advance(
    among(rock({ region: hexes([0, -1], [0, -2]), heading: 's', speed: 2 }), hulk({ hull: 1 })),
    2,
  )
  expect(scene.rolls('asteroid-dodge')).toHaveLength(1)
})

test('a shot against AC 5 clears one hex, and debris strikes the side that faces it', () => {
  const scene = advance(among(rock({ region: { center: at(0, -2), radius: 1 } }), kestrel()), 2)
  expect(
    offers(scene, 'shoot-obstacle').map(({ command, check }) => [command.hex, command.choice, check.dc]),
  ).toContainEqual([at(0, -1), 'asteroid', 5])
  expect(scene.refuses(shootAt(0, -2)).message).toBe('The hex 0,-2 is behind an asteroid.')
  scene.when(shootAt(0, -1), { 'shoot-obstacle': 5, 'weapon-damage': 1, 'asteroid-debris': [4, 4, 4, 4] })
  expect(scene.state.hazards[0].region.hexes).toHaveLength(6)
  expect(scene.state.hazards[0].region.hexes).not.toContainEqual(at(0, -1))
  expect(scene.eventsOf('damaged')).toMatchObject([
    { rule: 'asteroid-debris', amount: 16, quadrant: 'forward' },
  ])
  expect(told(scene)[0]).toContain('The asteroid at 0,-1 breaks up.')
})

test('a pilot who makes DC 10 + T escapes the debris, even of a moving rock', () => {
  const crew = [
    { id: 'gunner', role: 'gunner' },
    { id: 'pilot', role: 'pilot' },
  ]
  const scene = among(rock({ heading: 's', speed: 1, defense: 9 }), kestrel({ crew }))
    .when(ADVANCE)
    .when(fly(''))
    .when(ADVANCE)
  scene.when(shootAt(0, -1), { 'shoot-obstacle': 9, 'debris-dodge': 16 })
  expect([
    scene.rolls('shoot-obstacle')[0].dc,
    scene.rolls('debris-dodge')[0].dc,
    scene.ship('kestrel').hull,
  ]).toEqual([9, 16, 100])
  expect(told(scene)[1]).toBe('Debris flies at Kestrel. Piloting 16 against DC 16: dodged.')
})

test('in a collision, magma bursts over that ship and its neighbours for 4d8, with no check', () => {
  const scene = among(
    rock({ kind: 'magma-asteroid' }),
    testShip(),
    raider(),
    raider({ id: 'far', position: at(0, -4) }),
  )
    .when(ADVANCE, { 'helm-order': 20 })
    .when(fly('FF'), { 'asteroid-dodge': 1, 'hazard-quadrant': [1, 3, 4] })
  expect([
    diceOf(scene, 'magma-asteroid'),
    diceOf(scene, 'magma-burst'),
    diceOf(scene, 'debris-dodge'),
  ]).toEqual([['4d6'], ['4d8', '4d8'], []])
  expect(scene.eventsOf('damaged').map(({ ship, quadrant }) => `${ship} ${quadrant}`)).toEqual([
    'kestrel forward',
    'kestrel starboard',
    'raider aft',
  ])
  expect(told(scene).join(' ')).toMatch(/The magma asteroid strikes Kestrel.*Magma splashes Raider/)
})

test.each([
  [{}, '4d8'],
  [{ blast: '1d6' }, '1d6'],
])('shot, magma with %j deals %s to a neighbour who fails the check', (more, dice) => {
  const scene = advance(
    among(rock({ kind: 'magma-asteroid', region: hexes([0, -1]), ...more }), kestrel()),
    2,
  ).when(shootAt(0, -1), { 'shoot-obstacle': 20 })
  expect([diceOf(scene, 'magma-burst'), scene.rolls('debris-dodge').length]).toEqual([[dice], 1])
})

test.each([
  ['between them', at(0, -3), hexes([0, -1]), false],
  ['just before the target', at(0, -3), hexes([0, -2]), false],
  ["in each ship's own hex", at(0, -3), hexes([0, 0], [0, -3]), true],
  ['beside the line', at(0, -3), hexes([1, -2]), true],
  ['on one side of an edge', at(1, -2), hexes([0, -1]), true],
  ['on the other side', at(1, -2), hexes([1, -1]), true],
  ['on both sides', at(1, -2), hexes([0, -1], [1, -1]), false],
])('a rock %s', (_, position, region, isOpen) => {
  const scene = advance(among(rock({ region }), kestrel(), raider({ position })), 2)
  expect(offers(scene, 'shoot').length > 0).toBe(isOpen)
  if (!isOpen) expect(scene.refuses(SHOOT).message).toBe('Raider is behind an asteroid.')
})

test('rocks of two kinds close an edge, wherever on the map, and a cloud blocks nothing', () => {
  const ships = [kestrel({ position: at(5, 5) }), raider({ position: at(6, 3) })]
  const shots = (kind) =>
    offers(
      advance(among([rock({ region: hexes([5, 4]) }), { kind, region: hexes([6, 4]) }], ...ships), 2),
      'shoot',
    ).length
  expect([shots('massive-asteroid'), shots('micrometeoroid-cloud')]).toEqual([0, 1])
})

test.each([
  [{ tracking: 12 }, 'space', 'space'],
  [{}, 'highest', 'space'],
  [{}, 'space', 'highest'],
])('a rock does not stop %j fired from %s to %s', (weapon, from, to) => {
  const scene = given({
    atmosphere: {},
    hazards: [rock()],
    ships: [kestrel({ layer: from, weapons: [gun(weapon)] }), raider({ layer: to })],
  })
  expect(offers(advance(scene, 2), 'shoot')).toHaveLength(1)
})

test.each([{ line: true }, { array: true }])('%j spares a ship that is behind a rock', (weapon) => {
  const ships = [kestrel({ weapons: [gun(weapon)] }), raider({ position: at(0, -1) }), raider({ id: 'far' })]
  const scene = advance(among(rock(), ...ships), 2).when(SHOOT, { gunnery: 20 })
  expect(scene.eventsOf('effect-began').map(({ effect }) => effect.target)).toEqual(['raider'])
})

test('the listed path to a hex beyond a rock goes round it, and one that ends in it warns', () => {
  const scene = among(rock(), testShip({ maneuverability: 'perfect' })).when(ADVANCE)
  const moveTo = (r) =>
    movesOf(scene).find(({ position, facing }) => position.q === 0 && position.r === r && facing === 'n')
  expect(moveTo(-3)).toMatchObject({ hexes: 4, risks: undefined })
  expect(moveTo(-2)).toMatchObject({ path: 'FF', risks: ['asteroid'] })
  expect(moveTo(-8)).toMatchObject({ path: 'FFFFFFFF', risks: ['asteroid'] })
})

test('the warning is the chance of failing times the mean damage, for each rock, and never nothing', () => {
  expect(warning(among(rock()), 'asteroid', at(0, -1), at(0, -2), at(0, -2))).toBe(2 * 0.75 * 14)
  expect(warning(among(rock({ dc: 0 })), 'asteroid', at(0, -2))).toBeCloseTo(0.14)
  expect(
    warning(
      among(rock(), testShip({ crew: [{ id: 'ace', role: 'pilot', skills: { piloting: 5 } }] })),
      'asteroid',
      at(0, -2),
    ),
  ).toBe(7)
  expect(warning(among(rock()), 'comet', at(0, -2))).toBeUndefined()
})

test.each([
  ['asteroid', 'rarely'],
  ['magma-asteroid', 'rarely'],
  ['massive-asteroid', undefined],
])('among %s a bot expects to dodge %s', (kind, often) => {
  expect(
    BOOK.rolls.get('asteroid-dodge').expected(among([rock({ kind }), { kind: 'solar-storm' }]).state),
  ).toBe(often)
})

test.each([
  [{}, hexes([0, -7], [0, -8], [0, -9])],
  [{ tail: 1 }, hexes([0, -7])],
  [{ tail: 0 }, undefined],
])('a comet with %j grows its tail once, and the two move together', (more, tail) => {
  const scene = among(
    { kind: 'comet', region: hexes([0, -5], [0, -6]), heading: 's', speed: 3, ...more },
    hulk({ position: at(9, 9) }),
  ).when(ADVANCE)
  expect(scene.state.hazards[1]?.region).toEqual(tail)
  advance(scene, 3)
  expect(scene.state.hazards.map(({ id, region }) => [id, region.hexes[0]])).toEqual([
    ['comet', at(0, -2)],
    ...(tail ? [['comet-tail', at(0, -4)]] : []),
  ])
})

const MASSIVE = { kind: 'massive-asteroid', region: { center: at(0, -4), radius: 1 } }

test('no move enters a massive asteroid, and the listed ones go round it', () => {
  const scene = among(MASSIVE).when(ADVANCE)
  expect(scene.refuses(fly('FFFFFF')).message).toBe(
    'Kestrel cannot fly "FFFFFF": a massive asteroid is in the way at 0,-3.',
  )
  const entered = movesOf(scene).flatMap(({ path }) => hexesAlong(scene.ship('kestrel'), path))
  expect(entered).not.toContainEqual(at(0, -3))
  expect(entered).toContainEqual(at(0, -6))
})

test('a ship that coasts, or is knocked toward it, stops short', () => {
  expect(
    among(MASSIVE, hulk({ currentHull: 0 }))
      .when(ADVANCE)
      .ship('kestrel').position,
  ).toEqual(at(0, -2))
  const scene = among([rock(), { ...MASSIVE, region: hexes([2, -4]) }])
    .when(ADVANCE)
    .when(fly('FFFRF'), { ...CRASH, 'asteroid-spin': 1 })
  expect(scene.ship('kestrel').position).toEqual(at(-1, -3))
  const stopped = among([rock(), { ...MASSIVE, region: hexes([2, -4]) }])
    .when(ADVANCE)
    .when(fly('FFFFF'), CRASH)
  expect(stopped.ship('kestrel')).toMatchObject({ position: at(1, -3), flown: 3 })
})

test('a ship that starts inside one is set down beside it', () => {
  const scene = among(MASSIVE, hulk({ position: at(0, -4) }), hulk({ id: 'clear' })).when(ADVANCE)
  expect(told(scene)).toEqual(['Kestrel stands clear of the massive asteroid, at 0,-6.'])
})

test('in a big field, the rocks in range are found by searching about the ship', () => {
  const near = (radius) => {
    const { state } = among(rock({ region: { center: at(0, 0), radius } }))
    return BOOK.named.get('asteroid').obstacles(state, state.ships.kestrel, 2).length
  }
  expect([near(1), near(2), near(30)]).toEqual([7, 19, 19])
  const { state } = among(rock({ region: hexes([0, -2], [0, -3]) }))
  expect(BOOK.named.get('asteroid').obstacles(state, state.ships.kestrel, 2)).toMatchObject([
    { position: at(0, -2) },
  ])
})
