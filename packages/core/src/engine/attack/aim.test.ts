import type { Command, ShipInput } from '@aerobrake/events'
import { describe, expect, test } from 'vitest'
import {
  ADVANCE,
  armedWith,
  at,
  atGunnery,
  atHelm,
  fly,
  GUNNER,
  gun,
  hit,
  kestrel,
  nextGunnery,
  PILOT,
  raider,
  SHOOT,
} from '../../rules/combat/skirmish.fixture.ts'

const MISS = { gunnery: 1 }
const BORDER = at(1, -2)
const GUNNERS = ['a', 'b', 'c'].map((id) => ({ ...GUNNER, id }))
const shot = (crew: string, weapon: string): Command => ({ ...SHOOT, crew, weapon })

describe('range', () => {
  test.each([
    ['short', 5, 0],
    ['short', 6, -2],
    ['short', 11, -4],
    ['short', 50, -18],
    ['medium', 10, 0],
    ['medium', 11, -2],
    ['medium', 100, -18],
    ['long', 20, 0],
    ['long', 21, -2],
    ['long', 200, -18],
  ] as const)('%s at %i hexes is %i', (range, hexes, penalty) => {
    const scene = atGunnery(armedWith({ range }), raider({ position: at(0, -hexes) })).when(SHOOT, MISS)
    expect(scene.rolls('gunnery')[0]?.modifiers).toEqual(penalty ? [{ source: 'range', value: penalty }] : [])
  })

  test.each([
    [{ range: 'short' }, 50],
    [{ range: 'medium' }, 100],
    [{ range: 'long' }, 200],
    [{ point: 0 }, 5],
    [{ line: true, range: 'long' }, 20],
  ] as const)('%j reaches %i', (weapon, reach) => {
    const facing = (hexes: number) => atGunnery(armedWith(weapon), raider({ position: at(0, -hexes) }))
    facing(reach).when(SHOOT)
    expect(facing(reach + 1).refuses(SHOOT)).toEqual({
      code: 'illegal-target',
      message: `Raider is ${reach + 1} hexes away, and the gun reaches ${reach}.`,
    })
  })
})

describe('arcs', () => {
  const AROUND = { forward: at(0, -2), starboard: at(2, -1), aft: at(0, 2), port: at(-2, 1) }

  test.each([
    [{ arc: 'forward' }, { forward: 0 }],
    [{ arc: 'port' }, { port: 0 }],
    [{ arc: 'starboard' }, { starboard: 0 }],
    [{ arc: 'aft' }, { aft: 0 }],
    [{ arc: 'turret' }, { forward: 0, port: 0, starboard: 0, aft: 0 }],
    [
      { arc: 'turret', broadArc: true },
      { forward: 0, port: 0, starboard: 0, aft: 0 },
    ],
    [
      { arc: 'forward', broadArc: true },
      { forward: 0, port: -2, starboard: -2 },
    ],
    [
      { arc: 'port', broadArc: true },
      { forward: -2, port: 0, aft: -2 },
    ],
  ] as const)('%j fires into %j', (weapon, bonuses) => {
    const open = Object.entries(AROUND).flatMap(([arc, position]) => {
      const scene = atGunnery(armedWith(weapon), raider({ position }))
      return scene.encounter.legalCommands({ type: 'shoot' }).map(({ check }) => [arc, check?.bonus])
    })
    expect(Object.fromEntries(open)).toEqual(bonuses)
  })

  test('a refusal says where the target is', () => {
    expect(atGunnery(armedWith({ arc: 'aft' }), raider({ position: BORDER })).refuses(SHOOT)).toEqual({
      code: 'illegal-target',
      message: 'Raider is in the forward and starboard arc, and the gun fires aft.',
    })
  })

  const weapons = [
    gun(),
    gun({ id: 'bow' }),
    gun({ id: 'side', arc: 'starboard' }),
    gun({ id: 'top', arc: 'turret' }),
  ]
  const onTheBorder = (more = weapons) =>
    atGunnery(kestrel({ tier: 6, crew: GUNNERS, weapons: more }), raider({ position: BORDER }))

  test('a target in two arcs is fired on from only one, until the next round', () => {
    const scene = onTheBorder().when(shot('a', 'gun'), MISS)
    expect(scene.refuses(shot('b', 'side'))).toEqual({
      code: 'illegal-target',
      message: 'Raider has been fired on from the forward arc, and the side fires starboard.',
    })
    scene.when(shot('b', 'bow'), MISS).when(shot('c', 'top'), MISS)
    nextGunnery(scene).when(shot('a', 'side'), MISS)
    expect(scene.refuses(shot('b', 'gun')).code).toBe('illegal-target')
  })

  test('a turret does not choose between them, except in a broadside', () => {
    onTheBorder().when(shot('a', 'top'), MISS).when(shot('b', 'side'), MISS)
    const shots = [{ weapon: 'top', target: 'raider' }]
    const scene = onTheBorder().when(
      { type: 'broadside', ship: 'kestrel', crew: 'a', arc: 'forward', shots },
      MISS,
    )
    expect(scene.refuses(shot('b', 'side')).code).toBe('illegal-target')
  })

  test('a broad arc reaches across to the arc that was chosen', () => {
    const scene = onTheBorder([gun(), gun({ id: 'side', arc: 'starboard', broadArc: true })])
    scene.when(shot('a', 'gun'), MISS).when(shot('b', 'side'), MISS)
    expect(scene.rolls('gunnery')[0]?.modifiers).toEqual([{ source: 'broad arc', value: -2 }])
  })

  test.each([
    ['side', 'forward', 'illegal-choice', 'The side is not in the forward arc.'],
    ['top', 'aft', 'illegal-target', 'Raider is in the forward and starboard arc, and the top fires aft.'],
  ] as const)('a broadside cannot fire %s into the %s arc', (weapon, arc, code, message) => {
    const command = {
      type: 'broadside',
      ship: 'kestrel',
      crew: 'a',
      arc,
      shots: [{ weapon, target: 'raider' }],
    } as const
    expect(onTheBorder().refuses(command)).toEqual({ code, message })
  })
})

describe('the struck quadrant', () => {
  test.each([
    ['s', 'forward'],
    ['sw', 'port'],
    ['nw', 'port'],
    ['n', 'aft'],
    ['ne', 'starboard'],
    ['se', 'starboard'],
  ] as const)('of a ship to the north facing %s is %s', (facing, quadrant) => {
    expect(hit(atGunnery(kestrel(), raider({ facing })), 3).eventsOf('damaged')).toMatchObject([{ quadrant }])
  })

  const onTheBorder = (forward: number, starboard: number) =>
    atGunnery(kestrel(), raider({ position: BORDER, shields: { forward, starboard, port: 1, aft: 1 } }))

  test.each([
    [5, 6, undefined, 'forward'],
    [6, 5, undefined, 'starboard'],
    [5, 5, undefined, 'forward'],
    [6, 5, 'forward', 'forward'],
  ] as const)(
    'between %i SP forward and %i to starboard, with %s named, is %s',
    (forward, starboard, named, quadrant) => {
      const scene = onTheBorder(forward, starboard).when({ ...SHOOT, quadrant: named }, { gunnery: 15 })
      expect(scene.when(ADVANCE).eventsOf('damaged')).toMatchObject([{ quadrant }])
    },
  )

  test('must face the attacker', () => {
    expect(onTheBorder(5, 5).refuses({ ...SHOOT, quadrant: 'aft' })).toEqual({
      code: 'illegal-choice',
      message: "From here a shot strikes Raider's forward or starboard quadrant.",
    })
  })
})

describe('a barrel roll', () => {
  const rolled = (id: string, ...ships: ShipInput[]) =>
    atHelm(...ships)
      .when({ type: 'barrel-roll', ship: id }, { 'barrel-roll': 20 })
      .when(fly('', id))
      .when(ADVANCE)

  test('swaps port and starboard weapons', () => {
    const weapons = [gun({ arc: 'port' }), gun({ id: 'other', arc: 'starboard' })]
    const scene = rolled(
      'kestrel',
      kestrel({ crew: [PILOT, GUNNER], weapons }),
      raider({ position: at(2, -1) }),
    )
    expect(scene.encounter.legalCommands({ type: 'shoot' })).toMatchObject([{ command: { weapon: 'gun' } }])
  })

  test('swaps port and starboard shields', () => {
    const scene = rolled('raider', kestrel(), raider({ crew: [PILOT], facing: 'sw', shields: 40 }))
    expect(hit(scene, 4).ship('raider').shields).toEqual({ forward: 10, port: 10, starboard: 6, aft: 10 })
  })
})

describe('after a flyby', () => {
  const weapons = [
    gun({ arc: 'port' }),
    gun({ id: 'bow' }),
    gun({ id: 'top', arc: 'turret' }),
    gun({ id: 'tail', arc: 'aft' }),
    gun({ id: 'torpedo', arc: 'port', tracking: 2 }),
  ]
  const flownBy = (path: string) =>
    atHelm(
      kestrel({ tier: 6, speed: 12, crew: [{ ...PILOT, skills: { piloting: 20 } }, GUNNER], weapons }),
      raider(),
    )
      .when({ type: 'flyby', ship: 'kestrel', target: 'raider', arc: 'port' })
      .when(fly(path))
      .when(ADVANCE)
  const shots = (path: string) =>
    flownBy(path)
      .encounter.legalCommands({ type: 'shoot' })
      .map(({ command, check, quadrants }) => [
        'weapon' in command && command.weapon,
        check?.bonus,
        quadrants?.length,
      ])

  test('the chosen arc and the turret fire at range 1, at any quadrant', () => {
    expect(shots('F'.repeat(12))).toEqual([
      ['gun', 0, 4],
      ['top', 0, 4],
      ['tail', -2, 1],
      ['torpedo', 0, 4],
    ])
  })

  test('that missed the hex, range and arcs are as usual', () => {
    expect(shots('F')).toEqual([
      ['bow', 0, 1],
      ['top', 0, 1],
    ])
  })

  test('a turret in a broadside from another arc fires as usual', () => {
    const command = {
      type: 'broadside',
      ship: 'kestrel',
      arc: 'aft',
      shots: [{ weapon: 'top', target: 'raider' }],
    } as const
    expect(flownBy('F'.repeat(12)).when(command, { gunnery: 10 }).rolls('gunnery')).toMatchObject([
      { total: 6 },
    ])
  })

  test('a projectile arrives at once', () => {
    const scene = flownBy('F'.repeat(12)).when(
      { ...SHOOT, weapon: 'torpedo', quadrant: 'starboard' },
      { gunnery: 15 },
    )
    expect(scene.when(ADVANCE).eventsOf('damaged')).toMatchObject([{ quadrant: 'starboard' }])
  })
})

test.each([
  ['tiny', false],
  ['small', false],
  ['medium', true],
] as const)('a capital weapon can target a %s ship: %s', (size, can) => {
  const result = atGunnery(
    armedWith({ class: 'capital' }, { size: 'huge' }),
    raider({ size }),
  ).encounter.dispatch({ ...SHOOT, dice: [1] })
  expect(result).toMatchObject(
    can
      ? { ok: true }
      : { error: { code: 'illegal-target', message: 'Raider is too small for a capital weapon.' } },
  )
})

test('a weapon fires once a round', () => {
  const scene = atGunnery(kestrel({ crew: GUNNERS }), raider()).when(shot('a', 'gun'), MISS)
  expect(scene.refuses(shot('b', 'gun'))).toEqual({
    code: 'already-used',
    message: 'The gun has already fired this round.',
  })
  nextGunnery(scene).when(shot('b', 'gun'), MISS)
})

test('a shot needs a weapon of the ship and an enemy', () => {
  const scene = atGunnery(kestrel(), raider())
  expect(scene.refuses({ ...SHOOT, weapon: 'gum' })).toEqual({
    code: 'unknown-weapon',
    message: expect.stringMatching(/^Kestrel has no weapon "gum"; .*gun/),
  })
  expect(scene.refuses({ ...SHOOT, target: 'kestrel' }).code).toBe('illegal-target')
  expect(atGunnery(kestrel({ weapons: [] }), raider()).refuses(SHOOT).message).toBe(
    'Kestrel has no weapon "gun".',
  )
})
