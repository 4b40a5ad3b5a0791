import type { ShipInput } from '@aerobrake/events'
import { describe, expect, test } from 'vitest'
import {
  ADVANCE,
  armedWith,
  at,
  atGunnery,
  GUNNER,
  kestrel,
  nextGunnery,
  raider,
  SHOOT,
} from '../../rules/combat/skirmish.fixture.ts'

const other = (id: string, q: number, r: number, more: Partial<ShipInput> = {}) =>
  raider({ id, position: at(q, r), ...more })

test.each([
  { tracking: undefined, die: 10, dc: 16, success: true },
  { tracking: undefined, die: 9, dc: 16, success: false },
  { tracking: 10, die: 6, dc: 12, success: true },
  { tracking: 10, die: 5, dc: 12, success: false },
])('with tracking $tracking, $die + 6 against $dc hits: $success', ({ tracking, die, dc, success }) => {
  const crew = [{ ...GUNNER, skills: { gunnery: 6, piloting: 30 } }]
  const scene = atGunnery(
    armedWith({ tracking }, { crew, orders: { glide: false } }),
    raider({ ac: 16, tl: 12 }),
  ).when(SHOOT, { gunnery: die })
  expect(scene.rolls('gunnery')).toMatchObject([
    {
      ship: 'kestrel',
      crew: 'gunner',
      skill: 'gunnery',
      weapon: 'gun',
      target: 'raider',
      total: die + 6,
      dc,
      success,
    },
  ])
  expect(scene.when(ADVANCE).eventsOf('damaged')).toHaveLength(success ? 1 : 0)
})

test.each([
  [20, 21, false],
  [1, 1, true],
])('a natural %i against AC %i is not automatic', (die, ac, success) => {
  expect(atGunnery(kestrel(), raider({ ac })).when(SHOOT, { gunnery: die }).rolls('gunnery')).toMatchObject([
    { success },
  ])
})

test.each([
  ['forward', 'portWeapons', 'malfunctioning', 19, true],
  ['forward', 'forwardWeapons', 'glitching', 17, true],
  ['turret', 'aftWeapons', 'malfunctioning', 15, true],
  ['turret', 'aftWeapons', 'wrecked', 15, false],
] as const)('a %s weapon with %s %s totals %i', (arc, system, condition, total, success) => {
  const scene = atGunnery(armedWith({ arc }, { conditions: { [system]: condition } }), raider()).when(SHOOT, {
    gunnery: 19,
  })
  expect(scene.rolls('gunnery')).toMatchObject([{ total, success }])
})

test('limited fire counts misses too', () => {
  const scene = atGunnery(armedWith({ limitedFire: 2 }), raider()).when(SHOOT, { gunnery: 1 })
  expect(scene.eventsOf('counted')).toMatchObject([{ rule: 'limited-fire', counter: 'shots:gun', value: 1 }])
  nextGunnery(scene).when(SHOOT, { gunnery: 1 })
  expect(nextGunnery(scene).refuses(SHOOT)).toEqual({
    code: 'already-used',
    message: 'The gun has no shots left.',
  })
})

describe('an array', () => {
  test('checks at -4 against every ship in the arc, nearest first, with one damage roll', () => {
    const scene = atGunnery(
      armedWith({ array: true }, { computer: { bonus: 3 } }),
      other('far', 0, -6),
      raider(),
      other('ally', 1, -2, { side: 'players' }),
      other('abeam', 2, -1),
      other('beyond', 0, -51),
    ).when({ ...SHOOT, computer: true }, { gunnery: [19, 15, 19], 'weapon-damage': 7 })
    expect(scene.rolls('gunnery').map(({ target, total }) => [target, total])).toEqual([
      ['ally', 15],
      ['raider', 14],
      ['far', 13],
    ])
    expect(scene.rolls('gunnery')[0]?.modifiers).toEqual([{ source: 'array', value: -4 }])
    expect(scene.when(ADVANCE).eventsOf('damaged')).toMatchObject([{ ship: 'ally', amount: 7 }])
  })

  test('keeps a one-off bonus for the named target, though an ally is nearer', () => {
    const scene = atGunnery(armedWith({ array: true }), raider(), other('ally', 1, -2, { side: 'players' }))
      .when({ type: 'grant', ship: 'kestrel', modifier: 2, reason: 'a steady hand' })
      .when(SHOOT, { gunnery: [5, 5] })
    expect(scene.rolls('gunnery').map(({ target, total }) => [target, total])).toEqual([
      ['ally', 5 - 4],
      ['raider', 5 - 4 + 2],
    ])
  })

  test('on a turret sweeps only the arc of its target', () => {
    const scene = atGunnery(
      armedWith({ array: true, arc: 'turret' }),
      raider(),
      other('far', 0, -4),
      other('abeam', 2, -1),
    )
    scene.when(SHOOT, { gunnery: [19, 19], 'weapon-damage': 7 })
    expect(scene.rolls('gunnery')).toHaveLength(2)
    expect(scene.when(ADVANCE).eventsOf('damaged')).toMatchObject([
      { ship: 'raider', amount: 7 },
      { ship: 'far', amount: 7 },
    ])
  })

  test('of projectiles carries its one damage roll to each', () => {
    const scene = atGunnery(armedWith({ array: true, tracking: 3 }), raider(), other('far', 0, -5))
    scene.when(SHOOT, { gunnery: [19, 19], 'weapon-damage': 7 })
    expect(nextGunnery(scene, { gunnery: 15 }).rolls('weapon-damage')).toEqual([])
    scene.when(ADVANCE)
    expect([scene.ship('raider').hull, scene.ship('far').hull]).toEqual([93, 93])
  })
})

describe('a line', () => {
  const hulls = (scene: ReturnType<typeof atGunnery>) =>
    Object.values(scene.state.ships).flatMap(({ id, hull }) => (hull < 100 ? id : []))

  test('compares one check with each AC, out to one increment', () => {
    const scene = atGunnery(
      armedWith({ line: true }),
      other('last', 0, -5, { facing: 'n' }),
      raider(),
      other('ally', 0, -1, { side: 'players' }),
      other('armoured', 0, -4, { ac: 16 }),
      other('beyond', 0, -6),
      other('aside', 1, -3),
    ).when(SHOOT, { gunnery: 15, 'weapon-damage': 7 })
    const [check, ...more] = scene.rolls('gunnery')
    expect(more).toEqual([])
    expect(scene.eventsOf('noted')).toMatchObject(
      ['also hits Ally', 'misses Armoured', 'also hits Last'].map((what) => ({
        rule: 'line',
        cause: check?.roll,
        note: `The beam ${what}`,
      })),
    )
    expect(
      scene
        .when(ADVANCE)
        .eventsOf('damaged')
        .map(({ ship, amount, quadrant }) => [ship, amount, quadrant]),
    ).toEqual([
      ['ally', 7, 'forward'],
      ['raider', 7, 'forward'],
      ['last', 7, 'aft'],
    ])
  })

  test.each<[string, Partial<ShipInput>, string[]]>([
    ['stops at a Damage Threshold that negates it', { damageThreshold: 7 }, []],
    ['passes one that does not', { damageThreshold: 6 }, ['raider', 'far']],
    ['passes shields that soak it', { damageThreshold: 7, shields: 28 }, ['far']],
    ['passes a target that it misses', { ac: 16 }, ['far']],
  ])('%s', (_, target, damaged) => {
    const scene = atGunnery(armedWith({ line: true }), raider(target), other('far', 0, -4))
    scene.when(SHOOT, { gunnery: 15, 'weapon-damage': 7 }).when(ADVANCE)
    expect(hulls(scene)).toEqual(damaged)
    expect(scene.eventsOf('noted')).toMatchObject(
      damaged.length ? [] : [{ rule: 'line', note: 'The beam stops short of Far' }],
    )
  })

  test('from a capital weapon passes small ships by', () => {
    const scene = atGunnery(
      armedWith({ line: true, class: 'capital' }, { size: 'huge' }),
      raider(),
      other('gnat', 0, -1, { size: 'small' }),
    )
    expect(hulls(scene.when(SHOOT, { gunnery: 15 }).when(ADVANCE))).toEqual(['raider'])
  })

  test('from a wrecked arc hits nobody', () => {
    const scene = atGunnery(
      armedWith({ line: true }, { conditions: { forwardWeapons: 'wrecked' } }),
      raider(),
      other('far', 0, -4),
    )
    expect(hulls(scene.when(SHOOT, { gunnery: 20 }).when(ADVANCE))).toEqual([])
  })
})
