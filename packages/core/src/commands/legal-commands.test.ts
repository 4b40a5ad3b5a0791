import type { ShipInput } from '@aerobrake/events'
import { given, type Scene, testShip } from '@aerobrake/testing'
import { describe, expect, test } from 'vitest'
import { decide } from '../encounter/decide.ts'
import {
  ADVANCE,
  at,
  atGunnery,
  atHelm,
  fly,
  GUNNER,
  gun,
  kestrel,
  PILOT,
  raider,
  SHOOT,
} from '../rules/combat/skirmish.fixture.ts'
import type { CommandFilter } from './legal-commands.ts'

const typesIn = (legal) => [...new Set(legal.map(({ command }) => command.type))]
const list = (scene: Scene, filter?: CommandFilter) => scene.encounter.legalCommands(filter)

test('a shot comes with its odds, its quadrants and the computer', () => {
  const crew = [{ ...GUNNER, skills: { gunnery: 6 } }]
  const scene = atGunnery(kestrel({ crew, computer: { bonus: 3 } }), raider({ position: at(3, -6) }))
  const modifiers = [
    { source: 'gunnery', value: 6 },
    { source: 'range', value: -2 },
  ]
  const offer = { command: { ...SHOOT, crew: 'gunner' }, computer: 3, quadrants: ['forward', 'starboard'] }
  expect(list(scene, { type: 'shoot' })).toStrictEqual([
    { ...offer, check: { bonus: 4, modifiers, dc: 15, chance: 0.5 } },
  ])
  // A side that has not scanned the target learns neither its AC nor the chance.
  expect(scene.encounter.as('players').legalCommands({ type: 'shoot' })).toStrictEqual([
    { ...offer, check: { bonus: 4, modifiers } },
  ])
})

test('a volley lists the shots to choose from', () => {
  const weapons = [
    gun(),
    gun({ id: 'side', arc: 'starboard' }),
    gun({ id: 'top', arc: 'turret' }),
    gun({ id: 'tail', arc: 'aft' }),
  ]
  const scene = atGunnery(kestrel({ weapons, computer: { bonus: 1 } }), raider({ position: at(1, -2) }))
  const [volley] = list(scene, { type: 'fire-at-will' })
  expect(volley?.computer).toBe(1)
  expect(
    volley?.shots?.map(({ weapon, target, arc, quadrants, check }) => [
      weapon,
      target,
      arc,
      quadrants.length,
      check.chance,
    ]),
  ).toEqual([
    ['gun', 'raider', 'forward', 2, 0.1],
    ['side', 'raider', 'starboard', 2, 0.1],
    ['top', 'raider', undefined, 2, 0.1],
  ])
})

test('the computer is offered only for a check, and while it has a bonus left', () => {
  const scene = atHelm(
    testShip({ crew: [PILOT, GUNNER], weapons: [gun()], computer: { bonus: 2 } }),
    raider(),
  )
  expect(list(scene, { type: 'turn-in-place' })).toStrictEqual([
    { command: { type: 'turn-in-place', ship: 'kestrel', crew: 'pilot' } },
  ])
  expect(list(scene, { type: 'evade' })).toMatchObject([{ computer: 2, check: { dc: 16, chance: 0.25 } }])
  scene.when({ type: 'evade', ship: 'kestrel', computer: true }).when(fly('')).when(ADVANCE)
  expect(list(scene, { type: 'shoot' }).map(({ computer }) => computer)).toEqual([undefined])
})

test('a divert to shields says how many points it may place', () => {
  const scene = given({
    ships: [testShip({ crew: [{ id: 'engineer', role: 'engineer' }], powerCore: 100, maxShields: 40 })],
  })
  expect(
    list(scene, { type: 'divert' }).flatMap(({ command, points }) => (points ? [[command.to, points]] : [])),
  ).toEqual([['shields', 5]])
})

describe('flying', () => {
  const scene = given({
    atmosphere: {},
    ships: [testShip({ layer: 'third', speed: 4, crew: [PILOT, GUNNER] })],
  }).when(ADVANCE)
  const flights = (filter = {}) =>
    list(scene, { type: 'fly', ...filter }).map(({ command, moves }) => [
      command,
      moves?.find(({ path }) => path === 'FFFF')?.friction,
    ])

  test('is listed for the own layer, then for each that is open, with its friction there', () => {
    expect(flights()).toStrictEqual([
      [fly(''), 8],
      [{ ...fly(''), layer: 'second' }, 0],
      [{ ...fly(''), layer: 'fourth' }, 16],
    ])
  })

  test.each([
    [{ layer: 'third' }, [8]],
    [{ layer: 'fourth' }, [16]],
    [{ layer: 'lowest' }, []],
    [{ crew: 'pilot' }, [8, 0, 16]],
    [{ crew: 'gunner' }, []],
  ])('narrowed by %j', (filter, frictions) => {
    expect(flights(filter).map(([, friction]) => friction)).toEqual(frictions)
  })

  test('is listed only on the turn of the ship', () => {
    const duel = given({ ships: [testShip(), raider({ crew: [PILOT] })] }).when(ADVANCE, {
      'helm-order': [9, 2],
    })
    expect(list(duel, { type: 'fly' })).toMatchObject([{ command: { ship: 'raider' } }])
  })
})

test('only the host is offered advance, wait and end, and only when they would be taken', () => {
  const scene = given({ ships: [testShip()] })
  const hostOnly = (legal) => typesIn(legal).filter((type) => ['advance', 'wait', 'end'].includes(type))
  expect(hostOnly(list(scene))).toEqual(['advance', 'wait', 'end'])
  for (const legal of [
    list(scene, { ship: 'kestrel' }),
    list(scene, { crew: 'pilot' }),
    scene.encounter.as('players').legalCommands(),
  ])
    expect(hostOnly(legal)).toEqual([])
  expect(hostOnly(list(scene.when(ADVANCE)))).toEqual(['wait', 'end'])
  expect(list(scene.when({ type: 'end' }))).toEqual([])
})

test('a filter or a seat narrows the list to a ship or a crew member', () => {
  const wreck = raider({ id: 'hulk', position: at(5, 5), currentHull: 0, crew: [GUNNER] })
  const scene = atGunnery(
    kestrel({ crew: [GUNNER, { ...GUNNER, id: 'mate' }] }),
    raider({ crew: [GUNNER] }),
    wreck,
  )
  const who = (legal) => legal.map(({ command }) => `${command.ship}/${command.crew}`)
  expect(who(list(scene, { type: 'pass' }))).toEqual(['kestrel/gunner', 'kestrel/mate', 'raider/gunner'])
  expect(who(list(scene, { type: 'pass', ship: 'raider' }))).toEqual(['raider/gunner'])
  expect(who(list(scene, { type: 'pass', crew: 'mate' }))).toEqual(['kestrel/mate'])
  expect(who(scene.encounter.as('pirates').legalCommands())).toEqual(['raider/gunner'])
})

test('a crew member is offered each role that is open', () => {
  const scene = given({ ships: [testShip({ crew: [PILOT, GUNNER] })] })
  const roles = list(scene, { type: 'change-role', crew: 'gunner' }).map(({ command }) => command.role)
  expect(roles).toEqual(['captain', 'engineer', 'science-officer', 'chief-mate', 'magic-officer', 'none'])
})

describe.each([
  ['engineering', []],
  ['helm', [ADVANCE]],
  ['gunnery', [ADVANCE, fly('F'), ADVANCE]],
])('with a veteran crew in the %s phase', (_, commands) => {
  const ranks = { piloting: 12, computers: 12, engineering: 12 }
  const roles = ['captain', 'pilot', 'engineer', 'science-officer', 'gunner'] as const
  const veteran: ShipInput = testShip({
    tier: 12,
    speed: 4,
    shields: 40,
    maxShields: 80,
    powerCore: 200,
    conditions: { sensors: 'glitching' },
    crew: roles.map((role) => ({ id: role, role, ranks })),
    weapons: [
      gun({ array: true }),
      gun({ id: 'side', arc: 'port', broadArc: true }),
      gun({ id: 'top', arc: 'turret', tracking: 9 }),
    ],
  })
  const scene = given({ atmosphere: {}, ships: [veteran, raider()] })
  for (const command of commands) scene.when(command)

  test('all that is offered is accepted', () => {
    const state = { ...scene.state, dice: { ...scene.state.dice, mode: 'seeded' as const } }
    expect(list(scene).length).toBeGreaterThan(10)
    expect(list(scene).filter(({ command }) => !decide(state, command, { seed: 'given' }).ok)).toEqual([])
  })

  test('two lists share nothing that a caller could change', () => {
    const changeable = (value: unknown, found = new Set()) => {
      if (typeof value !== 'object' || value === null) return found
      if (!Object.isFrozen(value)) found.add(value)
      for (const part of Object.values(value)) changeable(part, found)
      return found
    }
    const first = changeable(list(scene))
    expect([...changeable(list(scene))].filter((part) => first.has(part))).toEqual([])
  })
})
