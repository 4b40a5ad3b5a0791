import { describe, expect, test } from 'vitest'
import { bridge, crewOf, modifiersOf, offers, officer, playTo, refusalOf } from '../bridge.fixture.ts'

const ship = 'kestrel'
const divert = (to, fields = {}) => ({ type: 'divert', ship, to, ...fields })
const overpower = (...to) => ({ type: 'overpower', ship, to })
const scan = { type: 'scan', ship, target: 'raider' }
const shoot = { type: 'shoot', ship, weapon: 'laser', target: 'raider' }
const shields = (forward, port, starboard, aft) => ({ forward, port, starboard, aft })

/** Plays out the round, and tells what each boost could have changed. */
function boosts(scene) {
  const { speed } = scene.status(ship)
  const science = playTo(scene, 'helm').when(scan, { scan: 1 }).rolls('scan')[0].total - 11
  const piloting = scene.when({ type: 'maneuver', ship }, { maneuver: 1 }).rolls('maneuver')[0].total - 11
  playTo(scene, 'gunnery').when(shoot, { gunnery: 10, 'weapon-damage': [1, 2] })
  return { speed, science, piloting, damage: scene.rolls('weapon-damage')[0].total }
}
const PLAIN = { speed: 8, science: 0, piloting: 0, damage: 3 }

test.each([
  [divert('engines'), 6, { speed: 10 }],
  [divert('science'), 6, { science: 2 }],
  [divert('weapons'), 6, { damage: 4 }],
  [divert('shields'), 6, {}],
  [divert('engines'), 5, {}],
  [overpower('engines', 'science', 'weapons'), 11, { speed: 10, science: 2, damage: 4 }],
  [overpower('shields', 'weapons', 'engines'), 11, { speed: 10, damage: 4 }],
  [overpower('engines', 'science', 'weapons'), 10, {}],
])('%j with a face of %i gives %j for this round', (command, face, gained) => {
  const scene = bridge('engineering').when(command, { [command.type]: face })
  expect(boosts(scene)).toEqual({ ...PLAIN, ...gained })
  expect(boosts(playTo(scene, 'engineering', 2))).toEqual(PLAIN)
})

test('the bonus to science names its source', () => {
  const scene = playTo(bridge('engineering').when(divert('science'), { divert: 6 }), 'helm')
  expect(modifiersOf(scene.when({ type: 'balance', ship }), 'balance')).toEqual({ computers: 10, divert: 2 })
})

describe('shields regain 5% of the PCU', () => {
  const drained = (powerCore, maxShields = 40) =>
    bridge('engineering', { powerCore, maxShields, shields: shields(10, 2, 5, 3) })

  test.each([
    [100, 40, undefined, shields(10, 5, 5, 5)],
    [119, 40, undefined, shields(10, 5, 5, 5)],
    [120, 40, undefined, shields(10, 6, 5, 5)],
    [100, 21, undefined, shields(10, 3, 5, 3)],
    [100, 40, { forward: 4, aft: 1 }, shields(14, 2, 5, 4)],
  ])('%i PCU, a maximum of %i, placed %j', (pcu, most, placed, after) => {
    const scene = drained(pcu, most).when(divert('shields', { shields: placed }), { divert: 6 })
    expect(scene.ship(ship).shields).toEqual(after)
    expect(scene.eventsOf('ship-changed')).toMatchObject([
      { rule: 'divert', cause: scene.rolls('divert')[0].roll },
    ])
  })

  test('full shields do not change', () => {
    expect(drained(100, 20).when(divert('shields'), { divert: 6 }).eventsOf('ship-changed')).toEqual([])
  })

  test('overpower places them too', () => {
    const scene = drained(100).when(
      { ...overpower('engines', 'science', 'shields'), shields: { port: 5 } },
      { overpower: 11 },
    )
    expect(scene.ship(ship).shields).toEqual(shields(10, 7, 5, 3))
  })

  test.each([
    ['shields', 'illegal-choice: Kestrel would regain 5 SP, so it cannot place 6.'],
    ['engines', 'illegal-choice: Kestrel would regain 0 SP, so it cannot place 6.'],
  ])('no more can be placed than a divert to %s regains', (to, refusal) => {
    expect(refusalOf(drained(100), divert(to, { shields: { forward: 3, aft: 3 } }))).toBe(refusal)
  })

  test('each offer says how many points it would regain', () => {
    const offered = (type) =>
      offers(drained(100), type).map(({ command, points }) => [String(command.to), points])
    expect(offered('divert')).toEqual([
      ['engines', undefined],
      ['science', undefined],
      ['weapons', undefined],
      ['shields', 5],
    ])
    expect(offered('overpower')).toEqual([
      ['science,weapons,shields', 5],
      ['engines,weapons,shields', 5],
      ['engines,science,shields', 5],
      ['engines,science,weapons', undefined],
    ])
  })
})

test("overpower's boosts must differ", () => {
  expect(refusalOf(bridge('engineering'), overpower('engines', 'weapons', 'engines'))).toBe(
    'illegal-choice: The three boosts must differ.',
  )
})

describe.each([divert('engines'), overpower('engines', 'science', 'weapons')])(
  'after $type, even a failure',
  (first) => {
    test.each([divert('science'), overpower('engines', 'science', 'shields')])(
      'another engineer cannot $type',
      (second) => {
        const scene = bridge('engineering', { crew: crewOf({}, officer('mate', 'engineer')) })
        scene.when({ ...first, crew: 'eng' }, { [first.type]: 1 })
        expect(refusalOf(scene, second)).toBe(
          'already-used: Kestrel has had its one divert or overpower this round.',
        )
      },
    )
  },
)
