import { describe, expect, test } from 'vitest'
import { ADVANCE, at, fly, GUNNER, gun, PILOT } from '../combat/skirmish.fixture.ts'
import {
  AT_MAW,
  BITE,
  bite,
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
const BELLY = { holds: 'large', damage: '1d100', ac: 12, tl: 10, hole: 20, dc: 19, holeDc: 14 }
const DIGEST = { type: 'digest', ship: 'maw' }
const FIRE = { type: 'fire-inside', ship: 'kestrel', weapon: 'gun' }
const ESCAPE = { type: 'escape', ship: 'kestrel' }

const gulper = (belly, overrides) => maw({ swallow: { ...BELLY, atOnce: true, ...belly } }, overrides)
const swallowed = (belly, ship, creature) => bite(facing(prey(ship), gulper(belly, creature)))
const isInside = (scene, id = 'kestrel') => scene.ship(id).inside === 'maw'
const fire = (scene, damage, face = 19, landing) =>
  toGunnery(scene).when(FIRE, { 'fire-inside': face, 'weapon-damage': damage }).when(ADVANCE, landing)

describe('swallowing', () => {
  test.each([
    ['medium', true],
    ['large', false],
  ])('a second bite by a Large creature swallows a held %s ship: %s', (size, expected) => {
    const scene = bite(facing(prey({ size }), maw({ hold: { dc: 20 }, swallow: BELLY })))
    expect(isInside(scene)).toBe(false)
    expect(isInside(bite(scene))).toBe(expected)
    expect(scene.status('maw').ac).toBe(expected ? 15 : 13)
  })

  test('it swallows only the ship that it holds', () => {
    const weapons = [{ ...JAWS, arc: 'turret' }]
    const scene = bite(
      facing(
        prey(),
        maw({ hold: { dc: 20 }, swallow: BELLY }, { weapons }),
        prey({ id: 'tern', position: at(0, -2) }),
      ),
    )
    expect(isInside(lands(scene, { ...BITE, target: 'tern' }, 1), 'tern')).toBe(false)
  })

  test.each([
    [{ size: 'large' }, true],
    [{ size: 'huge' }, false],
    [{ shields: 40 }, false],
  ])('at once, it swallows %j: %s', (ship, expected) => {
    expect(isInside(swallowed({}, ship))).toBe(expected)
  })

  test('a weapon that is not melee swallows nothing', () => {
    expect(isInside(lands(facing(prey(), gulper()), { ...BITE, weapon: 'spit' }, 1))).toBe(false)
  })

  test('the room for one Large ship holds two Medium, and a wreck takes none', () => {
    const others = [prey({ id: 'tern', position: at(0, -2) }), prey({ id: 'skua', position: at(1, -1) })]
    const scene = bite(facing(prey(), gulper({}, { weapons: [{ ...JAWS, arc: 'turret' }] }), ...others))
    const eat = (target) => isInside(lands(scene, { ...BITE, target }, 1), target)
    expect([eat('tern'), eat('skua')]).toEqual([true, false])
    scene.when({ type: 'set-ship', ship: 'tern', hull: -101, reason })
    expect(eat('skua')).toBe(true)
    expect(scene.refuses({ type: 'set-ship', ship: 'tern', hull: 5, reason }).message).toContain(
      'give a position too',
    )
  })

  test('the ship is off the map, but fights on', () => {
    const scene = swallowed()
    expect(story(scene, 'players')).toContain('Kestrel is swallowed by Maw.')
    expect(scene.state.outcome).toBeUndefined()
    expect(toTurn(scene, 'kestrel').refuses(fly('F')).message).toBe('Kestrel is off the map.')
    expect(toGunnery(scene).refuses(AT_MAW).code).toBe('illegal-target')
    expect(offered(scene, 'shoot')).toEqual([])
    expect(faults(scene)).toEqual([])
  })

  test.each([
    ['dies', { type: 'set-ship', ship: 'maw', hull: 0 }],
    ['is removed', { type: 'remove-ship', ship: 'maw' }],
  ])('it comes out beside a creature that %s', (_, command) => {
    const scene = swallowed()
      .when({ type: 'set-ship', ship: 'maw', position: at(5, 5), reason })
      .when({ ...command, reason })
    expect(scene.ship('kestrel').unplaced).toBeUndefined()
    expect(story(scene)).toContain('Kestrel tumbles out, at 5,4.')
  })

  test('it stays in when another ship is removed', () => {
    const scene = bite(facing(prey(), gulper(), prey({ id: 'tern', position: at(9, 9) })))
    expect(isInside(scene.when({ type: 'remove-ship', ship: 'tern', reason }))).toBe(true)
  })
})

describe('damage inside', () => {
  test('comes as each round starts, spread over the quadrants', () => {
    const shields = { forward: 0, port: 9, starboard: 9, aft: 9 }
    const scene = bite(
      facing(prey({ shields }), gulper({ eachRound: true, damage: '(1d100+2)x2' }, { size: 'huge' })),
      1,
      { digestion: 4 },
    )
    expect(scene.ship('kestrel')).toMatchObject({ hull: 96, shields: { port: 6, starboard: 6, aft: 6 } })
    expect(scene.ship('kestrel').effects).toEqual([])
    expect(story(scene)).toContain('Maw digests')
    expect(story(scene, 'players')).toContain('Digestion burns Kestrel')
    expect(toGunnery(scene).refuses(DIGEST).message).toBe('Digest needs a belly that works at will.')
    expect(faults(scene)).toEqual([])
  })

  test("or by a gunner's action, once a round, landing with the hits", () => {
    const actions = [{ role: 'gunner', count: 2, bonus: 0 }]
    const scene = toGunnery(facing(prey(), maw({ actions, swallow: { ...BELLY, atOnce: true } })))
    expect(scene.refuses({ ...DIGEST, crew: 'gunner-1' }).message).toBe('Maw has swallowed nothing.')
    expect(lands(scene, { ...BITE, crew: 'gunner-1' }, 1).rolls('digestion')).toEqual([])
    toGunnery(scene).when({ ...DIGEST, crew: 'gunner-1' })
    expect(scene.refuses({ ...DIGEST, crew: 'gunner-2' }).code).toBe('already-used')
    expect(scene.ship('kestrel').hull).toBe(99)
    expect(scene.when(ADVANCE, { digestion: 9 }).ship('kestrel').hull).toBe(90)
    expect(scene.rolls('digestion')[0].modifiers).toEqual([])
    expect(story(scene)).toContain('grinds what has been swallowed')
    expect(faults(scene)).toEqual([])
  })

  test('it lands at a ceasefire too, and meets the Damage Threshold', () => {
    const digested = (digestion) => {
      const scene = bite(facing(prey({ damageThreshold: 5 }), gulper()), 10)
      return toGunnery(scene).when(DIGEST).when({ type: 'end' }, { digestion }).ship('kestrel').hull
    }
    expect([digested(5), digested(6)]).toEqual([90, 84])
  })

  test('a creature with no belly cannot digest', () => {
    expect(toGunnery(facing(prey(), maw())).refuses(DIGEST).message).toContain('needs a belly')
  })

  test.each([
    [1, 0],
    [0, 1],
  ])('with %i Shield Points forward, its EMP scrambles %i systems', (forward, scrambled) => {
    const scene = swallowed({ emp: true }).when({
      type: 'set-ship',
      ship: 'kestrel',
      shields: { forward, port: 9, starboard: 9, aft: 9 },
      reason,
    })
    toGunnery(scene).when(DIGEST).when(ADVANCE, { digestion: 4 })
    expect(scene.ship('kestrel').effects.filter(({ kind }) => kind === 'scramble')).toHaveLength(scrambled)
  })
})

describe('firing from inside', () => {
  test('any weapon bears, against the inside AC or TL', () => {
    const weapons = [
      gun({ arc: 'aft' }),
      gun({ id: 'torpedo', tracking: 10 }),
      gun({ id: 'pulse', emp: true }),
    ]
    const scene = toGunnery(swallowed({}, { weapons }))
    expect(
      offered(scene, 'fire-inside', 'kestrel').map(({ command, check }) => [command.weapon, check.dc]),
    ).toEqual([
      ['gun', 12],
      ['torpedo', 10],
    ])
    expect(scene.encounter.as('players').legalCommands({ type: 'fire-inside' })[0].check.dc).toBeUndefined()
    expect(scene.refuses({ ...FIRE, weapon: 'pulse' }).message).toBe(
      'The pulse is of no use inside a creature.',
    )
    expect(scene.refuses({ ...FIRE, weapon: 'gum' })).toMatchObject({
      code: 'unknown-weapon',
      message: expect.stringContaining('did you mean "gun"'),
    })
  })

  test('is not for a ship outside', () => {
    expect(toGunnery(facing(prey(), gulper())).refuses(FIRE).message).toBe(
      'Fire inside needs the ship to have been swallowed.',
    )
  })

  test.each([11, 12])('a roll of %i uses the weapon up for the round', (face) => {
    const crew = [PILOT, GUNNER, { id: 'mate', role: 'gunner' }]
    const scene = toGunnery(swallowed({}, { crew, weapons: [gun({ limitedFire: 1 })] }))
    scene.when({ ...FIRE, crew: 'gunner' }, { 'fire-inside': face })
    expect(scene.refuses(FIRE).message).toContain('already fired')
    expect(story(scene)).toMatch(new RegExp(`fires the gun from inside.*a ${face === 12 ? 'hit' : 'miss'}`))
    expect(scene.when(ADVANCE).ship('maw').hull < 100).toBe(face === 12)
    expect(offered(toGunnery(scene), 'fire-inside', 'kestrel')).toEqual([])
  })

  test.each([
    [5, 100, 99],
    [6, 94, 96],
    [11, 89, 94],
  ])(
    '%i damage against a threshold of 5 skips the shields, and leaves %i and %i Hull Points',
    (damage, creature, ship) => {
      const scene = fire(swallowed({ damageThreshold: 5 }, {}, { shields: 40, damageThreshold: 15 }), damage)
      expect([scene.ship('maw').hull, scene.ship('kestrel').hull]).toEqual([creature, ship])
      expect(story(scene)).toContain(
        damage === 5 ? 'The lining of its gut stops it' : 'The blowback hits Kestrel',
      )
      expect(scene.ship('maw').conditions).toEqual({})
      expect(faults(scene)).toEqual([])
    },
  )

  test("the inside threshold is not the outside's", () => {
    expect(lands(facing(prey(), gulper({ damageThreshold: 5 })), AT_MAW, 5).ship('maw').hull).toBe(95)
  })

  test('the blowback meets the ship’s threshold, and 1 damage has none', () => {
    const scene = bite(facing(prey({ damageThreshold: 5 }), gulper()), 10)
    expect(fire(scene, 10).ship('kestrel').hull).toBe(90)
    expect(fire(scene, 1).eventsOf('damaged')).toHaveLength(1)
  })

  test('a natural 20 is a critical', () => {
    expect(fire(swallowed(), 1, 20, { 'critical-system': 61 }).ship('maw').conditions).toEqual({
      'part-heart': 'glitching',
    })
  })

  test('a shot lands at a ceasefire', () => {
    const scene = toGunnery(swallowed()).when(FIRE, { 'fire-inside': 19, 'weapon-damage': 8 })
    expect(scene.when({ type: 'end' }).ship('maw').hull).toBe(92)
  })

  test('killing the creature frees the ship, and a second shot is wasted', () => {
    const crew = [PILOT, GUNNER, { id: 'mate', role: 'gunner' }]
    const scene = toGunnery(swallowed({}, { crew, weapons: [gun(), gun({ id: 'second' })] }))
    fire(
      scene.when({ ...FIRE, crew: 'mate', weapon: 'second' }, { 'fire-inside': 19, 'weapon-damage': 100 }),
      50,
    )
    expect(scene.ship('kestrel').hull).toBe(49)
    expect(isInside(scene)).toBe(false)
    expect(scene.state.outcome).toEqual({ result: 'victory', side: 'players' })
  })
})

describe('escape', () => {
  const dcOf = (scene) => offered(toTurn(scene, 'kestrel'), 'escape', 'kestrel')[0].check.dc
  const holes = (scene) =>
    story(scene, 'players').split('There is now a hole in Maw for Kestrel to fly through.').length - 1

  test('is easier once the damage from inside comes to a hole', () => {
    const scene = swallowed()
    expect([dcOf(fire(scene, 19)), holes(scene)]).toEqual([19, 0])
    expect([dcOf(fire(scene, 1)), holes(scene)]).toEqual([14, 1])
    expect(holes(fire(scene, 1))).toBe(1)
  })

  test.each([
    [18, true],
    [19, false],
  ])('a roll of %i leaves it inside: %s', (face, expected) => {
    const scene = toTurn(swallowed(), 'kestrel').when(ESCAPE, { escape: face })
    expect(isInside(scene)).toBe(expected)
    expect(story(scene, 'wild').includes('Kestrel bursts out, at 0,-2.')).toBe(!expected)
    expect(toNextRound(scene).state.round).toBe(3)
    expect(faults(scene)).toEqual([])
  })
})
