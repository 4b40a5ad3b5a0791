import { audit } from '@aerobrake/replay'
import { expect, test } from 'vitest'
import { ADVANCE, at, SHOOT } from '../combat/skirmish.fixture.ts'
import { bridge, offers, playTo } from '../crew/bridge.fixture.ts'
import { facing, parsed, quadrants, story, struck } from './defences.fixture.ts'

const FIVE = { deflectors: 5 }
const BESIDE = { ...FIVE, position: at(0, -1) }

test.each([
  [{}, 12, 15, 7, 4],
  [{ ripper: true }, 12, 15, 2, 4],
  [{ melee: true }, 12, 15, 2, 4],
  [{ burrowing: true }, 12, 15, 9, 4],
  [{ burrowing: true, melee: true }, 12, 15, 7, 4],
  [{}, 5, 15, 0, 5],
  [{}, 5, 20, 0, 5],
  [{}, 6, 20, 1, 3],
  [{ line: true }, 12, 15, 7, 3],
  [{ array: true }, 12, 19, 7, 3],
  [{ array: true }, 5, 19, 0, 5],
  [{ buster: true }, 12, 15, 7, 3],
  [{ buster: true }, 5, 15, 0, 3],
  [{ buster: true }, 5, 20, 0, 2],
  [{ material: 'adamantine-alloy' }, 12, 15, 7, 3],
  [{ material: 'adamantine-alloy', buster: true }, 5, 15, 0, 3],
])('DV 5 meets %j for %i on a natural %i: hull %i, DV %i', (weapon, damage, die, hull, value) => {
  const scene = struck(weapon, BESIDE, damage, {}, die)
  expect(scene.ship('raider')).toMatchObject({ hull: 100 - hull, shields: quadrants(value, 5) })
})

test('the Damage Threshold spares the deflector, and ablative armour does not', () => {
  expect(struck({}, { ...FIVE, damageThreshold: 7 }, 12).ship('raider').shields.forward).toBe(5)
  expect(struck({}, { ...FIVE, ablativeArmor: 40 }, 12).ship('raider').shields.forward).toBe(4)
})

test('a dead quadrant stops nothing, and falls no further', () => {
  const scene = struck({}, { ...FIVE, shields: quadrants(0, 5) }, 12)
  expect(scene.ship('raider').hull).toBe(88)
  expect(scene.eventsOf('ship-changed')).toEqual([])
})

test('a vortex gets through, and drains every quadrant', () => {
  const scene = struck({ vortex: true }, { ...FIVE, shields: quadrants(5, 5, 2, 5) }, 12, {
    'deflector-vortex': 3,
  })
  expect(scene.ship('raider')).toMatchObject({ hull: 93, shields: quadrants(2, 2, 0, 2) })
  expect(scene.rolls('vortex')).toEqual([])
  expect(scene.eventsOf('ship-changed')).toMatchObject([{ cause: scene.rolls('deflector-vortex')[0].roll }])
  expect(story(scene)).toContain("The vortex drains Raider's deflectors (d4: 3")
})

test('a value of 1 blocks an EMP', () => {
  const scene = facing({ emp: true }, { deflectors: 1 }).when(SHOOT, { gunnery: 15 }).when(ADVANCE)
  expect(scene.rolls('emp-system')).toEqual([])
  expect(story(scene)).toContain('The shields block the pulse')
})

test('it is told as one blow', () => {
  expect(story(struck({}, FIVE, 12), 'pirates')).toContain(
    "12 damage to the forward quadrant. The deflector stops 5 and the hull loses 7 (93 of 100 left). Raider's deflectors are now 4 forward, 5 port, 5 starboard, 5 aft.",
  )
  expect(story(struck({}, FIVE, 4))).toContain('4 damage to the forward quadrant. The deflector stops it.')
})

test.each([
  [1, 1, 1],
  [3, 1, 1],
  [5, 1, 2],
  [8, 1, 2],
  [10, 2, 2],
  [12, 2, 2],
  [13, 2, 3],
  [15, 2, 3],
  [18, 3, 3],
  [20, 3, 3],
])('DV %i gives +%i AC and +%i TL, until the quadrant is dead', (deflectors, ac, tl) => {
  expect(parsed({ deflectors, ac: { base: 15 }, tl: { base: 15 } })).toMatchObject({
    ac: 15 + ac,
    tl: 15 + tl,
  })
  const dc = (weapon, shields) => facing(weapon, { deflectors, shields }).when(SHOOT).rolls('gunnery')[0].dc
  expect(dc({}, quadrants(1, 0))).toBe(15)
  expect(dc({}, quadrants(0, 1))).toBe(15 - ac)
  expect(dc({ tracking: 9 }, quadrants(0, 1))).toBe(15 - tl)
})

test('a shot that may strike either of two quadrants meets the dead one', () => {
  const scene = facing({ arc: 'turret' }, { ...FIVE, shields: quadrants(5, 0), position: at(1, -2) })
  expect(scene.when(SHOOT).rolls('gunnery')[0].dc).toBe(14)
})

test('a ship without them has no such weakness', () => {
  expect(facing({}, {}).when(SHOOT).rolls('gunnery')[0].dc).toBe(15)
})

test("both sides' audits accept a shot at a dead quadrant", () => {
  const scene = bridge('helm', {}, { ...FIVE, shields: quadrants(0, 5) })
  playTo(scene.when({ type: 'scan', ship: 'kestrel', target: 'raider' }, { scan: 11 }), 'gunnery')
  scene.when({ ...SHOOT, weapon: 'laser' }, { gunnery: 7 }).when(ADVANCE)
  expect(story(scene, 'players')).toContain('deflectors 0 forward, 5 port')
  for (const side of ['players', 'pirates']) expect(audit(scene.encounter.as(side).log).findings).toEqual([])
})

test('a printed colossal block comes out of its parts', () => {
  // 10, -8 for size and +6 for armour or countermeasures. Mk 6 armour costs 1 TL.
  const block = parsed({
    size: 'colossal',
    maneuverability: 'clumsy',
    hull: 500,
    ac: { base: 8 },
    tl: { base: 7 },
    ablativeArmor: 400,
    deflectors: 8,
    crew: [{ id: 'pilot', role: 'pilot', ranks: { piloting: 17 } }],
  })
  expect(block).toMatchObject({ ac: 26, tl: 24, turnDistance: 6, shields: quadrants(8), maxShields: 32 })
})

test('they take the place of shields', () => {
  expect(() => parsed({ ...FIVE, shields: 21 })).toThrow(/shields: deflectors take the place of shields.*20/)
  expect(() => parsed({ ...FIVE, maxShields: 40 })).toThrow(/maxShields: deflectors take the place/)
  expect(parsed({ ...FIVE, shields: 0, maxShields: 20 }).shields).toEqual(quadrants(0))
})

const DIVERT = { type: 'divert', ship: 'kestrel', to: 'shields' }
const worn = (shields, powerCore = 320) => bridge('engineering', { deflectors: 10, powerCore, shields })

test.each([
  [{ aft: 4 }, quadrants(2, 2, 2, 6)],
  [quadrants(3, 1), quadrants(5, 3)],
  [{ port: 2, aft: 2 }, quadrants(2, 4, 2, 4)],
])('320 PCU may be placed as %j', (shields, after) => {
  expect(
    worn(8)
      .when({ ...DIVERT, shields }, { divert: 10 })
      .ship('kestrel').shields,
  ).toEqual(after)
})

test.each([
  [8, { aft: 5 }, 'Deflectors regain 2 in one quadrant or 1 in each, and then 2 more.'],
  [8, { aft: 3, port: 2 }, 'Deflectors regain 2 in one quadrant or 1 in each, and then 2 more.'],
  [8, quadrants(4, 1), 'Kestrel would regain 6 SP, so it cannot place 7.'],
  [quadrants(9, 2), { forward: 2 }, 'Diverting cannot raise the forward deflector above 10.'],
])('from %j, it may not be placed as %j', (from, shields, message) => {
  expect(worn(from).refuses({ ...DIVERT, shields }).message).toBe(message)
})

test('a quadrant may be filled to the rating, while another stands above it', () => {
  const scene = worn(quadrants(9, 12, 2, 2)).when(
    { ...DIVERT, shields: { forward: 1, port: 0 } },
    { divert: 10 },
  )
  expect(scene.ship('kestrel').shields).toEqual(quadrants(10, 12, 2, 2))
})

test.each([
  [quadrants(5, 5, 5, 1), 320, quadrants(6, 6, 6, 4), 6],
  [quadrants(5), 149, quadrants(6), 4],
  [quadrants(10, 10, 5, 4), 320, quadrants(10, 10, 7, 6), 4],
  [quadrants(10, 10, 10, 1), 150, quadrants(10, 10, 10, 4), 3],
  [quadrants(10, 10, 10, 9), 320, quadrants(10), 1],
  [quadrants(9, 9, 3, 17), 320, quadrants(10, 9, 4, 17), 2],
])('left to itself, %j with %i PCU becomes %j', (from, powerCore, after, points) => {
  const scene = worn(from, powerCore)
  expect(offers(scene, 'divert').find(({ command }) => command.to === 'shields').points).toBe(points)
  expect(scene.when(DIVERT, { divert: 10 }).ship('kestrel').shields).toEqual(after)
})

test('balancing leaves each quadrant 1', () => {
  const move = { type: 'balance', ship: 'kestrel', from: 'aft', to: 'forward' }
  const scene = bridge('helm', { deflectors: 10 })
  expect(scene.refuses({ ...move, points: 10 }).message).toContain('must be left 1 SP')
  expect(scene.when({ ...move, points: 9 }, { balance: 10 }).ship('kestrel').shields).toEqual(
    quadrants(19, 10, 10, 1),
  )
  expect(bridge('helm', { ...FIVE, shields: 3 }).refuses({ type: 'balance', ship: 'kestrel' }).code).toBe(
    'illegal-choice',
  )
})
