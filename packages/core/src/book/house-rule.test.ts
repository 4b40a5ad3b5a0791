import { audit, narrate } from '@aerobrake/replay'
import { given, testShip } from '@aerobrake/testing'
import { describe, expect, test } from 'vitest'
import { eachEnemy } from '../engine/action/choices.ts'
import { leaveEffect } from '../engine/action/take-action.ts'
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
    expect(narrate(log).at(-1).text).toContain("Kestrel's nav acts (plot). Computers")
  })

  test.each([
    [
      { target: undefined },
      'illegal-choice',
      'Plot cannot be taken with no more fields. One of its choices has target "raider".',
    ],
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
