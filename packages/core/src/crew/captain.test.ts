import { testShip } from '@aerobrake/testing'
import { describe, expect, test } from 'vitest'
import { bridge, crewOf, modifiersOf, offers, officer, playTo, refusalOf } from './bridge.fixture.ts'

const ship = 'kestrel'
const shoot = { type: 'shoot', ship, weapon: 'laser', target: 'raider' }
const shots = ['laser', 'cannon'].map((weapon) => ({ weapon, target: 'raider' }))
const totals = (scene, rule) => scene.rolls(rule).map(({ total }) => total)
const ally = testShip({
  id: 'wren',
  position: { q: 3, r: 0 },
  crew: [officer('cap', 'captain'), officer('eng', 'engineer')],
})

test.each(['engineering', 'helm', 'gunnery'])(
  'the captain may act in the %s phase, but only once a round',
  (phase) => {
    const encourage = { type: 'encourage', ship, target: 'gun' }
    const scene = playTo(bridge(phase).when(encourage), 'gunnery')
    expect(refusalOf(scene, encourage)).toBe('already-used: cap has already acted this round.')
  },
)

describe.each(['demand', 'encourage', 'orders'])('%s needs another crew member who can act', (type) => {
  test.each([
    ['cap', 'illegal-target: cap must choose another crew member.'],
    ['eng', 'cannot-act: eng is down.'],
    ['raider', 'unknown-crew: Kestrel has no crew member "raider"'],
  ])('and not %s', (target, refusal) => {
    const scene = bridge('engineering', { crew: crewOf({ eng: { down: true } }) })
    expect(refusalOf(scene, { type, ship, target })).toContain(refusal)
  })
})

describe('demand', () => {
  const demand = { type: 'demand', ship, target: 'gun' }

  test("gives +4 to its target's next check only", () => {
    const scene = bridge('helm').when(demand, { demand: 11 })
    expect(modifiersOf(scene.when({ type: 'evade', ship }), 'evade')).toEqual({ piloting: 10 })
    playTo(scene, 'gunnery').when({ type: 'fire-at-will', ship, shots }, { gunnery: [1, 1] })
    expect(totals(scene, 'gunnery')).toEqual([11, 7])
    expect(scene.eventsOf('effect-ended')).toMatchObject([
      { rule: 'demand', cause: scene.rolls('gunnery')[0].roll },
    ])
  })

  test('helps a check that is not an action', () => {
    const scene = playTo(bridge('engineering').when({ ...demand, target: 'pilot' }, { demand: 11 }), 'helm')
    expect(modifiersOf(scene, 'helm-order')).toEqual({ piloting: 10, demand: 4 })
  })

  test('waits for the check that it names', () => {
    const scene = playTo(
      bridge('engineering').when({ ...demand, target: 'pilot', check: 'evade' }, { demand: 11 }),
      'helm',
    )
    expect(modifiersOf(scene, 'helm-order')).toEqual({ piloting: 10 })
    expect(modifiersOf(scene.when({ type: 'evade', ship }), 'evade')).toEqual({ piloting: 10, demand: 4 })
  })

  test.each([
    ['gunnery', 4],
    ['shoot', 4],
    ['broadside', undefined],
  ])('naming %s gives a shot %s', (check, bonus) => {
    const scene = bridge('gunnery')
      .when({ ...demand, check }, { demand: 11 })
      .when(shoot)
    expect(modifiersOf(scene, 'gunnery').demand).toBe(bonus)
  })

  test('lapses with the round', () => {
    const scene = playTo(bridge('gunnery').when(demand, { demand: 11 }), 'gunnery', 2).when(shoot)
    expect(modifiersOf(scene, 'gunnery')).toEqual({ gunnery: 10 })
  })

  test.each([11, 10])('is made of each character once a combat (a face of %i)', (face) => {
    const scene = playTo(bridge('helm').when(demand, { demand: face }), 'helm', 2)
    expect(refusalOf(scene, demand)).toBe(
      'already-used: A demand has already been made of gun in this combat.',
    )
    expect(offers(scene, 'demand').map(({ command }) => command.target)).toEqual(['eng', 'pilot', 'sci'])
  })
})

describe('encourage', () => {
  const encourage = { type: 'encourage', ship, target: 'pilot' }

  test.each([
    ['piloting', 10],
    ['diplomacy', 15],
  ])('with %s, at DC %i, gives +2 to an action but not to the helm order', (skill, dc) => {
    const scene = bridge('engineering', { crew: crewOf({ cap: { skills: {} } }) })
    expect(scene.when({ ...encourage, skill }, { encourage: dc }).rolls('encourage')).toMatchObject([
      { skill, dc, success: true },
    ])
    expect(modifiersOf(playTo(scene, 'helm'), 'helm-order')).toEqual({ piloting: 10 })
    expect(modifiersOf(scene.when({ type: 'scan', ship, target: 'raider' }), 'scan')).toEqual({
      computers: 10,
    })
    expect(modifiersOf(scene.when({ type: 'evade', ship }), 'evade')).toEqual({ piloting: 10, encourage: 2 })
  })

  test.each([
    [{ piloting: 1, diplomacy: 5 }, 'piloting'],
    [{ piloting: 0, diplomacy: 5 }, 'diplomacy'],
  ])('a captain with %o uses the likelier skill, %s', (skills, skill) => {
    const scene = bridge('helm', { crew: crewOf({ cap: { skills } }) }).when(encourage)
    expect(scene.rolls('encourage')).toMatchObject([{ skill }])
  })

  test.each([
    ['piloting', undefined],
    [undefined, undefined],
    ['diplomacy', 2],
  ])("with %s, the pilot's snap shot gains %s", (skill, bonus) => {
    const scene = bridge('gunnery').when({ ...encourage, skill }, { encourage: 20 })
    expect(modifiersOf(scene.when({ ...shoot, type: 'snap-shot', crew: 'pilot' }), 'gunnery').encourage).toBe(
      bonus,
    )
  })

  test('helps one shot of a volley', () => {
    const scene = bridge('gunnery').when({ ...encourage, target: 'gun' }, { encourage: 20 })
    expect(totals(scene.when({ type: 'fire-at-will', ship, shots }, { gunnery: [1, 1] }), 'gunnery')).toEqual(
      [9, 7],
    )
  })

  test("takes Diplomacy or the skill of the target's role", () => {
    const scene = bridge('helm', { crew: crewOf({}, officer('cook', 'none')) })
    expect(refusalOf(scene, { ...encourage, skill: 'bluff' })).toBe(
      'illegal-choice: Encouraging pilot takes diplomacy or piloting.',
    )
    expect(
      offers(scene, 'encourage').map(
        ({ command, check }) => `${command.target} ${command.skill} ${check.dc}`,
      ),
    ).toEqual([
      ...['eng diplomacy 15', 'eng engineering 10', 'pilot diplomacy 15', 'pilot piloting 10'],
      ...['sci diplomacy 15', 'sci computers 10', 'gun diplomacy 15', 'gun gunnery 10', 'cook diplomacy 15'],
    ])
  })
})

describe('taunt', () => {
  const taunt = { type: 'taunt', ship, target: 'raider', phase: 'helm' }
  const raid = { ship: 'raider', target: 'kestrel' }

  test('costs the enemy -2 in the named phase, or -4 on a push, and nothing on other checks', () => {
    const scene = bridge('engineering').when(taunt, { taunt: 14, 'taunt-duration': 1 })
    const [check] = scene.rolls('taunt')
    const [rounds] = scene.rolls('taunt-duration')
    expect(check.target).toBe('raider')
    expect(rounds).toMatchObject({ ship, sides: 4, cause: check.roll })
    expect(scene.eventsOf('effect-began')).toMatchObject(
      Array(2).fill({ rule: 'taunt', ship: 'raider', cause: rounds.roll }),
    )

    expect(modifiersOf(scene.when({ type: 'divert', ship: 'raider', to: 'engines' }), 'divert')).toEqual({
      engineering: 10,
    })
    expect(totals(playTo(scene, 'helm'), 'helm-order')).toEqual([11, 30])
    scene.when({ type: 'pass', ship })
    expect(modifiersOf(scene.when({ type: 'scan', ...raid }), 'scan')).toEqual({ computers: 10, taunt: -2 })
    expect(totals(scene.when({ type: 'evade', ship: 'raider' }, { evade: 10 }), 'evade')).toEqual([16])
  })

  test.each([
    ['engineering', 'helm', 1, [1]],
    ['helm', 'helm', 2, [1, 2]],
    ['gunnery', 'helm', 1, [2]],
    ['helm', 'engineering', 4, [2, 3, 4, 5]],
    ['gunnery', 'gunnery', 3, [1, 2, 3]],
  ])('made in %s against %s with a d4 of %i, covers rounds %j', (now, phase, face, rounds) => {
    const scene = bridge(now).when({ ...taunt, phase }, { taunt: 14, 'taunt-duration': face })
    const covered = []
    for (let round = rounds[0]; round <= 6; round++) {
      const [{ check }] = playTo(scene, phase, round).encounter.legalCommands({
        ship: 'raider',
        type: 'demand',
      })
      if (check.bonus === 8) covered.push(round)
    }
    expect(covered).toEqual(rounds)
  })

  test.each([
    [{ bluff: 3, intimidate: 2 }, 'bluff'],
    [{ bluff: 2, intimidate: 2 }, 'intimidate'],
  ])('a captain with %o uses %s', (skills, skill) => {
    expect(
      bridge('helm', { crew: crewOf({ cap: { skills } }) })
        .when(taunt)
        .rolls('taunt'),
    ).toMatchObject([{ skill }])
  })

  test.each([14, 13])('a side has one try at each enemy (a face of %i)', (face) => {
    const stranger = { ...ally, id: 'rook', side: 'traders', position: { q: -3, r: 0 } }
    const scene = playTo(
      bridge('engineering', {}, {}, ally, stranger).when(taunt, { taunt: face }),
      'engineering',
      2,
    )
    for (const each of ['kestrel', 'wren'])
      expect(refusalOf(scene, { ...taunt, ship: each })).toBe(
        'already-used: Raider has already been taunted in this combat.',
      )
    expect(scene.when({ ...taunt, target: 'rook' }).rolls('taunt')).toHaveLength(1)
    expect(scene.when({ ...taunt, ship: 'rook' }).rolls('taunt')).toHaveLength(1)
  })

  test('is offered for each enemy, phase and skill', () => {
    const scene = bridge('helm', {}, {}, ally)
    expect(
      offers(scene, 'taunt').map(({ command: { target, phase, skill } }) => `${target} ${phase} ${skill}`),
    ).toEqual(
      ['engineering', 'helm', 'gunnery'].flatMap((phase) => [
        `raider ${phase} bluff`,
        `raider ${phase} intimidate`,
      ]),
    )
    expect(refusalOf(scene, { ...taunt, target: 'wren' })).toBe(
      'illegal-target: Wren is not an enemy of Kestrel.',
    )
  })
})

describe('orders', () => {
  const orders = (target) => ({ type: 'orders', ship, target })
  const scan = { type: 'scan', ship, target: 'raider', crew: 'sci' }
  const balance = { type: 'balance', ship, crew: 'sci' }

  test.each([
    ['engineering', ['eng engineering']],
    ['helm', ['pilot piloting', 'sci computers']],
    ['gunnery', ['gun gunnery']],
  ])('in the %s phase, go to %j', (phase, expected) => {
    const offered = offers(bridge(phase), 'orders')
    expect(offered.map(({ command, check }) => `${command.target} ${check.modifiers[0].source}`)).toEqual(
      expected,
    )
  })

  test('let that one member take two different actions, this round', () => {
    const scene = bridge('helm').when(orders('sci'), { orders: 11 }).when(scan)
    expect(refusalOf(scene, scan)).toBe("already-used: sci's second action must differ from the first.")
    expect(refusalOf(scene.when(balance), { ...scan, type: 'lock-on' })).toBe(
      'already-used: sci has already acted this round.',
    )
    expect(refusalOf(scene.when({ type: 'evade', ship }), { type: 'maneuver', ship })).toBe(
      'already-used: pilot has already acted this round.',
    )
    expect(playTo(scene, 'helm', 2).when(scan).refuses(balance).code).toBe('already-used')
  })

  test('that fail give no second action', () => {
    expect(bridge('helm').when(orders('sci'), { orders: 10 }).when(scan).refuses(balance).code).toBe(
      'already-used',
    )
  })

  test('come as the phase begins, before anyone acts in the role', () => {
    const scene = bridge('helm', {
      crew: crewOf({}, officer('ione', 'science-officer'), officer('cook', 'none')),
    }).when(scan)
    expect(refusalOf(scene, orders('ione'))).toBe(
      'illegal-target: Orders for ione must come as the helm phase begins.',
    )
    expect(refusalOf(scene, orders('gun'))).toBe(
      'illegal-target: Orders for gun must come as the gunnery phase begins.',
    )
    expect(refusalOf(scene, orders('cook'))).toBe('illegal-target: cook has no role to take orders in.')
  })

  test('a pilot acts twice but moves once, as the later action allows', () => {
    const scene = bridge('helm', {}, { position: { q: 5, r: 0 } }).when(orders('pilot'), { orders: 11 })
    scene.when({ type: 'evade', ship }, { evade: 6 })
    expect(refusalOf(scene, { type: 'turn-in-place', ship })).toBe(
      "already-used: pilot's second action must differ from the first.",
    )
    scene.when({ type: 'full-power', ship }).when({ type: 'fly', ship, path: 'F'.repeat(12) })
    expect(scene.ship(ship).position).toEqual({ q: 0, r: -12 })
    expect(scene.status(ship).ac).toBe(17)
    expect(scene.refuses({ type: 'fly', ship, path: 'F' }).code).toBe('not-your-turn')
  })
})

describe('moving speech', () => {
  const speech = { type: 'moving-speech', ship }
  const divert = { type: 'divert', to: 'engines' }

  test("has the side's crews keep the better of two rolls", () => {
    const scene = bridge('engineering', {}, {}, ally).when(speech, { 'moving-speech': 16 })
    for (const each of ['kestrel', 'wren']) {
      expect(scene.when({ ...divert, ship: each }, { divert: [1, 6] }).rolls('divert')).toMatchObject([
        { keep: 'better', discarded: true },
        { keep: 'better', success: true },
      ])
      expect(scene.status(each).speed).toBe(10)
    }
    expect(scene.when({ ...divert, ship: 'raider' }).rolls('divert')).toHaveLength(1)
  })

  test('covers every action of the phase, and no later one', () => {
    const scene = bridge('helm').when(speech, { 'moving-speech': 16 })
    expect(offers(scene, 'evade')[0].check.chance).toBe(1 - (5 / 20) ** 2)
    expect(scene.when({ type: 'balance', ship }).rolls('balance')).toHaveLength(2)
    expect(scene.when({ type: 'evade', ship }).rolls('evade')).toHaveLength(2)
    expect(playTo(scene, 'gunnery').when(shoot).rolls('gunnery')).toHaveLength(1)
  })

  test('passes over a disabled ally', () => {
    const scene = bridge('helm', {}, {}, { ...ally, currentHull: 0 }).when(speech, { 'moving-speech': 16 })
    expect(scene.eventsOf('effect-began')).toMatchObject([{ ship, effect: { on: { only: 'actions' } } }])
  })
})
