import type { ShipInput } from '@aerobrake/events'
import { describe, expect, test } from 'vitest'
import { ADVANCE, at, GUNNER, gun, SHOOT } from '../combat/skirmish.fixture.ts'
import { ACTIVATE, jammer, module, under } from './ecm.fixture.ts'
import { awaited, SCIENTIST, told } from './ordnance.fixture.ts'

const ARMED = { crew: [GUNNER], weapons: [gun()] }
const RETURN_FIRE = { ...SHOOT, ship: 'raider', target: 'kestrel' }
const TWO = { weapons: [module(), module({ id: 'second', navScram: true })] }
const shotsWith = (...weapons: string[]) => weapons.map((weapon) => ({ weapon, target: 'raider' }))
const RAPID = { type: 'rapid-jam', ship: 'kestrel', shots: shotsWith('module', 'second') } as const
const INSIDIOUS = { ...ACTIVATE, type: 'insidious-electronics' } as const

describe('activate ECM', () => {
  test.each([
    [15, ['nav-scram']],
    [14, []],
  ])('a total of %i against TL 15 leaves %j once hits land, and no damage', (face, effects) => {
    const scene = jammer({}, { ac: 30 }).when(ACTIVATE, { 'activate-ecm': face })
    expect(under(scene)).toEqual([])
    expect(told(scene)).toContain(
      `Kestrel turns its module on Raider. Computers ${face} against TL 15: ${effects.length ? 'hit' : 'miss'}`,
    )
    expect(told(scene, 'pirates')).toContain(
      `Kestrel turns ECM on Raider. Computers ${face} + ? against TL 15`,
    )
    expect([under(scene.when(ADVANCE)), scene.ship('raider').hull]).toEqual([effects, 100])
  })

  const officer = { ...SCIENTIST, skills: { computers: 15 }, ranks: { computers: 4 } }
  const shielded = (forward: number) => ({ shields: { forward, port: 5, starboard: 0, aft: 5 } })
  test.each<[string, Partial<ShipInput>, Partial<ShipInput>, number, number]>([
    ['ranks and Intelligence', { crew: [{ ...officer, intelligence: 3 }] }, {}, 7, 15],
    ["an NPC's gunnery", { crew: [officer, { ...GUNNER, skills: { gunnery: 9 } }] }, {}, 9, 15],
    ['range', {}, { position: at(0, -6) }, -2, 15],
    ['damaged sensors', { conditions: { sensors: 'glitching' } }, {}, -2, 15],
    ['damaged weapons', { conditions: { forwardWeapons: 'wrecked' } }, {}, 0, 15],
    ['a damaged core', { conditions: { powerCore: 'malfunctioning' } }, {}, -2, 15],
    ['shields on the quadrant', {}, shielded(1), 0, 17],
    ['shields elsewhere', {}, shielded(0), 0, 15],
    ['shields on one of two quadrants', {}, { ...shielded(1), position: at(1, -2) }, 0, 15],
    ['anti-hacking, against another module', {}, { antiHacking: 3 }, 0, 15],
    ['anti-hacking', { weapons: [module({ hacking: true })] }, { antiHacking: 3 }, 0, 18],
  ])('counts %s', (_, own, target, bonus, dc) => {
    const [way] = jammer(own, target).encounter.legalCommands({ type: ACTIVATE.type })
    expect(way).toMatchObject({ command: ACTIVATE, check: { bonus, dc } })
  })

  test('may use the computer, if there is one', () => {
    const scene = jammer({ computer: { bonus: 2 } }).when(
      { ...ACTIVATE, computer: true },
      { 'activate-ecm': 13 },
    )
    expect(scene.rolls(ACTIVATE.type)).toMatchObject([{ total: 15 }])
  })

  test('is no push, needs the arc, and uses the module for the round', () => {
    const crew = [SCIENTIST, { ...SCIENTIST, id: 'other' }]
    const scene = jammer({ crew, conditions: { sensors: 'malfunctioning' } }).when({
      ...ACTIVATE,
      crew: 'sci',
    })
    expect(scene.refuses(ACTIVATE).message).toBe('The module has already fired this round.')
    expect(jammer({}, { position: at(0, 3) }).refuses(ACTIVATE).code).toBe('illegal-target')
  })

  test('settles the arc of a target on a border', () => {
    const own = { crew: [SCIENTIST, GUNNER], weapons: [module(), gun({ arc: 'starboard' })] }
    expect(
      jammer(own, { position: at(1, -2) })
        .when(ACTIVATE)
        .refuses(SHOOT).message,
    ).toContain('has been fired on')
  })

  test('is for science officers, who are awaited in gunnery only with a module', () => {
    expect(awaited(jammer())).toEqual(['sci'])
    expect(awaited(jammer().when({ type: 'pass', ship: 'kestrel' }))).toEqual([])
    expect(awaited(jammer({ weapons: [gun()] }))).toEqual([])
    expect(jammer({ weapons: [gun()] }).refuses(ACTIVATE).message).toBe('Activate ECM needs an ECM module.')
    expect(jammer({ crew: [GUNNER] }).refuses({ ...SHOOT, weapon: 'module' }).code).toBe('illegal-choice')
  })

  test.each([
    [true, 20, 8],
    [true, 19, 10],
    [false, 20, 10],
  ])(
    "with critical successes %s, a roll of %i leaves the target's gunner's 10 at %i",
    (isOn, face, total) => {
      const scene = jammer({}, ARMED, isOn).when(ACTIVATE, { 'activate-ecm': face })
      expect(scene.when(RETURN_FIRE, { gunnery: 10 }).rolls('gunnery')).toMatchObject([{ total }])
    },
  )
})

describe('rapid jam', () => {
  test('uses two modules, each at -4', () => {
    const scene = jammer(TWO, {}, true).when(RAPID, { 'rapid-jam': [19, 18] })
    expect(scene.rolls(RAPID.type)).toMatchObject([
      { weapon: 'module', total: 15, success: true },
      { weapon: 'second', total: 14, success: false },
    ])
    expect(told(scene)).toContain('works two modules at once.')
    expect([under(scene), under(scene.when(ADVANCE))]).toEqual([[], ['nav-scram']])
  })

  test('is offered with two modules that bear', () => {
    expect(jammer(TWO).encounter.legalCommands({ type: RAPID.type })).toMatchObject([
      {
        command: RAPID,
        shots: RAPID.shots.map((shot) => ({ ...shot, arc: undefined, check: { bonus: -4 } })),
      },
    ])
    const actions = jammer().encounter.actions({ ship: 'kestrel', crew: 'sci' })
    expect(actions.find(({ type }) => type === RAPID.type)).toMatchObject({
      ways: [],
      refusal: { message: 'Too few modules that are ready bear on an enemy.' },
    })
  })

  test.each<[Partial<ShipInput>, ReturnType<typeof shotsWith>, string]>([
    [{}, shotsWith('module'), 'Rapid jam takes two shots.'],
    [{}, shotsWith('module', 'module'), 'The module can fire only once.'],
    [
      { computer: { bonus: 1 } },
      RAPID.shots.map((shot) => ({ ...shot, computer: true })),
      'only 1 bonus left',
    ],
    [{ conditions: { sensors: 'malfunctioning' } }, RAPID.shots, 'is a push action'],
  ])('is refused in case %#', (own, shots, message) => {
    expect(jammer({ ...TWO, ...own }).refuses({ ...RAPID, shots }).message).toContain(message)
  })

  test("on a critical success also jams the target's gunners", () => {
    expect(
      jammer(TWO, {}, true)
        .when(RAPID, { 'rapid-jam': [1, 20] })
        .ship('raider').effects,
    ).toMatchObject([{ rule: 'ecm', value: -2, on: { role: 'gunner' } }])
  })
})

describe('insidious electronics', () => {
  test.each([
    [20, [{ items: 1 }]],
    [14, []],
  ])('for a Resolve Point, a roll of %i scans %j', (face, scans) => {
    const scene = jammer({ resolve: 1 }).when(INSIDIOUS, { [INSIDIOUS.type]: face })
    expect(scene.state.scans).toMatchObject(scans)
    expect(told(scene)).toContain('hides a probe in the signal.')
    expect(scene.ship('kestrel').resolve).toBe(0)
    expect(under(scene.when(ADVANCE))).toHaveLength(scans.length)
  })

  test('may target a system instead', () => {
    const scene = jammer().when({ ...INSIDIOUS, choice: 'engines' }, { [INSIDIOUS.type]: 15 })
    expect(scene.state.scans).toEqual([])
    expect(scene.ship('kestrel').effects.at(-1)).toMatchObject({
      rule: 'target-system',
      target: 'raider',
      system: 'engines',
    })
  })

  test('offers a scan or each system', () => {
    expect(jammer().encounter.legalCommands({ type: INSIDIOUS.type })).toMatchObject(
      ['scan', 'lifeSupport', 'sensors', 'weapons', 'engines', 'powerCore'].map((choice) => ({
        command: { ...INSIDIOUS, choice },
        check: { dc: 15 },
      })),
    )
  })

  test('is a push for level 6, with a module that bears', () => {
    expect(jammer({ crew: [{ ...SCIENTIST, level: 5 }] }).refuses(INSIDIOUS).message).toContain('level 6')
    expect(jammer({ conditions: { sensors: 'malfunctioning' } }).refuses(INSIDIOUS).message).toContain('push')
    expect(jammer({}, { position: at(0, 3) }).refuses(INSIDIOUS).code).toBe('illegal-target')
  })

  test.each([
    [20, true, ['ecm'], 1],
    [20, false, [], 2],
    [19, true, [], 1],
    [19, false, [], 1],
  ])(
    'a roll of %i with jamOnCritical %s gives one critical result or none',
    (face, jamOnCritical, jammed, own) => {
      const scene = jammer({}, {}, true).when({ ...INSIDIOUS, jamOnCritical }, { [INSIDIOUS.type]: face })
      expect(under(scene)).toEqual(jammed)
      expect(scene.ship('kestrel').effects).toHaveLength(own)
    },
  )
})
