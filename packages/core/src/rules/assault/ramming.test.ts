import { audit, explain } from '@aerobrake/replay'
import { testShip } from '@aerobrake/testing'
import { describe, expect, test } from 'vitest'
import { bridge, crewOf, modifiersOf, offers, playTo, refusalOf } from '../crew/bridge.fixture.ts'
import { card, closing, PROW, story } from './assault.fixture.ts'

const CHARGE = { type: 'ramming-speed', ship: 'kestrel', target: 'raider' } as const
const GLANCE = { type: 'glancing-blow', ship: 'kestrel', target: 'raider', weapon: 'prow' } as const
const fly = (path: string) => ({ type: 'fly', ship: 'kestrel', path }) as const
const at = (r: number) => ({ q: 0, r })
const hulk = (r: number, more = {}) => testShip({ id: 'hulk', position: at(r), crew: [], ...more })
const HIT = { ramming: 8, 'collision-speed': 3, 'collision-size': 2 }
const damage = (scene) =>
  scene.eventsOf('damaged').map(({ ship, amount, quadrant }) => [ship, amount, quadrant])
const places = (scene) => [scene.ship('kestrel').position.r, scene.ship('raider').position.r]
const charged = (kestrel = {}, raider = {}, more?) =>
  closing({ speed: 10, ...kestrel }, { hull: 500, ...raider }, more).when(CHARGE, { 'ramming-speed': 11 })

describe('ramming speed', () => {
  test.each([
    ['large', [-4, -5]],
    ['huge', [-3, -4]],
  ])('a Medium ship of speed 10 with a prow, against a %s one', (size, after) => {
    const scene = charged({ weapons: [PROW] }, { size }).when(fly('FFFFFF'), {
      ...HIT,
      'weapon-damage': [3, 2, 2],
    })
    expect(damage(scene)).toEqual([
      ['raider', 28, 'forward'],
      ['kestrel', 10, 'forward'],
    ])
    expect(places(scene)).toEqual(after)
    expect(scene.ship('kestrel')).toMatchObject({ facing: 'n', flown: 4 })
    expect(scene.rolls('gunnery')).toEqual([])
    for (const log of [
      scene.encounter.log,
      ...['players', 'pirates'].map((side) => scene.encounter.as(side).log),
    ])
      expect(audit(log).findings).toEqual([])
  })

  test('it is told to the host and to its target', () => {
    const scene = closing({ speed: 10 }, { hull: 500 }).when(CHARGE, { 'ramming-speed': 11 })
    expect(story(scene)).toContain(
      'comes to ramming speed, heading for Raider. Piloting 11 + 10 = 21 against DC 21: passed.',
    )
    scene.when(fly('FFFFF'), HIT)
    expect(story(scene)).toContain(
      'Kestrel rams Raider. Gunnery 8 + 10 = 18 against AC 18: hit. The force of its speed (d4: 3). The force of its mass (d4: 2). 3 x 5 + 2 x 3 = 21 damage to the forward quadrant.',
    )
    expect(story(scene)).toContain('Raider is pushed to 0,-5.')
    expect(story(scene)).toContain('Its own ram shakes Kestrel: 10 damage')
    expect(story(scene, 'pirates')).toContain(
      'Gunnery 8 + ? against AC 18: hit.\nKestrel hits Raider: 21 damage',
    )
    expect(story(scene, 'players')).toContain('Gunnery 8 + 10 = 18: hit.')
  })

  test('a rammer rebounds from a ship that it cannot push', () => {
    expect(story(charged({}, { size: 'huge' }).when(fly('FFFFF'), HIT))).toContain(
      'Kestrel rebounds to 0,-3.',
    )
  })

  test('it stops in its last free hex if it came through another ship', () => {
    expect(places(charged({}, { size: 'huge' }, { ships: [hulk(-3)] }).when(fly('FFFFF'), HIT))).toEqual([
      -2, -4,
    ])
  })

  test.each([
    ['medium', 25],
    ['huge', 21],
  ])('a %s target with a ship behind it stays, and takes %i', (size, amount) => {
    const scene = charged({}, { size }, { ships: [hulk(-5)] }).when(fly('FFFFFF'), HIT)
    expect(damage(scene)[0]).toEqual(['raider', amount, 'forward'])
    expect(places(scene)).toEqual([-3, -4])
  })

  test('a wreck is not pushed, and does not strike back', () => {
    const scene = charged({}, { hull: 5, spines: 'creature' }).when(fly('FFFFF'), HIT)
    expect([scene.ship('raider').status, ...places(scene)]).toEqual(['destroyed', -4, -4])
    expect(damage(scene)).toHaveLength(2)
  })

  test('it strikes the quadrant that it came from, and meets both thresholds', () => {
    const scene = charged({ damageThreshold: 10 }, { facing: 'n', damageThreshold: 21 }).when(
      fly('FFFFF'),
      HIT,
    )
    expect(scene.eventsOf('damaged')).toMatchObject([{ quadrant: 'aft', hull: 0 }, { hull: 0 }])
  })

  test('a failed stunt flies on, and draws the free attack', () => {
    const scene = closing().when(CHARGE, { 'ramming-speed': 10 })
    expect(scene.refuses(fly('FFR')).message).toContain('3 hexes')
    scene.when(fly('FFFFF'), { gunnery: 1 })
    expect([scene.rolls('ramming'), places(scene)]).toEqual([[], [-5, -4]])
  })

  test('a miss flies on, and draws none', () => {
    const scene = charged().when(fly('FFFFF'), { ramming: 7 })
    expect([scene.rolls('gunnery'), damage(scene), places(scene)]).toEqual([[], [], [-5, -4]])
    expect(story(scene)).toContain('against AC 18: miss')
  })

  test('a path that crosses the target twice rams once', () => {
    const scene = charged({ speed: 14, maneuverability: 'perfect' }, { position: at(-1) })
    expect(scene.when(fly(`FF${'RFF'.repeat(6)}`), { ramming: 1 }).rolls('ramming')).toHaveLength(1)
  })

  test('a path that misses the hex rams nothing', () => {
    expect(charged().when(fly('FFF')).rolls('ramming')).toEqual([])
  })

  test.each([
    [0, 2],
    [2, 4],
    [3, 4],
    [5, 5],
  ])('turn distance %i becomes %i', (turnDistance, raised) => {
    expect(charged({ turnDistance }).ship('kestrel').effects).toMatchObject([
      { allowance: { hexes: 10, turnDistance: raised } },
    ])
  })

  test('the listed moves say which paths go through the target', () => {
    const [{ moves }] = offers(charged(), 'fly')
    const through = moves.filter(({ flyby }) => flyby)
    expect(through.map(({ path }) => path)).toContain('FFFFF')
    expect(through.flatMap(({ provokes }) => provokes)).toEqual([])
  })

  test('a natural 20 is a critical', () => {
    const scene = charged().when(fly('FFFFF'), { ...HIT, ramming: 20, 'critical-system': 1 })
    expect(scene.ship('raider').conditions).toEqual({ lifeSupport: 'glitching' })
    expect(
      charged()
        .when(fly('FFFFF'), { ...HIT, ramming: 19 })
        .ship('raider').conditions,
    ).toEqual({})
  })

  test('a critical success adds 2 to hit and the tier to the damage', () => {
    const scene = closing({ speed: 10 }, { hull: 500 }, { rulings: { criticalSuccesses: true } })
    scene.when(CHARGE, { 'ramming-speed': 20 }).when(fly('FFFFF'), { ...HIT, ramming: 6 })
    expect(damage(scene).map(([, amount]) => amount)).toEqual([25, 10])
  })

  test('a pilot with no gunnery bonus uses Piloting ranks', () => {
    const scene = charged({ crew: crewOf({ pilot: { skills: { piloting: 10 } } }) }).when(fly('FFFFF'), {
      ramming: 1,
    })
    expect(modifiersOf(scene, 'ramming')).toEqual({ 'piloting-ranks': 12 })
    expect(JSON.stringify(explain(scene.encounter.log, scene.rolls('ramming')[0].roll))).toContain(
      'for want of a gunnery bonus',
    )
  })

  test('the harder of two prows is used', () => {
    const heavy = { id: 'beak', model: 'heavy-ramming-prow', arc: 'forward' }
    expect(
      charged({ weapons: [PROW, heavy] })
        .when(fly('FFFFF'), HIT)
        .rolls('weapon-damage')[0].weapon,
    ).toBe('beak')
  })

  test('a force prow adds the shields that it draws', () => {
    const weapons = [{ ...PROW, model: 'light-force-ramming-prow' }]
    expect(damage(charged({ weapons, shields: 40 }).when(fly('FFFFF'), HIT))[0][1]).toBe(31)
  })

  test("a prow's other properties take effect", () => {
    const weapons = [{ ...PROW, pathogen: true }]
    expect(card(charged({ weapons }).when(fly('FFFFF'), HIT), 'raider')).toContain(
      'Infected by Kestrel, strength 3',
    )
  })

  test('it shows a hidden rammer', () => {
    const scene = charged({ hidden: true }).when(fly('FFFFF'), { ramming: 1 })
    expect(scene.encounter.as('pirates').state.contacts.kestrel.place).toBeDefined()
  })

  test("the GM's removal of the target, and only that, makes it a plain move", () => {
    const scene = charged({}, {}, { ships: [hulk(3)] })
    const remove = (ship) =>
      scene.when({ type: 'remove-ship', ship, reason: 'gone' }).ship('kestrel').effects[0].allowance
    expect(remove('hulk').ram).toBe('raider')
    expect(remove('raider')).toEqual({ hexes: 10, turnDistance: 3 })
  })

  test.each([
    [() => bridge('helm'), 'Raider has not moved yet this round, so it cannot be rammed.'],
    [() => closing({ speed: 4 }), "Kestrel cannot fly through Raider's hex at ramming speed this round."],
    [() => closing({}, { hidden: true }), 'Raider is hidden.'],
    [
      () => closing({}, { layer: 'ground', hidden: false }, { planet: { class: 'small' } }),
      'Raider is on the ground.',
    ],
  ])('refusal %#', (start, message) => {
    const scene = start()
    expect(refusalOf(scene, CHARGE)).toBe(`illegal-target: ${message}`)
    expect(offers(scene, CHARGE.type)).toEqual([])
  })
})

describe('a glancing blow', () => {
  const armed = (kestrel = {}, raider = {}) => closing({ weapons: [PROW], ...kestrel }, raider)

  test("a hit deals the prow's damage and pushes", () => {
    const scene = armed().when(GLANCE)
    expect(story(scene)).toContain('lines up a glancing blow on Raider.')
    scene.when(fly('FFF'), { ramming: 8, 'weapon-damage': [4, 3, 2] })
    expect([damage(scene), places(scene)]).toEqual([[['raider', 9, 'forward']], [-3, -5]])
    expect(story(scene)).toContain('= 9). 9 damage to the forward quadrant.')
    expect(scene.ship('kestrel').effects).toEqual([])
  })

  test.each([
    ['3d4', 3],
    ['2d4+1', 3],
    ['2d4x10', 20],
  ])('a miss with %s deals %i to the rammer', (formula, least) => {
    const scene = armed({ weapons: [{ ...PROW, damage: formula }] })
      .when(GLANCE)
      .when(fly('FFF'), { ramming: 7 })
    expect([damage(scene), places(scene)]).toEqual([[['kestrel', least, 'forward']], [-3, -4]])
  })

  test('a prow with no dice does its owner no harm', () => {
    const weapons = [{ ...PROW, model: 'light-force-ramming-prow' }]
    expect(damage(armed({ weapons, shields: 40 }).when(GLANCE).when(fly('FFF'), { ramming: 7 }))).toEqual([])
  })

  test('it is never forced', () => {
    expect(armed().when(fly('FFF')).rolls('ramming')).toEqual([])
  })

  test.each(['FF', 'FFFR'])('the path %s strikes nothing', (path) => {
    expect(armed().when(GLANCE).when(fly(path)).rolls('ramming')).toEqual([])
  })

  test('nor does a prow that has been wrecked since', () => {
    const scene = armed().when(GLANCE)
    scene.when({
      type: 'set-ship',
      ship: 'kestrel',
      conditions: { forwardWeapons: 'wrecked' },
      reason: 'hit',
    })
    expect(scene.when(fly('FFF')).rolls('ramming')).toEqual([])
  })

  test('it costs no action', () => {
    const scene = armed().when(GLANCE).when({ type: 'evade', ship: 'kestrel' }, { evade: 20 })
    expect(modifiersOf(scene.when(fly('FFF'), { ramming: 1 }), 'ramming')).toEqual({ gunnery: 10 })
  })

  test('it is offered up to one hex past the move', () => {
    expect(offers(armed({ speed: 3 }), GLANCE.type)).toMatchObject([{ command: GLANCE }])
    expect(offers(armed({ speed: 2 }), GLANCE.type)).toEqual([])
    expect(refusalOf(armed({ speed: 2 }), GLANCE)).toBe(
      'illegal-target: Raider is too far away to reach this round.',
    )
  })

  test('it needs a working prow, which no gunner can fire', () => {
    expect(refusalOf(closing(), GLANCE)).toContain('needs a ramming weapon')
    const weapons = [PROW, { model: 'coilgun', arc: 'turret' }]
    expect(refusalOf(armed({ weapons }), { ...GLANCE, weapon: 'coilgun' })).toBe(
      'unknown-weapon: Kestrel has no working ramming weapon "coilgun".',
    )
    expect(refusalOf(playTo(armed(), 'gunnery'), { ...GLANCE, type: 'shoot' })).toContain(
      'only the glancing blow',
    )
  })

  test('a ship rams once a round', () => {
    const once = 'already-used: Kestrel can ram only once a round.'
    expect(refusalOf(armed().when(GLANCE), GLANCE)).toBe(once)
    expect(refusalOf(armed().when(CHARGE), GLANCE)).toBe(once)
    expect(armed().when(GLANCE).when(CHARGE).when(fly('FFF')).rolls('ramming')).toEqual([])
  })
})

describe('spines', () => {
  const rammed = (raider, script) => charged({}, raider).when(fly('FFFFF'), { ...HIT, ...script })
  const stabs = (scene) => scene.eventsOf('damaged').filter(({ rule }) => rule === 'spines')

  test.each([
    [1, 1],
    [2, 3],
    [3, 5],
    [4, 8],
    [5, 12],
  ])('mark %i deals %id4 to a rammer', (spines, dice) => {
    const scene = rammed({ spines }, { spines: 5, 'spines-damage': Array(dice).fill(1) })
    expect(stabs(scene)).toMatchObject([{ ship: 'kestrel', by: 'raider', amount: dice, quadrant: 'forward' }])
    expect(scene.rolls('spines-damage')[0].sides).toBe(4)
    expect(card(scene, 'raider')).toEqual([`Spines, ${dice}d4`])
    // The rammer's own 10 and these pass its threshold of 20 only at mark 5.
    expect(scene.rolls('critical-system')).toHaveLength(Number(dice > 10))
  })

  test('the attack is told, and can miss or be critical', () => {
    const missed = rammed({ spines: 1 }, { spines: 4 })
    expect(stabs(missed)).toEqual([])
    expect(story(missed, 'players')).toContain(
      "Raider's spines stab at Kestrel. Gunnery 4 + ? against AC 15: miss.",
    )
    const hit = rammed({ spines: 1 }, { spines: 20, 'spines-damage': 2, 'critical-system': 1 })
    expect(story(hit)).toContain("against AC 15: hit. Raider's spines tear at the attacker (d4: 2). 2 damage")
  })

  test.each([{ orders: { freeAttack: false } }, { crew: crewOf({ gun: { down: true } }) }])(
    'no attack with %j',
    (more) => {
      const scene = rammed({ spines: 1, ...more }, {})
      expect([scene.rolls('spines'), stabs(scene)]).toEqual([[], []])
    },
  )

  test("a creature's need no roll, and meet the threshold", () => {
    const scene = charged({ damageThreshold: 5 }, { spines: 'creature' }).when(fly('FFFFF'), {
      ...HIT,
      'spines-damage': 3,
    })
    expect([scene.rolls('spines'), stabs(scene)]).toMatchObject([[], [{ amount: 3, hull: 0 }]])
  })

  test.each([
    [true, ['aft']],
    [undefined, []],
  ])('they answer a weapon with melee: %s', (melee, quadrants) => {
    const weapons = [{ id: 'claw', arc: 'turret', range: 'short', damage: '1d4', melee }]
    const scene = bridge('gunnery', { weapons }, { position: at(1), spines: 'creature' })
    scene.when({ type: 'shoot', ship: 'kestrel', weapon: 'claw', target: 'raider' }, { gunnery: 19 })
    expect(stabs(scene.when({ type: 'advance' })).map(({ quadrant }) => quadrant)).toEqual(quadrants)
  })
})

test.each([
  [40, []],
  [0, ['8 of 8 boarders aboard Raider']],
])("a prow's properties know whether it met shields: %i", (shields, lines) => {
  const weapons = [{ ...PROW, breaching: 8, robots: 'ordinary' }]
  expect(card(charged({ weapons }, { shields }).when(fly('FFFFF'), HIT), 'kestrel')).toEqual(lines)
})

test('deflectors count double against a bare hull, on both ships', () => {
  const deflected = { deflectors: 3 }
  const scene = charged(deflected, deflected).when(fly('FFFFF'), { ...HIT, ramming: 19 })
  expect(scene.eventsOf('damaged')).toMatchObject([
    { rule: 'ramming', hull: 15 },
    { rule: 'ramming-recoil', hull: 4 },
  ])
})

test('a ship with no spines makes no attack with them', () => {
  expect(charged().when(fly('FFFFF'), HIT).rolls('spines')).toEqual([])
})
