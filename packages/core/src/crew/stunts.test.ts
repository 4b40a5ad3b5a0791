import { testShip } from '@aerobrake/testing'
import { describe, expect, test } from 'vitest'
import { bridge, modifiersOf, offers, playTo, refusalOf } from './bridge.fixture.ts'

const ship = 'kestrel'
const fly = (path) => ({ type: 'fly', ship, path })
const F = (hexes) => 'F'.repeat(hexes)
const clearSky = (kestrel = {}) => bridge('helm', { speed: 9, ...kestrel }, { position: { q: 20, r: 0 } })
const DC = { 'back-off': 16, 'barrel-roll': 16, evade: 16, 'flip-and-burn': 21, slide: 16 }

// Speed 9, so half speed is 4. Each row flies one path to its end, and lists paths that are refused.
test.each([
  // stunt, margin, AC and TL, path, end, refused
  ['back-off', 0, 0, F(4), '0,4 n', [F(5), 'FR']],
  ['back-off', 0, 0, '', '0,0 n', []],
  ['back-off', -1, 0, 'F', '0,1 n', ['', 'FF', 'FR']],
  ['back-off', -4, 0, 'F', '0,1 n', ['']],
  ['back-off', -5, -4, '', '0,0 n', ['F', 'R']],
  ['barrel-roll', 0, 0, 'FFFRF', '1,-4 ne', [F(5)]],
  ['barrel-roll', -1, 0, 'FFFRF', '1,-4 ne', [F(5)]],
  ['barrel-roll', -4, 0, 'F', '0,-1 n', [F(5)]],
  ['barrel-roll', -5, -4, F(4), '0,-4 n', [F(5)]],
  ['evade', 0, 2, `${F(9)}R`, '0,-9 ne', [F(10), 'R']],
  ['evade', -1, 0, `${F(9)}R`, '0,-9 ne', [F(10)]],
  ['evade', -4, 0, F(9), '0,-9 n', [F(10)]],
  ['evade', -5, -2, F(9), '0,-9 n', [F(10)]],
  ['flip-and-burn', 0, 0, F(4), '0,-4 s', [F(5), 'FR']],
  ['flip-and-burn', 0, 0, '', '0,0 s', []],
  ['flip-and-burn', -1, 0, F(4), '0,-4 n', [F(5), 'FR']],
  ['flip-and-burn', -5, 0, 'F', '0,-1 n', [F(5)]],
  ['slide port', 0, 0, F(9), '-9,0 n', [F(10), 'FR']],
  ['slide starboard', 0, 0, 'FF', '2,-2 n', [F(10), 'FL']],
  ['slide port', -1, 0, F(4), '0,-4 n', [F(5), 'FR']],
  ['slide starboard', -5, 0, F(4), '0,-4 n', [F(5)]],
])('%s by %i changes AC and TL by %i, and "%s" ends at %s', (stunt, margin, defense, path, end, refused) => {
  const [type, toward] = stunt.split(' ')
  const scene = clearSky().when({ type, ship, ...(toward && { toward }) }, { [type]: DC[type] - 10 + margin })
  const [{ roll }] = scene.rolls(type)
  const handling = scene.eventsOf('effect-began').filter(({ effect }) => effect.kind === 'handling')
  expect(handling).toMatchObject(defense ? [{ rule: type, cause: roll }] : [])
  for (const each of refused) expect(scene.refuses(fly(each)).code).toBe('illegal-path')

  const { position, facing } = scene.when(fly(path)).ship(ship)
  expect(`${position.q},${position.r} ${facing}`).toBe(end)
  expect(scene.eventsOf('moved')).toMatchObject([{ cause: roll }])
  expect(playTo(scene, 'gunnery').status(ship)).toMatchObject({ ac: 15 + defense, tl: 14 + defense })
  expect(playTo(scene, 'engineering', 2).status(ship)).toMatchObject({ ac: 15, tl: 14 })
})

test.each([
  ['1/2', 10],
  [1, 11],
  [3, 14],
  [20, 40],
])('at tier %s the DC to evade is %i', (tier, dc) => {
  expect(clearSky({ tier }).when({ type: 'evade', ship }).rolls('evade')).toMatchObject([{ dc }])
})

test('a slide is offered to either side', () => {
  expect(offers(clearSky(), 'slide').map(({ command }) => command.toward)).toEqual(['port', 'starboard'])
})

test.each([
  ['another ship is behind it', {}, { position: { q: 0, r: 1 } }],
  ['it has no speed', { speed: 0 }, {}],
])('a ship that fails to back off stays put if %s', (_, kestrel, raider) => {
  const scene = bridge('helm', kestrel, raider).when({ type: 'back-off', ship }, { 'back-off': 5 })
  expect(scene.refuses(fly('F')).code).toBe('illegal-path')
  expect(scene.when(fly('')).ship(ship).position).toEqual({ q: 0, r: 0 })
})

describe('barrel roll', () => {
  const roll = { type: 'barrel-roll', ship }
  const weapons = ['port', 'starboard'].map((arc) => ({ id: arc, arc, range: 'short', damage: '1d4' }))
  const bearing = (scene) => offers(scene, 'shoot').map(({ command }) => command.weapon)

  test.each([
    [6, 'port'],
    [5, 'starboard'],
  ])(
    'after a face of %i, the %s weapons and shields face an enemy to starboard, until the next round',
    (face, side) => {
      const scene = bridge('helm', { weapons, shields: 40 }, { position: { q: 2, r: -1 }, facing: 'sw' })
      playTo(scene.when(roll, { 'barrel-roll': face }), 'gunnery')
      expect(bearing(scene)).toEqual([side])
      scene.when(
        { type: 'shoot', ship: 'raider', weapon: 'cannon', target: ship },
        { gunnery: 10, 'weapon-damage': 6 },
      )
      expect(playTo(scene, 'gunnery', 2).ship(ship).shields).toEqual({
        forward: 10,
        port: 10,
        starboard: 10,
        aft: 10,
        [side]: 4,
      })
      expect(bearing(scene)).toEqual(['starboard'])
    },
  )

  test('is for Large ships and smaller', () => {
    expect(offers(clearSky({ size: 'large' }), 'barrel-roll')).toHaveLength(1)
    expect(refusalOf(clearSky({ size: 'huge' }), roll)).toBe(
      'cannot-act: Kestrel is too large to barrel roll.',
    )
  })

  test("waits for the ship's turn", () => {
    expect(clearSky().refuses({ ...roll, ship: 'raider' }).code).toBe('not-your-turn')
  })
})

describe('turn in place', () => {
  const turn = { type: 'turn-in-place', ship }

  test.each([
    ['perfect', 0],
    ['good', 0],
    ['average', 0],
    ['poor', -2],
    ['clumsy', -4],
  ])('a ship that is %s takes any facing, at %i to AC and TL', (maneuverability, defense) => {
    const scene = clearSky({ maneuverability }).when(turn)
    expect(scene.refuses(fly('F')).code).toBe('illegal-path')
    expect(
      offers(scene, 'fly')[0]
        .moves.map(({ facing }) => facing)
        .sort(),
    ).toEqual(['n', 'ne', 'nw', 's', 'se', 'sw'])
    expect(scene.when(fly('RRR')).ship(ship)).toMatchObject({ position: { q: 0, r: 0 }, facing: 's' })
    expect(scene.status(ship)).toMatchObject({ ac: 15 + defense, tl: 14 + defense })
  })

  test.each([
    ['average', -2],
    ['clumsy', -4],
  ])('a vortex makes an %s ship a step worse: %i', (maneuverability, defense) => {
    const weapons = [{ id: 'swirl', arc: 'forward', range: 'short', damage: '1d4', vortex: true }]
    const scene = bridge('gunnery', { maneuverability }, { weapons })
    scene.when({ type: 'shoot', ship: 'raider', weapon: 'swirl', target: ship }, { gunnery: 10 })
    expect(playTo(scene, 'helm', 2).when(turn).status(ship).ac).toBe(15 + defense)
  })
})

describe('flyby', () => {
  const flyby = { type: 'flyby', ship, target: 'raider', arc: 'forward' }
  const shoot = { type: 'shoot', ship, weapon: 'laser', target: 'raider' }
  const pass = (face, path) => bridge('helm', { speed: 12 }).when(flyby, { flyby: face }).when(fly(path))

  test('draws no free attack, and the chosen arc fires at range 1 on any quadrant, this round', () => {
    const scene = pass(14, F(12))
    expect(scene.rolls('gunnery')).toEqual([])
    expect(offers(playTo(scene, 'gunnery'), 'shoot')[0].quadrants).toEqual([
      'forward',
      'port',
      'starboard',
      'aft',
    ])
    expect(modifiersOf(scene.when({ ...shoot, quadrant: 'port' }), 'gunnery')).toEqual({ gunnery: 10 })
    expect(playTo(scene, 'gunnery', 2).refuses(shoot).code).toBe('illegal-target')
  })

  test.each([13, 9])('with a face of %i draws the free attack, and leaves the arcs as they are', (face) => {
    const scene = pass(face, F(12))
    expect(scene.rolls('gunnery')).toMatchObject([{ ship: 'raider', target: ship }])
    expect(playTo(scene, 'gunnery').refuses(shoot).code).toBe('illegal-target')
    expect(scene.status(ship).ac).toBe(15)
  })

  test('gains nothing unless the path does cross the hex', () => {
    expect(playTo(pass(14, 'FRFRF'), 'gunnery').refuses(shoot).code).toBe('illegal-target')
  })

  test('is offered for each arc, against enemies only', () => {
    const scene = bridge('helm', {}, {}, testShip({ id: 'wren', position: { q: 0, r: -2 }, crew: [] }))
    expect(offers(scene, 'flyby').map(({ command }) => `${command.target} ${command.arc}`)).toEqual(
      ['forward', 'port', 'starboard', 'aft'].map((arc) => `raider ${arc}`),
    )
    expect(refusalOf(scene, { ...flyby, target: 'wren' })).toBe(
      'illegal-target: Wren is not an enemy of Kestrel.',
    )
  })

  test.each([
    ['one hex short of the speed', { speed: 5 }, [0, -4], [], true],
    ['at the very end of the move', { speed: 4 }, [0, -4], [], false],
    ['ahead of a ship that faces south-east', { speed: 3, facing: 'se' }, [2, 0], [], true],
    ['astern of a clumsy ship', { maneuverability: 'clumsy' }, [0, 1], [], false],
    ['astern of a perfect ship', { maneuverability: 'perfect', speed: 2 }, [0, 1], [], true],
    ['with a ship beyond it and room to turn', { speed: 5 }, [0, -4], [[0, -5]], true],
    [
      'with a ship beyond it and no turn earned',
      { speed: 3, maneuverability: 'poor' },
      [0, -2],
      [[0, -3]],
      false,
    ],
    [
      'with a ship beyond it and a hex to spare',
      { speed: 4, maneuverability: 'clumsy' },
      [0, -2],
      [[0, -3]],
      true,
    ],
  ])('an enemy %s', (_, kestrel, [q, r], blockers, open) => {
    const others = blockers.map(([q, r]) => testShip({ id: 'wren', position: { q, r }, crew: [] }))
    const scene = bridge('helm', kestrel, { position: { q, r } }, ...others)
    expect(offers(scene, 'flyby')).toHaveLength(open ? 4 : 0)
    if (open) expect(scene.when(flyby).rolls('flyby')).toMatchObject([{ target: 'raider' }])
    else
      expect(refusalOf(scene, flyby)).toBe(
        "illegal-target: Kestrel cannot fly through Raider's hex and out again this round.",
      )
  })
})
