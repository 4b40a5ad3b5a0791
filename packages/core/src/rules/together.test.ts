import { describe, expect, test } from 'vitest'
import { closing, PROW } from './assault/assault.fixture.ts'
import { ADVANCE, at, fly, gun, kestrel, raider, SHOOT } from './combat/skirmish.fixture.ts'
import { AT_MAW, bite, facing, faults, lands, maw, offered, prey, toTurn } from './creatures/beast.fixture.ts'
import { bridge, crewOf, modifiersOf, officer, playTo } from './crew/bridge.fixture.ts'
import { ACTIVATE, jammer, module } from './ordnance/ecm.fixture.ts'
import { SCIENTIST } from './ordnance/ordnance.fixture.ts'
import { among, hexes, hulk, withScience } from './space/space.fixture.ts'
import { graze, gunfight, turnOf } from './weapons/gunfight.fixture.ts'

// Where the rules of two subjects meet.

const RACK = { id: 'rack', model: 'light-frag-mines' }

describe("a creature's parts", () => {
  const spored = (percent, enemy = {}) =>
    graze(gunfight({ spore: true }, {}, { creature: { actions: ['engineer, +0'] }, ...enemy }), {
      'critical-system': percent,
    })

  test('take spores, which move down its own table', () => {
    expect(playTo(spored(40), 'helm', 4).ship('raider').conditions).toEqual({
      'part-propulsion': 'wrecked',
      'part-heart': 'glitching',
    })
  })

  test('pass spores on once they can get no worse', () => {
    const criticalTable = [
      { upTo: 50, name: 'Core', effect: 'all' },
      { upTo: 100, effect: 'engines' },
    ]
    expect(playTo(spored(40, { criticalTable }), 'helm', 3).ship('raider').conditions).toEqual({
      'part-core': 'malfunctioning',
      engines: 'glitching',
    })
  })

  test('are mended by clearing the spores', () => {
    const scene = spored(40).when({ type: 'clear-spores', ship: 'raider' }, { 'clear-spores': 19 })
    expect(scene.ship('raider').conditions).toEqual({})
  })

  test('are what insidious electronics may target', () => {
    const insidious = { ...ACTIVATE, type: 'insidious-electronics' }
    const scene = jammer({}, { creature: { actions: ['engineer, +0'] } })
    expect(offered(scene, insidious.type, 'kestrel').map(({ command }) => command.choice)).toEqual([
      'scan',
      'weapons',
      'part-propulsion',
      'part-heart',
      'part-brain',
    ])
    expect(scene.refuses({ ...insidious, choice: 'engines' }).message).toContain('Raider has no "engines"')
    scene.when({ ...insidious, choice: 'part-heart' }, { [insidious.type]: 15 })
    expect(scene.ship('kestrel').effects.at(-1)).toMatchObject({ system: 'part-heart' })
    expect(faults(scene)).toEqual([])
  })

  test('can be kicked, on a ship that has its own table', () => {
    const criticalTable = [{ upTo: 100, name: 'Wings', effect: 'pilot' }]
    const scene = bridge('engineering', { criticalTable, conditions: { 'part-wings': 'glitching' } })
    scene.when(
      { type: 'swift-kick', ship: 'kestrel', crew: 'cap', system: 'part-wings' },
      { 'swift-kick': 20 },
    )
    expect(scene.rolls('swift-kick')).toHaveLength(1)
  })
})

describe('hazards in space', () => {
  test('meet ablative armour in the quadrants that attuned shields do not cover', () => {
    const ship = withScience({ shields: { forward: 10, port: 0, starboard: 0, aft: 0 }, ablativeArmor: 12 })
    const scene = among({ kind: 'damaging-zone' }, ship)
      .when(ADVANCE)
      .when({ type: 'attune-shields', ship: 'kestrel' }, { 'attune-shields': 16 })
      .when(ADVANCE)
      .when(ADVANCE, { 'damaging-zone': [4, 4, 3, 3] })
    expect(scene.ship('kestrel')).toMatchObject({
      hull: 99,
      ablativeArmor: { forward: 3, port: 0, starboard: 0, aft: 0 },
    })
  })

  test("are lessened by inubrix thrusters, an asteroid's debris and bacteria too", () => {
    const materials = { thrusters: 'inubrix' }
    const rock = among({ kind: 'asteroid', region: hexes([0, -1]) }, kestrel({ materials }))
    playTo(rock, 'gunnery').when(
      { type: 'shoot-obstacle', ship: 'kestrel', weapon: 'gun', hex: at(0, -1) },
      { 'shoot-obstacle': 19, 'asteroid-debris': [2, 2, 3, 3] },
    )
    const shields = { forward: 0, port: 1, starboard: 1, aft: 1 }
    const eaten = among({ kind: 'hull-eating-bacteria' }, hulk({ materials, shields }))
    eaten.when(ADVANCE, { infestation: 6 })
    expect([rock.ship('kestrel').hull, eaten.ship('kestrel').hull]).toEqual([94, 98])
  })

  test.each([
    'damaging-zone',
    'solar-storm',
    'hull-eating-bacteria',
    'gravity-field',
    'solar-flare',
    'temporal-rift',
  ])('a %s does not reach a ship in a bay', (kind) => {
    const settings = { 'gravity-field': { toward: 'n' }, 'solar-flare': { star: 'n', due: 1 } }[kind]
    const scene = among(
      { kind, ...settings },
      hulk({ id: 'carrier', size: 'huge', bays: { hangar: 1 } }),
      kestrel({ size: 'tiny', position: undefined, facing: undefined, carriedBy: 'carrier' }),
    )
    playTo(scene, 'helm', 2)
    const events = scene.encounter.log.entries.flatMap((entry) => entry.events)
    expect(events.filter(({ ship }) => ship === 'kestrel')).toEqual([])
  })
})

describe('a quantum defender makes another roll of', () => {
  const guard = (scene, ship) => scene.when({ type: 'quantum-defender', ship }, { 'quantum-defender': 19 })

  test('a ram', () => {
    const scene = guard(closing({ weapons: [PROW] }, { quantumDefender: true }), 'raider')
      .when({ type: 'glancing-blow', ship: 'kestrel', target: 'raider', weapon: 'prow' })
      .when(fly('FFF'), { ramming: 19, 'quantum-defender-reroll': 1 })
    expect(scene.eventsOf('damaged').map(({ ship }) => ship)).toEqual(['kestrel'])
    expect(faults(scene)).toEqual([])
  })

  test('a mine', () => {
    const field = {
      weapons: [RACK],
      minefields: [{ weapon: 'rack', hexes: [at(0, -1)] }],
    }
    const scene = turnOf(guard(bridge('helm', { quantumDefender: true }, field), 'kestrel'), 'kestrel')
    scene.when(fly('F'), { mine: 19, 'quantum-defender-reroll': 1 })
    expect(scene.eventsOf('damaged')).toEqual([])
    expect(faults(scene)).toEqual([])
  })
})

test('a tracking weapon that is upgraded to a line checks against the TL of each ship on it', () => {
  const beyond = (id, r, tl) => raider({ id, position: at(0, r), ac: 30, tl })
  const scene = gunfight({ tracking: 4, line: true }, {}, {}, beyond('far', -5, 15), beyond('sly', -4, 16))
  scene.when(SHOOT, { gunnery: 15, 'weapon-damage': 3 }).when(ADVANCE)
  playTo(scene, 'helm', 2).when(ADVANCE, { gunnery: 15 }).when(ADVANCE)
  expect(['raider', 'far', 'sly'].map((id) => scene.ship(id).hull)).toEqual([97, 97, 100])
  expect(faults(scene)).toEqual([])
})

test('a ship and a mine that slide together do not meet', () => {
  const field = { weapons: [RACK], minefields: [{ weapon: 'rack', hexes: [at(0, -1)] }] }
  const scene = among({ kind: 'gravity-field', toward: 'n' }, hulk(field))
  playTo(scene, 'engineering', 2)
  expect(scene.rolls('mine')).toEqual([])
  expect(scene.ship('kestrel')).toMatchObject({ position: at(0, -1), effects: [{ position: at(0, -2) }] })
})

test('a swallowed ship lays no mines', () => {
  const swallow = { holds: 'large', atOnce: true, damage: '1d4', ac: 9, tl: 9, hole: 20, dc: 20, holeDc: 9 }
  const scene = toTurn(bite(facing(prey({ weapons: [RACK] }), maw({ swallow }))), 'kestrel')
  expect(scene.refuses({ type: 'lay-mines', ship: 'kestrel', weapon: 'rack' }).message).toBe(
    'Kestrel is off the map.',
  )
})

test('a swallowed ship can pass its turn, though another now lies where it was taken', () => {
  const swallow = { holds: 'large', atOnce: true, damage: '1d4', ac: 9, tl: 9, hole: 20, dc: 20, holeDc: 9 }
  const scene = bite(facing(prey(), maw({ swallow })))
  scene.when({ type: 'set-ship', ship: 'maw', position: at(0, 0), reason: 'it swims on' })
  toTurn(scene, 'kestrel').when({ type: 'pass', ship: 'kestrel' })
  expect(scene.ship('kestrel')).toMatchObject({ inside: 'maw', flown: 0 })
})

test('boarders cannot overrun a creature, even one that is given a complement', () => {
  const scene = facing(prey({ weapons: [gun({ pathogen: true })] }), maw({}, { complement: 1 }))
  lands(scene, AT_MAW, 3).when(ADVANCE, { boarding: 20 })
  expect([scene.ship('maw').status, scene.rolls('critical-system').length]).toEqual(['active', 1])
})

test('static hampers an ECM attack', () => {
  const jamming = { crew: [SCIENTIST], weapons: [module()] }
  const scene = playTo(graze(gunfight({ scatterscan: true }, {}, jamming)), 'gunnery')
  scene.when({ ...ACTIVATE, ship: 'raider', target: 'kestrel' })
  expect(modifiersOf(scene, 'activate-ecm').scatterscan).toBe(-2)
})

describe('a disrupting scan is a scan', () => {
  const DISRUPT = { type: 'disrupting-scan', ship: 'kestrel', target: 'raider' }
  const NOQUAL = { materials: { sensors: 'noqual' } }

  test('for an enemy that feigns disaster', () => {
    const scene = bridge('engineering', NOQUAL, { crew: crewOf() })
    scene.when({ type: 'feign-disaster', ship: 'raider', crew: 'eng' }, { 'feign-disaster': 1 })
    playTo(scene, 'helm').when(DISRUPT)
    expect(modifiersOf(scene, DISRUPT.type)['feign-disaster']).toBe(-2)
  })

  test('after a realignment that backfires', () => {
    const crew = crewOf({}, officer('mate', 'chief-mate', { skills: {} }))
    const scene = turnOf(bridge('helm', { ...NOQUAL, crew }), 'kestrel')
    scene.when({ type: 'manual-realignment', ship: 'kestrel' }, { 'manual-realignment': 1 })
    expect(scene.refuses(DISRUPT).message).toBe(scene.refuses({ ...DISRUPT, type: 'scan' }).message)
  })
})
