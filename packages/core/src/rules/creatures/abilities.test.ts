import { BOOK, factsOf } from '@aerobrake/core'
import { given } from '@aerobrake/testing'
import { describe, expect, test } from 'vitest'
import { ADVANCE, at, GUNNER, gun, PILOT } from '../combat/skirmish.fixture.ts'
import {
  AT_MAW,
  BITE,
  bite,
  critical,
  facing,
  faults,
  JAWS,
  lands,
  maw,
  offered,
  prey,
  story,
  toGunnery,
  toNextRound,
  toTurn,
} from './beast.fixture.ts'

const reason = 'testing'
const wild = (creature, overrides, ship) => facing(prey(ship), maw(creature, overrides))

describe('death throes', () => {
  const KILL = { type: 'set-ship', ship: 'maw', hull: 0, reason }
  test.each([
    [{ deathThroes: true }, ['2d6+1', '1d4'], 13],
    [{ deathThroes: true }, ['1d4x10'], 40],
    [{ deathThroes: true }, ['1d100'], 50],
    [{ deathThroes: true }, [], 50],
    [{ deathThroes: true, retreats: true }, [], 0],
    [{}, [], 0],
  ])('%j with weapons of %j deals %i', (creature, dice, damage) => {
    const weapons = [
      ...dice.map((each, index) => gun({ id: `w${index}`, damage: each })),
      gun({ id: 'pulse', emp: true }),
    ]
    expect(wild(creature, { weapons }).when(KILL).ship('kestrel').hull).toBe(100 - damage)
  })
})

test('biological redundancy ignores the first critical only', () => {
  const scene = lands(wild({ biologicalRedundancy: true }), AT_MAW, 1, {}, 20)
  expect(scene.rolls('critical-system')).toEqual([])
  expect(story(scene)).toContain('Maw shrugs off its first critical.')
  expect(critical(scene, 61).ship('maw').conditions).toEqual({ 'part-heart': 'glitching' })
})

describe('regeneration', () => {
  test.each([
    [true, 10, 94],
    [true, 3, 100],
    [false, 10, 90],
  ])('%s, after %i damage, leaves a tier 4 creature %i', (regeneration, damage, hull) => {
    expect(lands(wild({ regeneration }), AT_MAW, damage).ship('maw').hull).toBe(hull)
  })

  test('does nothing for one that is whole, or out of action', () => {
    expect(toNextRound(wild({ regeneration: true })).eventsOf('ship-changed')).toEqual([])
    const scene = facing(
      prey(),
      maw({ regeneration: true, retreats: true }),
      maw({}, { id: 'mate', position: at(9, 9) }),
    )
    expect(lands(scene, AT_MAW, 100).ship('maw').hull).toBe(0)
  })
})

test.each([
  [true, gun({ id: 'gun', name: 'Mining Laser' }), 11, 95],
  [true, { id: 'gun', model: 'gyrolaser', arc: 'forward' }, 8, 96],
  [true, gun({ id: 'laser', name: 'Old Faithful' }), 11, 95],
  [true, gun(), 11, 89],
  [false, gun({ name: 'Laser' }), 11, 89],
])('crystalline %s against %j', (crystalline, weapon, damage, hull) => {
  const scene = lands(
    wild({ crystalline }, {}, { weapons: [weapon] }),
    { ...AT_MAW, weapon: weapon.id },
    damage,
  )
  expect(scene.ship('maw').hull).toBe(hull)
  expect(/its crystalline body stops/i.test(story(scene))).toBe(hull > 89)
})

describe('resistances', () => {
  const weapons = [
    gun(),
    gun({ id: 'pulse', emp: true }),
    gun({ id: 'seeker', emp: true, tracking: 9 }),
    gun({ id: 'beam', tractorBeam: true }),
    gun({ id: 'grapnel', tractorBeam: true, tracking: 9 }),
  ]
  test.each([
    [{ empResistance: true }, [15, 19, 19, 15, 15]],
    [{ gravitonResistance: true }, [15, 15, 15, 19, 15]],
    [{}, [15, 15, 15, 15, 15]],
  ])('%j gives the DCs %j', (creature, dcs) => {
    expect(
      offered(toGunnery(wild(creature, {}, { weapons })), 'shoot', 'kestrel').map(({ check }) => check.dc),
    ).toEqual(dcs)
  })

  test('a side that has scanned its defences can audit a shot against them', () => {
    const crew = [PILOT, GUNNER, { id: 'sage', role: 'science-officer' }]
    const scene = toTurn(wild({ empResistance: true }, {}, { weapons, crew }), 'kestrel')
    toGunnery(scene.when({ type: 'scan', ship: 'kestrel', target: 'maw' }, { scan: 16 })).when(
      { ...AT_MAW, weapon: 'pulse' },
      { gunnery: 17 },
    )
    expect(scene.encounter.as('players').state.contacts.maw).toMatchObject({
      defenses: { empResistance: true },
      weapons: [],
    })
    expect(faults(scene)).toEqual([])
  })

  test.each([
    [true, 5],
    [false, 0],
  ])(
    'graviton resistance %s gives %i to break free, and nothing to other checks',
    (gravitonResistance, bonus) => {
      const scene = lands(
        wild({ gravitonResistance }, {}, { weapons, size: 'large' }),
        { ...AT_MAW, weapon: 'beam' },
        1,
      )
      expect(offered(scene, 'divert')[0].check.bonus).toBe(0)
      expect(offered(toTurn(scene, 'maw'), 'break-free')[0].check.bonus).toBe(bonus)
    },
  )
})

describe('speed burst', () => {
  const BURST = { type: 'speed-burst', ship: 'maw' }

  test('gives +4 speed for the round, at no action', () => {
    const scene = wild({ speedBurst: true, teleportation: true })
    expect(offered(scene, 'speed-burst').map(({ command }) => command.crew)).toEqual(['pilot'])
    expect(scene.when(BURST, { recharge: 2 }).status('maw').speed).toBe(12)
    expect(story(scene)).toMatch(/puts on a burst of speed.*It recharges in 2 rounds/s)
    expect(factsOf(BOOK, scene.ship('maw'))).toEqual(['Speed burst is recharging until round 3'])
    expect(offered(toTurn(scene, 'maw'), 'teleport')).not.toEqual([])
    expect(toNextRound(scene).status('maw').speed).toBe(8)
    expect(faults(scene)).toEqual([])
  })

  test.each([1, 4])('after a %i, it is ready that many rounds later', (rounds) => {
    const scene = wild({ speedBurst: true }).when(BURST, { recharge: rounds })
    for (let waited = 0; waited < rounds; waited++) {
      expect(scene.refuses(BURST)).toEqual({
        code: 'already-used',
        message: `Speed burst is recharging until round ${1 + rounds}.`,
      })
      toNextRound(scene)
    }
    expect(offered(scene, 'speed-burst')).toHaveLength(1)
  })

  test.each([undefined, false])('is not for a creature with %s', (speedBurst) => {
    expect(wild({ speedBurst }).refuses(BURST).code).toBe('cannot-act')
  })
})

describe('teleportation', () => {
  const to = (q, r) => ({ type: 'teleport', ship: 'maw', hex: at(q, r), facing: 'ne' })
  const ready = (ship) => toTurn(wild({ teleportation: true }, {}, ship), 'maw')

  test('goes to any free hex within 5, in place of the move', () => {
    const scene = ready()
    expect(offered(scene, 'teleport')).toHaveLength(89 * 6)
    expect(scene.refuses(to(0, 5)).message).toBe('It reaches only 5 hexes.')
    expect(scene.refuses(to(0, 0)).message).toBe('That hex is not free.')
    scene.when(to(0, 4), { recharge: 2 })
    expect(scene.ship('maw')).toMatchObject({ position: at(0, 4), facing: 'ne', flown: 0, trail: [] })
    expect(story(scene, 'players')).toContain('Maw vanishes, and appears at 0,4, facing northeast.')
    expect(toTurn(toNextRound(scene), 'maw').refuses(to(0, 3)).code).toBe('already-used')
    expect(faults(scene)).toEqual([])
  })

  test('never lands in a massive asteroid', () => {
    const hazards = [{ kind: 'massive-asteroid', region: { hexes: [at(0, 3), at(0, 1)] } }]
    const scene = toTurn(
      given({ hazards, ships: [prey({ position: at(0, 2), hidden: true }), maw({ teleportation: true })] }),
      'maw',
    )
    expect(scene.refuses(to(0, 3))).toEqual({ code: 'illegal-choice', message: 'That hex is not free.' })
    expect([at(0, 1), at(0, 2), at(0, 3)]).not.toContainEqual(scene.when(to(0, 2)).ship('maw').position)
  })

  test("a hidden ship's hex is not refused", () => {
    const scene = ready({ hidden: true }).when(to(0, 0))
    expect(scene.ship('maw').position).not.toEqual(at(0, 0))
  })

  test('is not for a creature that lacks it, or holds a ship', () => {
    expect(toTurn(wild(), 'maw').refuses(to(0, 3)).message).toBe('Teleport needs a creature that can.')
    expect(
      toTurn(bite(wild({ teleportation: true, hold: { dc: 20 } })), 'maw').refuses(to(0, 3)).message,
    ).toBe('Maw is holding a ship.')
  })
})

describe('titanic slam', () => {
  const SLAM = { ...BITE, weapon: 'titanic-slam' }

  test('deals 1.5 times its dice, and recharges', () => {
    const scene = toGunnery(wild({ titanicSlam: '1d100' }))
      .when(SLAM, { recharge: 2, gunnery: 19, 'weapon-damage': 11 })
      .when(ADVANCE)
    expect(scene.ship('kestrel').hull).toBe(84)
    expect(story(scene)).toContain('11 x 1.5 = 16 damage')
    expect(toGunnery(scene).refuses(SLAM).code).toBe('already-used')
    expect(scene.when(BITE, { gunnery: 19, 'weapon-damage': 10 }).rolls('recharge')).toEqual([])
    expect(scene.when(ADVANCE).ship('kestrel').hull).toBe(74)
    expect(faults(scene)).toEqual([])
  })

  test('a weapon that only has its id is a plain one', () => {
    expect(lands(wild({}, { weapons: [{ ...JAWS, id: SLAM.weapon }] }), SLAM, 10).ship('kestrel').hull).toBe(
      90,
    )
  })
})

describe('talents', () => {
  const STALK = { type: 'cunning-predator', ship: 'maw', target: 'kestrel', system: 'engines' }
  const ROAR = { type: 'fearsome', ship: 'maw', target: 'kestrel', phase: 'gunnery' }
  const REALIGN = { type: 'realign-energy', ship: 'maw' }

  test('a cunning predator targets a system with its good skill bonus', () => {
    const scene = wild({ cunningPredator: 9 }).when(ADVANCE)
    expect(offered(scene, STALK.type)).toHaveLength(5)
    expect(offered(scene, STALK.type)[0].check.bonus).toBe(9)
    scene.when(STALK, { 'cunning-predator': 19, recharge: 1 })
    expect(scene.rolls(STALK.type)[0].skill).toBe('computers')
    expect(story(scene)).toContain("targets Kestrel's engines")
    expect(scene.refuses(STALK).code).toBe('already-used')
    expect(bite(scene).ship('kestrel').conditions).toEqual({ engines: 'glitching' })
    expect(faults(scene)).toEqual([])
  })

  test.each([
    [{ sensors: false }, STALK, 'has no sensors'],
    [{ conditions: { sensors: 'malfunctioning' } }, STALK, 'push action'],
    [{}, { ...STALK, target: 'maw' }, 'not an enemy'],
  ])('it keeps the terms of the action: %j, %j', (overrides, command, message) => {
    expect(wild({ cunningPredator: 0 }, overrides).when(ADVANCE).refuses(command).message).toContain(message)
  })

  test('a part that hampers science hampers it', () => {
    const overrides = {
      criticalTable: [{ upTo: 100, name: 'Eyes', effect: 'science-officer' }],
      conditions: { 'part-eyes': 'glitching' },
    }
    expect(offered(wild({ cunningPredator: 9 }, overrides).when(ADVANCE), STALK.type)[0].check.bonus).toBe(7)
  })

  test.each([
    [11, 0],
    [12, -2],
  ])(
    'a fearsome +9 with a roll of %i against 21 gives the enemy %i, and uses up its one taunt',
    (face, penalty) => {
      const scene = wild({ fearsome: 9 }).when(ROAR, { fearsome: face, recharge: 1 })
      expect(offered(toGunnery(scene), 'shoot', 'kestrel')[0].check.bonus).toBe(penalty)
      expect(toNextRound(scene).refuses(ROAR).message).toContain('already been taunted')
      expect(offered(wild({ fearsome: 9 }), ROAR.type).map(({ command }) => command.type)).toEqual(
        Array(6).fill(ROAR.type),
      )
    },
  )

  test('realign energy balances the shields, which is no push action', () => {
    const overrides = {
      shields: { forward: 40, port: 0, starboard: 0, aft: 0 },
      conditions: { sensors: 'malfunctioning' },
    }
    const scene = wild({ realignEnergy: 9 }, overrides)
    expect(scene.refuses(REALIGN).code).toBe('wrong-phase')
    scene.when(ADVANCE).when(REALIGN, { 'realign-energy': 11 })
    expect(scene.ship('maw').shields).toEqual({ forward: 10, port: 10, starboard: 10, aft: 10 })
    expect(offered(wild({ realignEnergy: 0 }, { shields: 40 }).when(ADVANCE), REALIGN.type)[1]).toMatchObject(
      { command: REALIGN, points: 6 },
    )
  })
})
