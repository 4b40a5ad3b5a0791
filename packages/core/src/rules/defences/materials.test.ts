import { given, testShip } from '@aerobrake/testing'
import { describe, expect, test } from 'vitest'
import { ADVANCE, armedWith, at, fly, GUNNER, raider, SHOOT } from '../combat/skirmish.fixture.ts'
import { bridge, crewOf, modifiersOf, offers, officer, playTo } from '../crew/bridge.fixture.ts'
import { facing, parsed, quadrants, story, struck } from './defences.fixture.ts'

const SCAN = { type: 'scan', ship: 'kestrel', target: 'raider' }
const exposure = (scene) => scene.eventsOf('crew-exposed').map(({ to }) => to)

test('an impossible pairing names the valid ones', () => {
  expect(() => parsed({ materials: { thrusters: 'noqual' } })).toThrow(/thrusters.*horacalcum.*inubrix/)
  expect(() => parsed({ weapons: [{ model: 'coilgun', arc: 'forward', material: 'djezet' }] })).toThrow(
    /material.*abysium.*adamantine-alloy.*inubrix/,
  )
})

describe('adamantine alloy', () => {
  const materials = { armor: 'adamantine-alloy' }

  test.each([
    [{ base: 10 }, 16],
    [undefined, 6],
    [16, 16],
  ])('mk 6 armour makes DT %j into %i', (damageThreshold, threshold) => {
    expect(parsed({ materials, armorBonus: 6, damageThreshold }).damageThreshold).toBe(threshold)
  })

  test('the armour needs its bonus, unless the threshold is printed', () => {
    expect(() => parsed({ materials })).toThrow(/armorBonus: is missing/)
    expect(parsed({ materials, damageThreshold: 16 }).damageThreshold).toBe(16)
  })

  test.each([
    ['adamantine-alloy', '3d6', 0, 9],
    ['adamantine-alloy', '3d6', 1, 6],
    ['adamantine-alloy', '3d6x10', 0, 90],
    ['inubrix', '3d6', 0, 6],
  ])('an %s %s that rolls 6 into %i SP deals %i', (material, damage, shields, amount) => {
    const scene = struck({ material, damage }, { shields: quadrants(shields) }, [1, 2, 3])
    expect(scene.eventsOf('damaged')).toMatchObject([{ amount }])
  })

  test('the narration shows the sum', () => {
    const scene = struck({ material: 'adamantine-alloy', damage: '2d6' }, {}, [1, 2])
    expect(story(scene)).toContain('3 + 2 (adamantine alloy) = 5 damage')
  })
})

describe('abysium', () => {
  const fire = (weapon) =>
    bridge('gunnery', {
      size: 'huge',
      weapons: [{ id: 'gun', arc: 'forward', range: 'short', damage: '1d4', ...weapon }],
    }).when(SHOOT, { gunnery: 10 })

  test.each([
    [{}, 'low radiation for 2 rounds (Fortitude DC 13)'],
    [{ class: 'heavy' }, 'medium radiation for 2 rounds (Fortitude DC 17)'],
    [{ class: 'capital' }, 'high radiation for 2 rounds (Fortitude DC 22)'],
    [{ class: 'heavy', irradiate: 'low' }, 'low radiation for 3 rounds (Fortitude DC 13)'],
    [{ material: 'inubrix', irradiate: 'low' }, 'low radiation for 2 rounds (Fortitude DC 13)'],
  ])('a weapon that is %j gives %s', (weapon, to) => {
    expect(
      exposure(fire({ material: 'abysium', ...weapon }).when(ADVANCE, { 'irradiate-duration': 2 })),
    ).toEqual([to])
  })

  test('another material does not irradiate', () => {
    expect(exposure(fire({ material: 'inubrix' }).when(ADVANCE))).toEqual([])
  })

  test.each([
    [{ base: 150 }, 187],
    [{ base: 300 }, 350],
    [300, 300],
  ])('a core of %j gives %i PCU', (powerCore, pcu) => {
    expect(parsed({ materials: { core: 'abysium' }, powerCore }).powerCore).toBe(pcu)
  })

  test.each([
    ['abysium', 100, 'nominal', ['low radiation for 1 round (Fortitude DC 13)']],
    ['abysium', 100, 'glitching', ['medium radiation for 1 round (Fortitude DC 17)']],
    ['abysium', 100, 'malfunctioning', ['high radiation for 1 round (Fortitude DC 22)']],
    ['abysium', 80, 'glitching', []],
    ['djezet', 100, 'nominal', []],
  ])('a core of %s, on a critical of %i while %s, gives %j', (core, face, powerCore, to) => {
    const target = { materials: { core }, conditions: { powerCore }, crew: [GUNNER] }
    const scene = struck({}, target, 21, { 'critical-system': face })
    expect(exposure(scene)).toEqual(to)
    expect(story(scene).includes('Aboard Raider, the gunner is exposed')).toBe(to.length > 0)
  })
})

describe('djezet sensors', () => {
  const scanning = (range, hexes) =>
    bridge('helm', { sensors: { range }, materials: { sensors: 'djezet' } }, { position: at(0, -hexes) })

  test.each([
    ['short', 7],
    ['medium', 15],
    ['long', 30],
  ])('%s ones have an increment of %i', (range, hexes) => {
    expect(modifiersOf(scanning(range, hexes).when(SCAN), 'scan').range).toBeUndefined()
    expect(modifiersOf(scanning(range, hexes + 1).when(SCAN), 'scan').range).toBe(-2)
    expect(offers(scanning(range, 5 * hexes), 'scan')).toHaveLength(1)
    expect(offers(scanning(range, 5 * hexes + 1), 'scan')).toEqual([])
  })
})

describe('horacalcum', () => {
  test.each([
    [{ base: 10 }, 11, undefined],
    [{ base: 12 }, 13, 1],
    [13, 13, undefined],
  ])('thrusters make speed %j into %i, with Piloting %s', (given, speed, piloting) => {
    const ship = parsed({ materials: { thrusters: 'horacalcum' }, speed: given })
    expect([ship.speed, ship.acceleration, ship.modifiers.piloting]).toEqual([speed, speed, piloting])
  })

  test.each([
    ['horacalcum', 10, 7],
    ['horacalcum', 1, 1],
    ['siccatite', 10, 10],
  ])('%s countermeasures let a projectile of speed %i fly %i', (countermeasures, tracking, hexes) => {
    const scene = facing(
      { tracking, range: 'long' },
      { materials: { countermeasures }, position: at(0, -20) },
    )
    expect(scene.when(SHOOT, { gunnery: 19 }).ship('kestrel').effects).toMatchObject([
      { position: at(0, -hexes) },
    ])
  })
})

describe('inubrix', () => {
  const INUBRIX = { material: 'inubrix' }

  test.each([
    [20, 'malfunctioning', 'The inubrix shot strikes the same system again'],
    [21, 'glitching', 'The inubrix shot goes no deeper'],
  ])('on a d%% of %i, a critical leaves its system %s', (inubrix, engines, told) => {
    const scene = struck(INUBRIX, {}, 21, { 'critical-system': 80, inubrix })
    expect(scene.ship('raider').conditions).toEqual({ engines })
    expect(story(scene)).toContain(told)
  })

  test.each([
    [INUBRIX, { biomechanical: true }],
    [INUBRIX, { creature: true }],
    [{ material: 'adamantine-alloy' }, {}],
  ])('%j against %j has no such chance', (weapon, target) => {
    const scene = playTo(given({ ships: [armedWith(weapon), raider(target)] }), 'gunnery')
    scene.when(SHOOT, { gunnery: 19, 'weapon-damage': 21 }).when(ADVANCE, { 'critical-system': 80 })
    expect(scene.rolls('inubrix')).toEqual([])
  })

  const inStorm = (thrusters) =>
    given({
      atmosphere: { hazards: [{ id: 'squall', kind: 'electric-storm', severity: 'light' }] },
      ships: [testShip({ materials: { thrusters }, shields: 40 })],
    })
      .when(ADVANCE)
      .when(fly(''))
      .when(ADVANCE, {
        'lightning-strike': 1,
        'lightning-dodge': 1,
        'lightning-damage': 4,
        'lightning-quadrant': 1,
      })

  test.each([
    ['inubrix', 1, 98],
    ['horacalcum', undefined, 94],
  ])('%s thrusters give %s against lightning, and 16 damage leaves %i HP', (thrusters, bonus, hull) => {
    const scene = inStorm(thrusters)
    expect(modifiersOf(scene, 'lightning-dodge').inubrix).toBe(bonus)
    expect(scene.ship('kestrel').hull).toBe(hull)
  })

  test('they also lessen a hazard in space', () => {
    const hazards = [{ id: 'zone', kind: 'damaging-zone', damage: '1d20' }]
    const ships = [testShip({ materials: { thrusters: 'inubrix' } })]
    const scene = playTo(given({ hazards, ships }), 'gunnery').when(ADVANCE)
    const [{ amount, hull }] = scene.eventsOf('damaged')
    expect(hull).toBe(Math.max(0, amount - 4))
  })

  test('the narration credits them', () => {
    expect(story(inStorm('inubrix'))).toContain('Shields lose 10, inubrix stops 4 and the hull loses 2')
  })

  test('they do nothing for a stunt, or against a gun', () => {
    const materials = { thrusters: 'inubrix' }
    const scene = bridge('helm', { materials }).when({ type: 'evade', ship: 'kestrel' })
    expect(modifiersOf(scene, 'evade').inubrix).toBeUndefined()
    expect(struck({}, { materials }, 10).ship('raider').hull).toBe(90)
  })
})

describe('noqual', () => {
  test.each([
    ['noqual', { mystical: true }, 17],
    ['noqual', { mystical: true, tracking: 9 }, 17],
    ['noqual', {}, 15],
    ['siccatite', { mystical: true }, 15],
  ])('%s armour meets %j at %i', (armor, weapon, dc) => {
    expect(facing(weapon, { materials: { armor } }).when(SHOOT).rolls('gunnery')[0].dc).toBe(dc)
  })

  test.each([
    ['noqual', 3],
    ['siccatite', 0],
  ])("%s armour adds %i to its own magic officer's DC, and nothing to its engineer's", (armor, more) => {
    const crew = crewOf({}, officer('mage', 'magic-officer'))
    const dcs = (materials) =>
      ['precognition', 'divert'].map(
        (type) => offers(bridge('engineering', { crew, materials }), type)[0].check.dc,
      )
    const [magic, engineering] = dcs(undefined)
    expect(dcs({ armor })).toEqual([magic + more, engineering])
  })

  const NOQUAL = { materials: { sensors: 'noqual' } }
  const DISRUPT = { ...SCAN, type: 'disrupting-scan' }

  // The DC is 16, and the officer has +10.
  test.each([
    [5, 0, undefined],
    [10, 1, undefined],
    [11, 1, 2],
    [16, 1, 3],
  ])(
    'a disrupting scan on a %i learns %i, and the sensors glitch until round %s ends',
    (face, items, round) => {
      const scene = bridge('helm', NOQUAL).when(DISRUPT, { 'disrupting-scan': face })
      expect(scene.state.scans[0]?.items ?? 0).toBe(items)
      expect(scene.ship('raider').effects[0]?.until.round).toBe(round)
      expect(playTo(scene, 'helm', 2).status('raider').systems.sensors).toBe(round ? 'glitching' : 'nominal')
    },
  )

  test('both sides are told', () => {
    const scene = bridge('helm', NOQUAL).when(DISRUPT, { 'disrupting-scan': 11 })
    expect(story(scene, 'players')).toContain('turns noqual sensors on Raider')
    expect(story(scene, 'pirates')).toContain("Raider's sensors are glitching until round 2 ends")
  })

  test('it meets whatever foils a scan', () => {
    const dcOf = (type) => offers(bridge('helm', NOQUAL, { holographicMantle: true }), type)[0].check.dc
    expect([dcOf('scan'), dcOf('disrupting-scan')]).toEqual([21, 21])
    const failed = (type) =>
      bridge('helm', NOQUAL, { biocamouflage: true }).when({ ...SCAN, type }, { [type]: 1 })
    expect(failed('disrupting-scan').events.map(({ type }) => type)).toEqual(
      failed('scan').events.map(({ type }) => type),
    )
  })

  test.each([[{}], [{ materials: { sensors: 'djezet' } }]])('%j cannot make one', (ship) => {
    expect(bridge('helm', ship).refuses(DISRUPT).message).toBe('Disrupting scan needs noqual sensors.')
  })
})

describe('siccatite', () => {
  const SICCATITE = { materials: { countermeasures: 'siccatite' } }

  test.each([
    [{}, SICCATITE, 19, 16],
    [SICCATITE, {}, 16, 19],
    [SICCATITE, SICCATITE, 19, 19],
    [{ materials: { countermeasures: 'horacalcum' } }, {}, 16, 16],
  ])('%j against %j scans at DC %i, and balances at %i', (own, enemy, scan, balance) => {
    const scene = bridge('helm', own, enemy)
    expect(['scan', 'balance', 'evade'].map((type) => offers(scene, type)[0].check.dc)).toEqual([
      scan,
      balance,
      16,
    ])
  })

  test.each([
    ['thick', 3],
    ['normal', 2],
    ['thin', 1.5],
    ['none', 0],
  ])('in the lowest layer of %s air, its armour has a multiplier of %s', (density, multiplier) => {
    const ships = [testShip({ layer: 'lowest', materials: { armor: 'siccatite' } })]
    const scene = given({ atmosphere: { density }, ships }).when(ADVANCE).when(fly('FF'))
    expect(scene.ship('kestrel').hull).toBe(100 - 4 * multiplier)
  })
})
