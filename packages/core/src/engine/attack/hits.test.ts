import { given } from '@aerobrake/testing'
import { expect, test } from 'vitest'
import {
  ADVANCE,
  armedWith,
  atGunnery,
  fly,
  GUNNER,
  gun,
  hit,
  kestrel,
  PILOT,
  raider,
  SHOOT,
} from '../../rules/combat/skirmish.fixture.ts'

const RETURN_FIRE = { ...SHOOT, ship: 'raider', target: 'kestrel' }

test.each([
  { weapon: { damage: '2d4' }, faces: [3, 4], amount: 7 },
  { weapon: { damage: '2d4+2' }, faces: [3, 4], amount: 9 },
  { weapon: { damage: '1d4-3' }, faces: [2], amount: 1 },
  { weapon: { damage: '2d6x10' }, faces: [3, 4], amount: 70, working: '7 x 10' },
  { weapon: { damage: '2d4+1', linked: true }, faces: [1, 2, 3, 4], amount: 12 },
])('$weapon rolling $faces deals $amount', ({ weapon, faces, amount, working }) => {
  const scene = atGunnery(armedWith(weapon), raider()).when(SHOOT, { gunnery: 15, 'weapon-damage': faces })
  expect(scene.rolls('weapon-damage')).toMatchObject([
    { faces, weapon: 'gun', cause: scene.rolls('gunnery')[0]?.roll },
  ])
  const [damaged] = scene.when(ADVANCE).eventsOf('damaged')
  expect([damaged?.amount, damaged?.working]).toEqual([amount, working])
})

test('power diverted to the weapons makes each 1 a 2', () => {
  const scene = given({
    ships: [
      armedWith({ damage: '3d4+1' }, { crew: [GUNNER, { id: 'engineer', role: 'engineer' }] }),
      raider(),
    ],
  })
    .when({ type: 'divert', ship: 'kestrel', to: 'weapons' }, { divert: 20 })
    .when(ADVANCE)
    .when(ADVANCE)
    .when(SHOOT, { gunnery: 15, 'weapon-damage': [1, 2, 1] })
  expect(scene.rolls('weapon-damage')).toMatchObject([
    {
      total: 7,
      modifiers: [
        { source: 'weapon', value: 1 },
        { source: 'divert', value: 2 },
      ],
    },
  ])
})

test.each(['advance', 'end'] as const)(
  'hits land on %s, in helm order, so a doomed ship still fires',
  (type) => {
    const armed = { crew: [PILOT, GUNNER], weapons: [gun()], hull: 10 }
    const scene = given({ ships: [kestrel(armed), raider(armed)] })
      .when(ADVANCE, { 'helm-order': [12, 3] })
      .when(fly('', 'raider'))
      .when(fly(''))
      .when(ADVANCE)
      .when(SHOOT, { gunnery: 15, 'weapon-damage': 50 })
    expect(scene.ship('raider').hull).toBe(10)
    scene.when(RETURN_FIRE, { gunnery: 15, 'weapon-damage': 40 }).when({ type })
    expect(scene.eventsOf('damaged')).toMatchObject([
      { by: 'raider', hull: 40 },
      { by: 'kestrel', hull: 50 },
    ])
    expect(Object.values(scene.state.ships)).toMatchObject(
      Array(2).fill({ status: 'destroyed', effects: [] }),
    )
    expect(scene.state.outcome).toEqual({ result: type === 'end' ? 'called' : 'draw' })
  },
)

test('hits are not pooled against the Damage Threshold', () => {
  const shots = ['gun', 'second'].map((weapon) => ({ weapon, target: 'raider' }))
  const scene = atGunnery(
    kestrel({ weapons: [gun(), gun({ id: 'second' })] }),
    raider({ damageThreshold: 5 }),
  )
    .when({ type: 'fire-at-will', ship: 'kestrel', shots }, { gunnery: [19, 19], 'weapon-damage': [4, 5] })
    .when(ADVANCE)
  expect(scene.eventsOf('damaged')).toMatchObject([
    { amount: 4, hull: 0 },
    { amount: 5, hull: 0 },
  ])
})

test.each([
  [0, 1],
  [4, 0],
])('precise targeting into %i SP all round scores %i criticals', (shields, criticals) => {
  const scene = atGunnery(kestrel({ tier: 12 }), raider({ shields }))
    .when({ ...SHOOT, type: 'precise-targeting' }, { gunnery: 15, 'weapon-damage': 5 })
    .when(ADVANCE)
  expect(scene.rolls('critical-system')).toHaveLength(criticals)
})

test('a hit on a ship that the GM removes is forgotten', () => {
  const scene = atGunnery(kestrel(), raider()).when(SHOOT, { gunnery: 15 })
  scene.when({ type: 'remove-ship', ship: 'raider', reason: 'It jumps away' })
  expect(scene.when(ADVANCE).eventsOf('damaged')).toEqual([])
})

test('a hit that destroys its target does nothing more', () => {
  expect(
    hit(atGunnery(armedWith({ irradiate: 'low' }), raider({ hull: 10 })), 21).eventsOf('crew-exposed'),
  ).toEqual([])
})
