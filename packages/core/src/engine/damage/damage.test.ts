import { describe, expect, test } from 'vitest'
import {
  ADVANCE,
  armedWith,
  at,
  atGunnery,
  GUNNER,
  gun,
  hit,
  kestrel,
  raider,
  SHOOT,
} from '../../rules/combat/skirmish.fixture.ts'

const forward = (points: number) => ({ forward: points, port: 9, starboard: 9, aft: 9 })

test.each([
  { shields: 10, threshold: 0, damage: 9, left: 1, hull: 0 },
  { shields: 10, threshold: 0, damage: 10, left: 0, hull: 0 },
  { shields: 10, threshold: 0, damage: 11, left: 0, hull: 1 },
  { shields: 0, threshold: 5, damage: 5, left: 0, hull: 0 },
  { shields: 0, threshold: 5, damage: 6, left: 0, hull: 6 },
  { shields: 10, threshold: 5, damage: 15, left: 0, hull: 0 },
  { shields: 10, threshold: 5, damage: 16, left: 0, hull: 6 },
])(
  '$damage damage into $shields SP and DT $threshold costs $hull HP',
  ({ shields, threshold, damage, left, hull }) => {
    const scene = hit(
      atGunnery(kestrel(), raider({ shields: forward(shields), damageThreshold: threshold })),
      damage,
    )
    expect(scene.ship('raider')).toMatchObject({ shields: forward(left), hull: 100 - hull })
  },
)

test('damage names its attacker, its quadrant and its roll', () => {
  const scene = atGunnery(kestrel(), raider({ shields: forward(4) })).when(SHOOT, {
    gunnery: 15,
    'weapon-damage': 7,
  })
  const cause = scene.rolls('weapon-damage')[0]?.roll
  expect(scene.when(ADVANCE).eventsOf('damaged')).toEqual([
    {
      type: 'damaged',
      rule: 'weapon-damage',
      cause,
      ship: 'raider',
      by: 'kestrel',
      amount: 7,
      quadrant: 'forward',
      shields: 4,
      hull: 3,
    },
  ])
})

describe('critical damage', () => {
  test.each([
    [100, 20, 0],
    [100, 21, 1],
    [80, 1, 1],
    [79, 19, 0],
    [79, 20, 1],
    [100, 40, 1],
    [100, 41, 2],
    [100, 100, 4],
    [1, 2, 1],
    [-1, 19, 0],
    [-1, 20, 1],
  ])('at %i of 100 HP, %i damage scores %i', (currentHull, damage, criticals) => {
    const bystander = raider({ id: 'escort', position: at(5, 5) })
    const scene = hit(atGunnery(kestrel(), raider({ currentHull, speed: 0 }), bystander), damage)
    expect(scene.rolls('critical-system')).toHaveLength(criticals)
  })

  test.each([
    { die: 20, damage: 7, shields: 8, hull: 100, criticals: 0 },
    { die: 20, damage: 7, shields: 5, hull: 98, criticals: 1 },
    { die: 19, damage: 7, shields: 5, hull: 98, criticals: 0 },
    { die: 20, damage: 26, shields: 5, hull: 79, criticals: 2 },
  ])(
    'a natural $die for $damage into $shields SP scores $criticals',
    ({ die, damage, shields, hull, criticals }) => {
      const scene = hit(atGunnery(kestrel(), raider({ shields: forward(shields) })), damage, {}, die)
      expect(scene.ship('raider').hull).toBe(hull)
      expect(scene.rolls('critical-system')).toHaveLength(criticals)
    },
  )

  test('a natural 20 that the Damage Threshold stops scores none', () => {
    const scene = hit(atGunnery(kestrel(), raider({ damageThreshold: 5 })), 5, {}, 20)
    expect(scene.rolls('critical-system')).toEqual([])
  })

  test('a very small hull has a threshold of 1', () => {
    expect(hit(atGunnery(kestrel(), raider({ hull: 4 })), 3).rolls('critical-system')).toHaveLength(2)
  })
})

test.each([
  [29, 'active'],
  [30, 'disabled'],
  [60, 'disabled'],
  [61, 'destroyed'],
])('%i damage leaves a ship of 30 HP %s', (damage, status) => {
  const scene = hit(atGunnery(kestrel(), raider({ hull: 30 })), damage)
  expect(scene.ship('raider')).toMatchObject({ status, hull: 30 - damage })
  const changes = scene.eventsOf('ship-changed').filter(({ set }) => set.status)
  expect(changes).toMatchObject(status === 'active' ? [] : [{ rule: 'weapon-damage', set: { status } }])
})

test('a wreck takes no criticals and no further hits', () => {
  const scene = atGunnery(kestrel({ weapons: [gun(), gun({ id: 'second' })] }), raider({ hull: 10 }))
    .when(
      {
        type: 'fire-at-will',
        ship: 'kestrel',
        shots: ['gun', 'second'].map((weapon) => ({ weapon, target: 'raider' })),
      },
      { gunnery: [19, 19], 'weapon-damage': [21, 5] },
    )
    .when(ADVANCE)
  expect(scene.ship('raider').hull).toBe(-11)
  expect(scene.rolls('critical-system')).toEqual([])
})

test.each([
  { shields: 10, damage: 7, left: 7, hull: 0 },
  { shields: 10, damage: 20, left: 0, hull: 0 },
  { shields: 10, damage: 23, left: 0, hull: 3 },
  { shields: 0, damage: 7, left: 0, hull: 7 },
])('a ripper for $damage into $shields SP leaves $left', ({ shields, damage, left, hull }) => {
  const scene = hit(atGunnery(armedWith({ ripper: true }), raider({ shields: forward(shields) })), damage)
  expect(scene.ship('raider')).toMatchObject({ shields: forward(left), hull: 100 - hull })
})

test('a disabled ship cannot act', () => {
  const scene = atGunnery(kestrel({ currentHull: 0 }), raider({ position: at(0, -9), crew: [GUNNER] }))
  expect(scene.refuses(SHOOT).code).toBe('cannot-act')
})
