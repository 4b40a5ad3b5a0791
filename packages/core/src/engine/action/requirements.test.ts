import { describe, expect, test } from 'vitest'
import {
  bridge,
  crewOf,
  modifiersOf,
  offers,
  officer,
  playTo,
  refusalOf,
} from '../../rules/crew/bridge.fixture.ts'

const ship = 'kestrel'
const speech = { type: 'moving-speech', ship }
const orders = { type: 'orders', ship, target: 'eng' }
const captain = (scene) => scene.ship(ship).crew[0]

describe('Resolve', () => {
  test.each([
    ['1/2', 3],
    [4, 3],
    [5, 4],
    [9, 4],
    [20, 7],
  ])('an NPC crew of tier %s shares %i points', (tier, pool) => {
    const scene = bridge('engineering', { tier }).when(speech)
    expect(scene.eventsOf('ship-changed')).toEqual([
      { type: 'ship-changed', rule: 'moving-speech', ship, set: { resolve: pool - 1 } },
    ])
  })

  test.each([
    [7, 2],
    [8, 3],
    [15, 3],
    [16, 4],
    [24, 4],
  ])('a level %i character who brings 2 points has %i, and spends their own', (level, points) => {
    const scene = bridge('engineering', { crew: crewOf({ cap: { level, resolve: 2 } }) })
    expect(captain(scene).resolve).toBe(points)
    expect(scene.when(orders).eventsOf('crew-changed')).toEqual([
      { type: 'crew-changed', rule: 'orders', ship, crew: 'cap', set: { resolve: points - 1 } },
    ])
    expect(scene.ship(ship).resolve).toBe(3)
  })

  test("a character who has run out cannot draw on the ship's pool", () => {
    const scene = bridge('engineering', { crew: crewOf({ cap: { level: 7, resolve: 0 } }) })
    expect(refusalOf(scene, orders)).toBe(
      'cannot-act: Orders needs a Resolve Point, and the captain has none.',
    )
  })

  test('the temporary point alone is enough', () => {
    const scene = bridge('engineering', { resolve: 0, crew: crewOf({ cap: { level: 8, resolve: 0 } }) })
    expect(captain(scene.when(orders)).resolve).toBe(0)
  })
})

describe("with no level given, it is the ship's tier", () => {
  const crew = [{ id: 'cap', role: 'captain' }, officer('eng', 'engineer')]

  test.each([
    ['1/2', 1],
    [5, 5],
  ])('tier %s is level %i', (tier, level) => {
    expect(refusalOf(bridge('engineering', { tier, crew }), orders)).toBe(
      `cannot-act: Orders needs level 6, and the captain is level ${level}.`,
    )
  })

  test('tier 6 may give orders', () => {
    expect(offers(bridge('engineering', { tier: 6, crew }), 'orders')).toHaveLength(1)
  })
})

test.each([
  ['hold-it-together', 'Hold it together'],
  ['quick-fix', 'Quick fix'],
])('%s is tried once a round, whoever tries and however it goes', (type, name) => {
  const scene = bridge('engineering', {
    crew: crewOf({}, officer('mate', 'engineer')),
    conditions: { engines: 'glitching' },
  })
  const command = { type, ship, system: 'engines' }
  scene.when({ ...command, crew: 'eng' }, { [type]: 1 })
  expect(refusalOf(scene, command)).toBe(
    `already-used: ${name} has already been tried aboard Kestrel this round.`,
  )
  expect(scene.when({ ...command, type: 'patch' }).eventsOf('acted')).toMatchObject([{ crew: 'mate' }])
})

describe('minor actions', () => {
  const snap = { type: 'snap-shot', ship, weapon: 'laser', target: 'raider' }
  const shoot = { ...snap, type: 'shoot', weapon: 'cannon' }

  test("one comes on top of its taker's action, before it or after", () => {
    const scene = bridge('engineering').when({ type: 'divert', ship, to: 'engines' })
    playTo(scene, 'helm').when({ type: 'glide', ship, crew: 'sci' }).when({ type: 'balance', ship })
    expect(
      playTo(scene, 'gunnery')
        .when({ ...snap, crew: 'eng' })
        .eventsOf('acted'),
    ).toMatchObject([{ rule: 'snap-shot', crew: 'eng', role: 'gunner', minor: true }])
  })

  test('a character has one a round', () => {
    const scene = playTo(bridge('helm').when({ type: 'glide', ship, crew: 'eng' }), 'gunnery')
    expect(refusalOf(scene, { ...snap, crew: 'eng' })).toBe(
      'already-used: The engineer has already taken a minor action this round.',
    )
    expect([...new Set(offers(scene, 'snap-shot').map(({ command }) => command.crew))]).toEqual([
      'cap',
      'pilot',
      'sci',
      'gun',
    ])
  })

  test.each([
    ['a gunner has fired', shoot],
    ['another has taken it', { ...shoot, type: 'snap-shot', crew: 'cap' }],
  ])('it is refused once %s', (_, first) => {
    expect(refusalOf(bridge('gunnery').when(first), { ...snap, crew: 'eng' })).toBe(
      "already-used: Somebody has already acted as Kestrel's gunner this round.",
    )
  })

  test('a gunner who passes leaves it open', () => {
    const scene = bridge('gunnery')
      .when({ type: 'pass', ship, crew: 'gun' })
      .when({ ...snap, crew: 'eng' })
    expect(scene.rolls('gunnery')).toMatchObject([{ crew: 'eng' }])
  })

  test("it takes the role's place for the round", () => {
    expect(refusalOf(bridge('gunnery').when({ ...snap, crew: 'eng' }), shoot)).toBe(
      "already-used: Snap shot has taken the place of Kestrel's gunner this round.",
    )
  })

  test.each([
    ['glitching', -2],
    ['malfunctioning', -4],
    ['wrecked', -4],
  ])('with %s weapons a snap shot is at -2 and %i, and can still hit', (condition, value) => {
    const scene = bridge('gunnery', { conditions: { forwardWeapons: condition } })
    scene.when({ ...snap, crew: 'eng' }, { gunnery: 10 - value })
    expect(modifiersOf(scene, 'gunnery')).toEqual({
      gunnery: 10,
      'snap-shot': -2,
      [`${condition} forward weapons`]: value,
    })
    expect(scene.rolls('gunnery')).toMatchObject([{ total: 18, success: true }])
  })
})
