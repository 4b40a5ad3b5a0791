import { audit, narrate } from '@aerobrake/replay'
import { given, testShip } from '@aerobrake/testing'
import { describe, expect, test } from 'vitest'
import { eachEnemy, noChoice } from '../engine/action/choices.ts'
import { leaveEffect } from '../engine/action/take-action.ts'
import { callForPiloting } from '../engine/check/called-check.ts'
import { dealDamage } from '../engine/damage/damage.ts'
import { HAZARD_STEPS } from '../engine/rule/step.ts'
import { rulebookOf } from './in-force.ts'

const ADVANCE = { type: 'advance' }
const houseRule = (parts) => ({ name: 'ours', version: '1', ...parts })
const start = (parts, ...ships) =>
  given({ ships: ships.length ? ships : [testShip()] }, { houseRules: [houseRule(parts)] })

const plot = {
  type: 'house-plot',
  role: 'house-navigator',
  choices: eachEnemy,
  check: () => ({ dc: 10 }),
  succeed: (act) => leaveEffect(act, { kind: 'bonus', value: 3, on: { rule: 'helm-order' } }),
}
const navigator = {
  role: 'house-navigator',
  skill: 'computers',
  acts: 'in-engineering',
  systems: ['sensors'],
  seats: () => 1,
}

describe('a house role', () => {
  const crew = [
    { id: 'nav', role: 'house-navigator', skills: { computers: 5 } },
    { id: 'pilot', role: 'pilot' },
  ]
  const raider = testShip({ id: 'raider', side: 'pirates', position: { q: 0, r: -3 }, crew: [] })
  const aboard = (more) => start({ roles: [navigator], actions: [plot] }, testShip({ crew, ...more }), raider)
  const PLOT = { type: 'house-plot', ship: 'kestrel', target: 'raider' }

  test('is awaited in its phase, and acts in no other', () => {
    const scene = aboard()
    expect(scene.encounter.waitingOn()).toEqual([{ ship: 'kestrel', crew: 'nav', role: 'house-navigator' }])
    expect(scene.when(ADVANCE).refuses(PLOT).code).toBe('wrong-phase')
  })

  test('rolls its skill, hampered by its system', () => {
    const scene = aboard({ conditions: { sensors: 'glitching' } }).when(PLOT, { 'house-plot': 7 })
    expect(scene.rolls('house-plot')).toMatchObject([{ skill: 'computers', total: 7 + 5 - 2, success: true }])
    expect(scene.when(ADVANCE, { 'helm-order': 10 }).rolls('helm-order')[0].total).toBe(13)
  })

  test('has its seats', () => {
    const change = (crew, role) => ({ type: 'change-role', ship: 'kestrel', crew, role })
    const scene = aboard()
    expect(scene.refuses(change('pilot', 'house-navigator')).code).toBe('illegal-choice')
    scene.when(change('nav', 'none')).when(change('pilot', 'house-navigator'))
    expect(scene.encounter.legalCommands({ type: 'house-plot' })).toMatchObject([
      { command: { crew: 'pilot' } },
    ])
  })

  test('is told plainly when its rule has no words, or is not at hand', () => {
    const { log } = aboard().when(PLOT).encounter
    expect(narrate(log).at(-1).text).toContain("Kestrel's navigator acts (plot). Computers")
  })

  test.each([
    [{ target: undefined }, 'illegal-choice', 'Plot needs a choice. Try it with target "raider".'],
    [{ target: 'kestrel' }, 'illegal-choice', 'Plot cannot be taken with target "kestrel"'],
    [{ arc: 'aft' }, 'illegal-choice', 'Plot cannot be taken with target "raider", arc "aft"'],
    [{ depth: 3 }, 'bad-command', 'depth: unknown key'],
    [{ type: 'house-plott' }, 'bad-command', 'type: unknown value "house-plott"; did you mean "house-plot"?'],
  ])('refuses its action with %j', (fields, code, message) => {
    expect(aboard().refuses({ ...PLOT, ...fields })).toMatchObject({
      code,
      message: expect.stringContaining(message),
    })
  })

  test('is unknown without its rule', () => {
    expect(() => given({ ships: [testShip({ crew })] })).toThrow(
      'ships[0].crew[0].role: unknown value "house-navigator"',
    )
    const scene = given({ ships: [testShip()] })
    expect(
      scene.refuses({ type: 'change-role', ship: 'kestrel', crew: 'pilot', role: 'house-navigator' }).code,
    ).toBe('bad-command')
    const ship = testShip({ id: 'tern', position: { q: 1, r: 1 }, house: { cloak: 1 } })
    expect(scene.refuses({ type: 'add-ship', ship, reason: 'late' }).message).toBe(
      'ship.house.cloak: no house rule in force has this',
    )
  })
})

describe('a house action', () => {
  const crew = [
    { id: 'cap', role: 'captain' },
    { id: 'pilot', role: 'pilot' },
    { id: 'gun', role: 'gunner' },
  ]
  const raider = testShip({ id: 'raider', side: 'pirates', tier: 10, position: { q: 0, r: -3 } })
  const weapons = ['forward', 'aft'].map((arc) => ({ id: arc, arc, range: 'short', damage: '1d4' }))
  const jam = { type: 'house-jam', role: 'captain', choices: noChoice, succeed() {} }
  const JAM = { type: 'house-jam', ship: 'kestrel' }
  const aboard = (action, parts, ship) =>
    start({ actions: [{ ...jam, ...action }], ...parts }, testShip({ crew, weapons, ...ship }), raider)
  const first = (ship) => ({
    [`${ship}/helm-order`]: 1,
    [`${ship === 'raider' ? 'kestrel' : 'raider'}/helm-order`]: 20,
  })
  const stay = (ship) => ({ type: 'fly', ship, path: '' })

  test('stays a check when its roll is given a text', () => {
    const scene = aboard(
      { check: () => ({ dc: 10 }) },
      { rolls: { 'house-jam': { text: 'Jams.' }, hum: { check: 'called' } } },
    )
    scene.when({ type: 'grant', ship: 'kestrel', check: 'house-jam', modifier: 2, reason: 'a gadget' })
    expect(scene.when(JAM, { 'house-jam': 5 }).rolls('house-jam')[0].total).toBe(5 + 2)
  })

  test('keeps the DC that an unscanned enemy sets from its own side', () => {
    const check = ({ state }, { target }) => ({ dc: state.ships[target].stats.tier })
    const scene = aboard({ choices: eachEnemy, check })
    const { encounter } = scene
    const seat = encounter.as('players')
    expect(encounter.legalCommands(JAM)[0].check.dc).toBe(10)
    expect(seat.legalCommands(JAM)[0].check).toEqual({ bonus: 0, modifiers: [] })
    scene.when({ ...JAM, target: 'raider' })
    const roll = seat.log.entries[0].events.find(({ type }) => type === 'rolled')
    expect([roll.veiled, roll.dc]).toEqual([true, undefined])
  })

  test("that is the whole move waits for its ship's turn, and ends it", () => {
    const scene = aboard({ wholeMove: true }).when(ADVANCE, first('raider'))
    expect(scene.refuses(JAM).code).toBe('not-your-turn')
    scene.when(stay('raider')).when(JAM)
    expect([scene.encounter.state.step, scene.ship('kestrel').flown]).toEqual(['all-moved', 0])
  })

  test("of an on-turn role is not taken in the enemy's turn", () => {
    const roles = [{ role: 'house-lookout', skill: 'computers', acts: 'on-turn' }]
    const lookout = { id: 'eye', role: 'house-lookout' }
    const scene = aboard({ role: lookout.role }, { roles }, { crew: [...crew, lookout] })
    const isAwaited = () => scene.encounter.waitingOn().some(({ crew }) => crew === 'eye')
    scene.when(ADVANCE, first('raider'))
    expect([scene.refuses(JAM).code, isAwaited()]).toEqual(['not-your-turn', false])
    scene.when(stay('raider'))
    expect(isAwaited()).toBe(true)
    scene.when(JAM)
  })

  test('of a gunner relies on the gun that it names, or else on every gun', () => {
    const inGunnery = (action) =>
      aboard(
        { role: 'gunner', check: () => ({ dc: 10 }), ...action },
        {},
        { conditions: { forwardWeapons: 'malfunctioning' } },
      )
        .when(ADVANCE, first('raider'))
        .when(stay('raider'))
        .when(stay('kestrel'))
        .when(ADVANCE)
    const bonuses = (action) =>
      inGunnery(action)
        .encounter.legalCommands(JAM)
        .map(({ command, check }) => [command.weapon, check.bonus])
    const choices = (_, who) => weapons.map(({ id }) => ({ ...who, weapon: id }))
    expect(bonuses({ choices })).toEqual([
      ['forward', -4],
      ['aft', 0],
    ])
    expect(bonuses({ choices, push: true })).toEqual([['aft', 0]])
    expect(bonuses({})).toEqual([[undefined, -4]])
    expect(inGunnery({ push: true }).refuses(JAM).message).toContain('is a push action')
  })

  test("leaves effects that have its rule's traits", () => {
    const succeed = (act) => {
      for (const value of [1, 2]) leaveEffect(act, { kind: 'bonus', value, on: {} })
    }
    const scene = aboard({ succeed }, { traits: { stacks: true } })
      .when(JAM)
      .when(ADVANCE, first('kestrel'))
    expect(scene.rolls('helm-order')[0].modifiers).toEqual([{ source: 'house-jam', value: 1 + 2 }])
  })
})

test('standing orders may name any check of a house rule, until it marks those that it calls', () => {
  const steps = [
    { step: 'helm-end', affect: (play, ship) => callForPiloting(play, ship, { rule: 'weave', dc: 5 }) },
  ]
  const ordering = (check, rolls) => () =>
    start({ steps, rolls }, testShip({ orders: { computer: [check] } }))
  expect(ordering('weave', { weave: { text: 'Weave.' } })).not.toThrow()
  expect(ordering('weave', { stones: { text: 'Stones.' } })).not.toThrow()
  expect(ordering('weave', { weave: { check: 'called' } })).not.toThrow()
  expect(ordering('waeve', { weave: { check: 'called' } })).toThrow('did you mean "weave"?')
})

test('a rule that is changed after use has its new behaviour in the next encounter', () => {
  const rule = houseRule({ modifiers: [() => ({ source: 'luck', value: 1 })] })
  const total = () =>
    given({ ships: [testShip()] }, { houseRules: [rule] })
      .when(ADVANCE, { 'helm-order': 10 })
      .rolls('helm-order')[0].total
  expect(total()).toBe(11)
  rule.modifiers.push(() => ({ source: 'more luck', value: 2 }))
  expect(total()).toBe(13)
  rule.modifiers[0] = () => undefined
  expect(total()).toBe(12)
})

test('a rule finds the house rules in play', () => {
  const seen = []
  start({ steps: [{ step: 'helm-start', run: ({ houseRules }) => seen.push(...houseRules) }] }).when(ADVANCE)
  expect(seen[0]).toMatchObject({ name: 'ours', version: '1' })
})

test('a game has one version of a rule, but its audit may be given several', () => {
  const houseRules = ['1', '2'].map((version) => houseRule({ version, roles: [navigator], actions: [plot] }))
  const { log } = start({ roles: [navigator], actions: [plot] }).when({ type: 'end' }).encounter
  expect(audit(log, { houseRules }).verdict).toBe('verified')
  expect(() =>
    given({ ships: [testShip()] }, { houseRules: [houseRule(), houseRule({ version: '2' })] }),
  ).toThrow('houseRules[1].name: "ours" is used twice')
})

test("a house key given beside the book's is told where it belongs", () => {
  const parts = { properties: [{ key: 'scorching' }], systems: [{ key: 'cloak' }] }
  const weapons = [{ model: 'coilgun', arc: 'aft', scorching: 1 }]
  expect(() => start(parts, testShip({ weapons }))).toThrow('write it as house: { scorching: 1 }')
  expect(() => start(parts, testShip({ cloak: 1 }))).toThrow('write it as house: { cloak: 1 }')
})

test('a step runs in open space: once, and for each ship or the one that moved', () => {
  const seen = []
  const steps = HAZARD_STEPS.map((step) => ({
    step,
    run: () => seen.push(step),
    affect: (_, ship) => seen.push(ship.id),
  }))
  const drone = (id, q) => testShip({ id, crew: [], position: { q, r: 0 } })
  start({ steps }, drone('a', 0), drone('b', 1)).when({ type: 'wait', rounds: 1 }).when({ type: 'end' })
  expect(seen.join(' ')).toBe(
    'a b helm-start a move-end b move-end a b helm-end a b round-end a b combat-end',
  )
})

test("a house property with the key of one in the book is the house's alone", () => {
  const weapon = (id, more) => ({ id, arc: 'forward', range: 'short', damage: '1d4', ...more })
  const { weapons } = start(
    { properties: [{ key: 'array' }] },
    testShip({ weapons: [weapon('ours', { house: { array: 1 } }), weapon('theirs', { array: true })] }),
  ).ship('kestrel').stats
  const rules = rulebookOf([
    houseRule({ properties: [{ key: 'array', modifier: { source: 'ours', value: 1 } }] }),
  ])
  expect(weapons.map((each) => rules.weapon(each).modifiers)).toEqual([
    [{ source: 'ours', value: 1 }],
    [{ source: 'array', value: -4 }],
  ])
})

test('armour that a house rule adds is logged as what stopped the damage, and told so', () => {
  const plating = {
    absorbs: () => ({ rule: 'plating', amount: 3 }),
    steps: [
      {
        step: 'helm-start',
        affect: (play, ship) => dealDamage(play, ship, { rule: 'grit', amount: 10, quadrant: 'aft' }),
      },
    ],
    words: { plating: { name: 'the plating' } },
  }
  const scene = start(plating, testShip({ shields: 8 })).when(ADVANCE)
  const { log, houseRules } = scene.encounter
  expect(scene.eventsOf('damaged')).toMatchObject([
    { shields: 2, stopped: [{ rule: 'plating', amount: 3 }], hull: 5 },
  ])
  expect(
    narrate(log, { houseRules })
      .map(({ text }) => text)
      .join(),
  ).toContain('Shields lose 2, the plating stops 3 and the hull loses 5')
  expect(audit(log, { houseRules }).findings).toEqual([])
})

test.each([
  [{ modifers: [] }, 'modifers: unknown key; did you mean "modifiers"?'],
  [
    { hazards: [{ kind: 'hail', step: 'helm-end', affect() {}, reachesGrond: true }] },
    'hazards[0].reachesGrond: unknown key; did you mean "reachesGround"?',
  ],
  [{ hazards: [{ kind: 'hail', affect() {} }] }, 'hazards[0].step: is missing'],
  [{ steps: [{ step: 'round-end' }] }, 'steps[0].affect: is missing: give affect for each ship, or run'],
  [{ properties: [{ key: 'hot', onhit() {} }] }, 'properties[0].onhit: unknown key'],
  [
    { steps: [{ step: 'round-ends', run() {} }] },
    'steps[0].step: unknown value "round-ends"; did you mean "round-end"?',
  ],
  [{ actions: [{ ...plot, type: 'plot', role: 'pilot' }] }, 'actions[0].type: must be "house-" and then'],
  [{ actions: [{ ...plot, role: 'pilot', choices: undefined }] }, 'actions[0].choices: is missing'],
  [{ actions: [plot] }, 'actions[0].role: unknown value "house-navigator"'],
  [{ roles: [navigator], actions: [plot, plot] }, 'actions[1].type: "house-plot" is used twice'],
  [{ roles: [navigator, navigator] }, 'roles[1].role: "house-navigator" is used twice'],
  [{ rolls: { peek: { secrecy: { dc: 'never' } } } }, "rolls.peek.secrecy: is for the book's rules only"],
])('%j is refused', (parts, message) => {
  expect(() => start(parts)).toThrow(
    expect.objectContaining({
      code: 'bad-argument',
      message: expect.stringContaining(`houseRules[0].${message}`),
    }),
  )
})
