import type { ShipInput } from '@aerobrake/events'
import { given, testShip } from '@aerobrake/testing'
import { describe, expect, test } from 'vitest'
import { ADVANCE, at, atHelm, fly, GUNNER, PILOT, raider } from '../../rules/combat/skirmish.fixture.ts'

test('a move records each hex entered, and is the action of the pilot', () => {
  const scene = atHelm(testShip()).when(fly('ff r f l'))
  expect(scene.eventsOf('acted')).toEqual([
    { type: 'acted', rule: 'fly', ship: 'kestrel', crew: 'pilot', role: 'pilot', phase: 'helm' },
  ])
  expect(scene.eventsOf('moved')).toEqual([
    {
      type: 'moved',
      rule: 'fly',
      ship: 'kestrel',
      from: at(0, 0),
      hexes: [at(0, -1), at(0, -2), at(1, -3)],
      position: at(1, -3),
      facing: 'n',
      layer: 'space',
      flown: 3,
      path: 'FFRFL',
    },
  ])
})

test('after a stunt it is no second action, and follows from the roll of the stunt', () => {
  const scene = atHelm(testShip({ tier: 1 })).when(
    { type: 'flip-and-burn', ship: 'kestrel' },
    { 'flip-and-burn': 20 },
  )
  const cause = scene.rolls('flip-and-burn')[0]?.roll
  expect(scene.when(fly('FF')).eventsOf('moved')).toMatchObject([{ cause, position: at(0, -2), facing: 's' }])
  expect([scene.eventsOf('acted'), scene.ship('kestrel').effects]).toEqual([[], []])
})

test.each([
  ['good', 1],
  ['average', 2],
  ['poor', 3],
  ['clumsy', 4],
] as const)('a %s ship turns after %i hexes', (maneuverability, hexes) => {
  const scene = atHelm(testShip({ maneuverability }))
  expect(scene.refuses(fly(`${'F'.repeat(hexes - 1)}R`)).code).toBe('illegal-path')
  expect(scene.when(fly(`${'F'.repeat(hexes)}R`)).ship('kestrel').facing).toBe('ne')
})

test('a ship flies up to its speed, even on wrecked engines', () => {
  const scene = atHelm(testShip({ speed: 2, conditions: { engines: 'wrecked' } }))
  expect(scene.refuses(fly('FFF'))).toEqual({
    code: 'illegal-path',
    message: 'Kestrel cannot fly "FFF": this move allows 2 hexes (letter 3).',
  })
  expect(scene.when(fly('FF')).ship('kestrel').position).toEqual(at(0, -2))
})

test('hexes flown toward a turn do not carry over to the next round', () => {
  const scene = atHelm(testShip()).when(fly('FFF')).when(ADVANCE).when(ADVANCE).when(ADVANCE)
  expect(scene.refuses(fly('R')).code).toBe('illegal-path')
})

describe('an occupied hex', () => {
  test.each<[string, Partial<ShipInput>]>([
    ['an enemy', {}],
    ['an ally', { side: 'players' }],
    ['a disabled ship', { currentHull: 0, speed: 0 }],
  ])('with %s in it may be crossed, but not stopped in', (_, other) => {
    const scene = atHelm(testShip(), raider(other))
    expect(scene.refuses(fly('FFF'))).toEqual({
      code: 'illegal-path',
      message: `Kestrel cannot fly "FFF": it would stop in Raider's hex.`,
    })
    expect(scene.when(fly('FFFF')).ship('kestrel').position).toEqual(at(0, -4))
  })

  test('is free once its ship is destroyed', () => {
    const scene = atHelm(testShip(), raider()).when({
      type: 'set-ship',
      ship: 'raider',
      hull: -101,
      reason: 'A mine',
    })
    expect(scene.when(fly('FFF')).ship('kestrel').position).toEqual(at(0, -3))
  })

  test('is not the one that a ship has left', () => {
    expect(
      atHelm(testShip())
        .when(fly('FR'.repeat(6)))
        .ship('kestrel'),
    ).toMatchObject({ position: at(0, 0), flown: 6 })
  })

  test.each([
    ['FFFR', at(0, -2), 'FF', ['players']],
    ['FFFF', at(0, -4), 'FFFF', []],
  ])('with a hidden ship in it: %s', (path, position, flown, foundBy) => {
    const scene = given({
      planet: { class: 'small' },
      ships: [testShip(), raider({ layer: 'ground' })],
    }).when(ADVANCE)
    expect(scene.when(fly(path)).eventsOf('moved')).toMatchObject([{ position, facing: 'n', path: flown }])
    expect(scene.ship('raider').effects).toMatchObject([{ kind: 'hidden', foundBy }])
  })
})

describe('a failed back off', () => {
  const failed = (...others: ShipInput[]) =>
    atHelm(testShip(), ...others).when({ type: 'back-off', ship: 'kestrel' }, { 'back-off': 15 })

  test('must be flown, and passing flies it', () => {
    expect(failed().refuses(fly('')).message).toBe('Kestrel cannot fly "": it must move 1 hex.')
    expect(failed().when({ type: 'pass', ship: 'kestrel' }).ship('kestrel').position).toEqual(at(0, 1))
  })

  test('unless a ship is in the way', () => {
    expect(
      failed(raider({ position: at(0, 1) }))
        .when(fly(''))
        .ship('kestrel').flown,
    ).toBe(0)
  })
})

test('ships move once each, in helm order', () => {
  const scene = given({ ships: [testShip(), raider({ crew: [PILOT] })] }).when(ADVANCE, {
    'helm-order': [9, 2],
  })
  expect(scene.refuses(fly('F'))).toEqual({
    code: 'not-your-turn',
    message: "It is not Kestrel's turn: Raider moves first.",
  })
  expect(scene.when(fly('', 'raider')).refuses(fly('', 'raider'))).toEqual({
    code: 'not-your-turn',
    message: 'Raider has already moved this round.',
  })
  expect(scene.refuses(ADVANCE).code).toBe('still-to-move')
  expect(scene.refuses(fly('F', 'ghost')).code).toBe('unknown-ship')
})

test('only whoever is at the helm may be named', () => {
  const scene = atHelm(testShip({ crew: [PILOT, GUNNER] }))
  expect(scene.refuses({ ...fly('F'), crew: 'gunner' })).toEqual({
    code: 'cannot-act',
    message: "The gunner is not at Kestrel's helm.",
  })
  expect(scene.refuses({ ...fly('F'), crew: 'nobody' }).code).toBe('unknown-crew')
  scene.when({ ...fly('F'), crew: 'pilot' })
})

describe('with no pilot', () => {
  const waiting = () =>
    given({ atmosphere: {}, ships: [testShip({ crew: [GUNNER], orders: { glide: true } })] }).when(ADVANCE)

  test('a ship cannot fly or change layer, and need not be told to stay', () => {
    const scene = waiting()
    expect(scene.refuses(fly('F')).message).toBe(
      'Kestrel cannot fly "F": it has no pilot, and nobody has glided.',
    )
    expect(scene.refuses({ ...fly(''), layer: 'second' })).toEqual({
      code: 'cannot-act',
      message: 'Kestrel has no pilot.',
    })
    expect(scene.when(ADVANCE).ship('kestrel')).toMatchObject({ position: at(0, 0), flown: 0, deeds: [] })
  })

  test('whoever glides must then fly it', () => {
    const scene = waiting().when({ type: 'glide', ship: 'kestrel' })
    expect(scene.refuses(ADVANCE).code).toBe('still-to-move')
    expect(scene.when({ ...fly('FFFF'), crew: 'gunner', layer: 'second' }).ship('kestrel')).toMatchObject({
      position: at(0, -4),
      layer: 'second',
    })
  })
})

test('a landed ship cannot fly, and need not be told to stay', () => {
  const scene = given({ planet: { class: 'small' }, ships: [testShip({ layer: 'ground' })] }).when(ADVANCE)
  const grounded = { code: 'cannot-act', message: 'Kestrel is on the ground.' }
  expect([scene.refuses(fly('F')), scene.refuses({ ...fly(''), layer: 'lowest' })]).toEqual([
    grounded,
    grounded,
  ])
  expect(scene.when(ADVANCE).state.phase).toBe('gunnery')
})
