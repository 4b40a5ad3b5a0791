import { testShip } from '@aerobrake/testing'
import { describe, expect, test } from 'vitest'
import { bridge, crewOf, modifiersOf, offers, officer, playTo, refusalOf } from './bridge.fixture.ts'

const ship = 'kestrel'
const aimed = (type, fields = {}) => ({ type, ship, target: 'raider', ...fields })
const scan = aimed('scan')
const shoot = aimed('shoot', { weapon: 'laser' })
const balance = { type: 'balance', ship }
const shields = (forward, port, starboard, aft) => ({ forward, port, starboard, aft })
const rook = testShip({ id: 'rook', side: 'pirates', position: { q: 0, r: -2 }, crew: [] })
const twoOfficers = crewOf({}, officer('ione', 'science-officer'))

describe('a science officer acts beside their own pilot', () => {
  const NOT_NOW = "not-your-turn: Kestrel's science officers act just before or just after its pilot."

  test.each([
    ['before the pilot', [], true],
    ["between the pilot's action and the move", [{ type: 'evade', ship }], true],
    ['after the move', [{ type: 'fly', ship, path: 'F' }], true],
    [
      "after the next ship's officer",
      [
        { type: 'fly', ship, path: 'F' },
        { ...balance, ship: 'raider' },
      ],
      true,
    ],
    [
      'after the next pilot has acted',
      [
        { type: 'fly', ship, path: 'F' },
        { type: 'evade', ship: 'raider' },
      ],
      false,
    ],
    [
      'after the next ship has held still',
      [
        { type: 'fly', ship, path: 'F' },
        { type: 'pass', ship: 'raider' },
      ],
      false,
    ],
  ])('%s', (_, commands, open) => {
    const scene = commands.reduce((scene, command) => scene.when(command), bridge('helm'))
    for (const command of [scan, balance]) {
      expect(offers(scene, command.type)).toHaveLength(open ? 1 : 0)
      if (!open) expect(refusalOf(scene, command)).toBe(NOT_NOW)
    }
  })

  test("not before the ship's turn, but the last to move may act until the phase ends", () => {
    const scene = bridge('helm')
    const theirs = { ...balance, ship: 'raider' }
    expect(scene.refuses(theirs).code).toBe('not-your-turn')
    scene.when({ type: 'pass', ship }).when({ type: 'fly', ship: 'raider', path: '' })
    expect(scene.when(theirs).rolls('balance')).toHaveLength(1)
  })
})

describe('balance', () => {
  const shielded = (start = shields(15, 10, 10, 15)) => bridge('helm', { shields: start })
  const move = (from, to, points) => ({ ...balance, from, to, points })

  test.each([
    [move('aft', 'forward', 10), 6, shields(25, 10, 10, 5)],
    [move('port', 'starboard', 1), 6, shields(15, 9, 11, 15)],
    [balance, 6, shields(14, 12, 12, 12)],
    [balance, 5, shields(15, 10, 10, 15)],
  ])('%j with a face of %i', (command, face, after) => {
    expect(shielded().when(command, { balance: face }).ship(ship).shields).toEqual(after)
  })

  test.each([
    [shields(15, 10, 10, 15), move('aft', 'forward', 11), 5, 'aft'],
    [shields(19, 10, 10, 10), move('aft', 'forward', 7), 4, 'aft'],
    [shields(0, 10, 10, 10), move('aft', 'forward', 2), 3, 'forward'],
    [shields(0, 10, 10, 10), move('aft', 'port', 1), 3, 'forward'],
  ])('from %j, %j would leave a quadrant under a tenth', (start, command, floor, arc) => {
    expect(refusalOf(shielded(start), command)).toBe(
      `illegal-choice: Each quadrant must be left ${floor} SP or more, and the ${arc} would not be.`,
    )
  })

  test.each([
    move('aft', 'aft', 1),
    move('aft', 'port', undefined),
    move('aft', undefined, 1),
    move(undefined, 'aft', 1),
    move('aft', undefined, undefined),
    move(undefined, 'aft', undefined),
    move(undefined, undefined, 1),
  ])('%j is incomplete', (command) => {
    expect(refusalOf(shielded(), command)).toBe(
      'illegal-choice: Give "from", a different "to" and "points", or none of them to share evenly.',
    )
  })

  test('offers the even share, and the most that each lawful move can take', () => {
    const offered = offers(shielded(shields(0, 3, 10, 17)), 'balance')
    expect(offered.map(({ command: { from, to }, points }) => [from, to, points])).toEqual([
      [undefined, undefined, undefined],
      ['starboard', 'forward', 7],
      ['aft', 'forward', 14],
    ])
  })

  test('needs no sensors, and gains nothing from them', () => {
    for (const sensors of [false, { range: 'long', modifier: 4 }])
      expect(modifiersOf(bridge('helm', { sensors }).when(balance), 'balance')).toEqual({ computers: 10 })
  })
})

describe.each([
  scan,
  aimed('target-system', { system: 'engines' }),
  aimed('lock-on'),
  aimed('improve-countermeasures'),
])('$type', (command) => {
  const apart = (range, hexes) =>
    bridge('helm', { sensors: { range, modifier: 2 } }, { position: { q: 0, r: -hexes } })

  test.each([
    ['short', 5, {}],
    ['short', 6, { range: -2 }],
    ['short', 25, { range: -8 }],
    ['medium', 11, { range: -2 }],
    ['long', 100, { range: -8 }],
  ])('with %s sensors at %i hexes', (range, hexes, penalty) => {
    expect(modifiersOf(apart(range, hexes).when(command), command.type)).toEqual({
      computers: 10,
      sensors: 2,
      ...penalty,
    })
  })

  test.each([
    ['short', 26],
    ['medium', 51],
    ['long', 101],
  ])('%s sensors do not reach %i hexes', (range, hexes) => {
    expect(refusalOf(apart(range, hexes), command)).toBe(
      "illegal-target: Raider is beyond the range of Kestrel's sensors.",
    )
  })

  test('needs sensors and an enemy', () => {
    expect(refusalOf(bridge('helm', { sensors: false }), command)).toBe('cannot-act: Kestrel has no sensors.')
    expect(refusalOf(bridge('helm'), { ...command, target: ship })).toBe(
      'illegal-target: Kestrel is not an enemy of Kestrel.',
    )
  })
})

describe('scan', () => {
  const weapons = [
    { id: 'light', arc: 'forward', range: 'short', damage: '4d4', pcu: 10 },
    { id: 'hungry', arc: 'forward', range: 'short', damage: '1d4', pcu: 30 },
  ]
  const expert = (computers) =>
    bridge('helm', { crew: crewOf({ sci: { skills: { computers } } }) }, { weapons, cargo: 'Salt' })

  function known(scene) {
    const { basics, defenses, weapons, cargo, details } = scene.encounter.as('players').state.contacts.raider
    return [
      basics && 'basics',
      defenses && 'defenses',
      ...weapons.map(({ id }) => id),
      cargo,
      details && 'the rest',
    ].filter(Boolean)
  }
  const ORDER = ['basics', 'defenses', 'hungry', 'light', 'Salt', 'the rest']

  test.each([
    [-1, 0],
    [0, 1],
    [4, 1],
    [5, 2],
    [10, 3],
    [15, 4],
    [20, 5],
    [25, 6],
  ])('a margin of %i learns %i items, in order', (margin, items) => {
    expect(known(expert(15 + margin).when(scan, { scan: 1 }))).toEqual(ORDER.slice(0, items))
  })

  test('each scan goes on from the last, and stops at the end', () => {
    const scene = expert(25).when(scan, { scan: 1 })
    expect(scene.eventsOf('scanned')).toMatchObject([
      { rule: 'scan', side: 'players', target: 'raider', items: 3 },
    ])
    expect(playTo(scene, 'helm', 2).when(scan, { scan: 20 }).eventsOf('scanned')).toMatchObject([
      { items: 6 },
    ])
  })
})

describe('target system', () => {
  const target = (system, fields = {}) => aimed('target-system', { system, ...fields })
  const aimAt = (system) => bridge('helm', {}, {}, rook).when(target(system), { 'target-system': 6 })
  const hit = (scene, gunnery, fields = {}) =>
    playTo(scene, 'gunnery')
      .when({ ...shoot, ...fields }, { gunnery })
      .when({ type: 'advance' })
  const damage = (scene, id = 'raider') => scene.ship(id).conditions

  test.each([
    [19, { engines: 'glitching' }],
    [18, {}],
  ])('the next hit, with a face of %i, does %j, and uses it up', (face, conditions) => {
    const scene = hit(aimAt('engines'), face)
    expect(damage(scene)).toEqual(conditions)
    expect(damage(hit(scene, 19))).toEqual(conditions)
  })

  test('it waits through misses, rounds and hits on other ships', () => {
    const scene = hit(hit(aimAt('sensors'), 1), 19, { target: 'rook' })
    expect(damage(scene, 'rook')).toEqual({})
    expect(damage(hit(scene, 19))).toEqual({ sensors: 'glitching' })
  })

  test('one system is targeted on each enemy', () => {
    const scene = aimAt('sensors')
    playTo(scene, 'helm', 2).when(target('lifeSupport', { target: 'rook' }), { 'target-system': 20 })
    playTo(scene, 'helm', 3).when(target('powerCore'), { 'target-system': 6 })
    expect(scene.ship(ship).effects.map(({ target, system }) => `${target} ${system}`)).toEqual([
      'rook lifeSupport',
      'raider powerCore',
    ])
  })

  test('is offered for each row of the critical table', () => {
    expect(offers(bridge('helm'), 'target-system').map(({ command }) => command.system)).toEqual([
      'lifeSupport',
      'sensors',
      'weapons',
      'engines',
      'powerCore',
    ])
  })
})

describe('lock on', () => {
  const lockOn = aimed('lock-on', { crew: 'sci' })

  test('gives +2 to every shot at that ship, this round', () => {
    const scene = bridge('helm', { crew: crewOf({}, officer('mate', 'gunner')) }, {}, rook).when(lockOn, {
      'lock-on': 6,
    })
    const bonuses = () =>
      offers(scene, 'shoot').map(({ command, check }) => `${command.target} ${check.bonus}`)
    expect(modifiersOf(scene.when(aimed('flyby', { arc: 'aft' })), 'flyby')).toEqual({ piloting: 10 })
    expect(modifiersOf(playTo(scene, 'gunnery').when({ ...shoot, crew: 'gun' }), 'gunnery')).toEqual({
      gunnery: 10,
      'lock-on': 2,
    })
    expect(bonuses()).toEqual(['raider 12', 'rook 10'])
    playTo(scene, 'gunnery', 2)
    expect(bonuses()[0]).toBe('raider 10')
  })

  test('is tried once a round', () => {
    const scene = bridge('helm', { crew: twoOfficers }).when(lockOn, { 'lock-on': 1 })
    expect(refusalOf(scene, { ...lockOn, crew: 'ione' })).toBe(
      'already-used: Lock on has already been tried aboard Kestrel this round.',
    )
  })
})

describe('improve countermeasures', () => {
  const jam = aimed('improve-countermeasures', { crew: 'sci' })
  const back = { type: 'shoot', ship: 'raider', weapon: 'laser', target: ship }
  const jammed = (scene) => scene.when(jam, { 'improve-countermeasures': 6 })

  test("makes that ship's gunnery keep the worse of two rolls, this round", () => {
    const scene = jammed(bridge('helm')).when({ type: 'pass', ship })
    expect(scene.when({ type: 'evade', ship: 'raider' }).rolls('evade')).toHaveLength(1)
    expect(
      playTo(scene, 'gunnery')
        .when(back, { gunnery: [20, 4] })
        .rolls('gunnery'),
    ).toMatchObject([
      { keep: 'worse', discarded: true },
      { keep: 'worse', success: false },
    ])
    expect(scene.rolls('weapon-damage')).toEqual([])
    expect(scene.when(shoot).rolls('gunnery')).toHaveLength(1)
    expect(playTo(scene, 'gunnery', 2).when(back).rolls('gunnery')).toHaveLength(1)
  })

  test('twice over is no worse than once', () => {
    const scene = jammed(bridge('helm', { crew: twoOfficers })).when(
      { ...jam, crew: 'ione' },
      { 'improve-countermeasures': 6 },
    )
    expect(playTo(scene, 'gunnery').when(back).rolls('gunnery')).toHaveLength(2)
  })

  test('hampers a projectile in flight', () => {
    const weapons = [{ id: 'laser', arc: 'forward', range: 'long', damage: '1d4', tracking: 2 }]
    const scene = jammed(playTo(bridge('gunnery', {}, { weapons }).when(back, { gunnery: 10 }), 'helm', 2))
    expect(playTo(scene, 'gunnery').rolls('gunnery')).toMatchObject([{ keep: 'worse' }, { keep: 'worse' }])
  })

  test('and a moving speech cancel', () => {
    const scene = playTo(jammed(bridge('helm')), 'gunnery').when(
      { type: 'moving-speech', ship: 'raider' },
      { 'moving-speech': 20 },
    )
    expect(
      scene
        .when(back)
        .rolls('gunnery')
        .map(({ keep }) => keep),
    ).toEqual([undefined])
  })
})
