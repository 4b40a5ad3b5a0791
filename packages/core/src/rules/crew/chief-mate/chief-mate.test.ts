import { describe, expect, test } from 'vitest'
import { crewOf, modifiersOf, offers, officer, playTo, refusalOf } from '../bridge.fixture.ts'
import { aboard, act, ally, awaited, entryOf, mate, nextRound, ship, target, told } from '../later.fixture.ts'

const withMate = (overrides, ...others) => ({ crew: crewOf({}, mate(overrides), ...others) })

describe.each([
  { type: 'hard-turn', phase: 'helm', dc: 17 },
  { type: 'maintenance-panel-access', phase: 'engineering', dc: 17 },
  { type: 'manual-realignment', phase: 'helm', dc: 17 },
  { type: 'targeting-aid', phase: 'engineering', dc: 22, ranks: 6, fields: { target: 'gun' } },
  { type: 'maximize-speed', phase: 'helm', dc: 27, ranks: 12 },
])('$type', ({ type, phase, dc, ranks, fields }) => {
  const command = { type, ship, ...fields }

  test(`has DC ${dc} at tier 5, in the ${phase} phase only`, () => {
    const scene = aboard(phase, { tier: 5 })
    expect(offers(scene, type)).toMatchObject([{ check: { bonus: 10, dc } }])
    expect(scene.when(command).ship(ship).resolve).toBe(ranks ? 8 : 9)
    expect(aboard(phase === 'helm' ? 'engineering' : 'helm').refuses(command).code).toBe('wrong-phase')
  })

  test('is tried once a round, however many mates there are', () => {
    const scene = aboard(phase, withMate({}, mate({}, 'second'))).when({ ...command, crew: 'mate' })
    expect(scene.refuses({ ...command, crew: 'second' }).code).toBe('already-used')
  })

  test('feels only the power core, which never bars it', () => {
    const conditions = { powerCore: 'wrecked', engines: 'wrecked', sensors: 'wrecked' }
    const scene = act(aboard(phase, { conditions }), type, 10, fields)
    expect(modifiersOf(scene, type)).toEqual({ athletics: 10, 'wrecked power core': -4 })
  })

  test('is a push action, unless it is work on a panel or the sensors', () => {
    const scene = aboard(phase)
    scene.when({ type: 'taunt', ship: target, target: ship, phase }, { taunt: 19 })
    expect(modifiersOf(act(scene, type, 10, fields), type).taunt).toBe(type.match(/^ma[in][nu]/) ? -2 : -4)
  })

  if (ranks)
    test(`needs ${ranks} ranks in either skill`, () => {
      expect(offers(aboard(phase, withMate({ ranks: { acrobatics: ranks } })), type)).toHaveLength(1)
      expect(refusalOf(aboard(phase, withMate({ ranks: { athletics: ranks - 1 } })), command)).toContain(
        `needs ${ranks} ranks in acrobatics or athletics, and Mate has ${ranks - 1}.`,
      )
    })
})

describe('the chief mate', () => {
  test.each([
    [{ acrobatics: 7, athletics: 6 }, { acrobatics: 7 }],
    [{ acrobatics: 6, athletics: 7 }, { athletics: 7 }],
  ])('with %j rolls the better', (skills, rolled) => {
    expect(modifiersOf(act(aboard('helm', withMate({ skills })), 'hard-turn', 10), 'hard-turn')).toEqual(
      rolled,
    )
  })

  test("is awaited in engineering and, with the action kept, on the ship's turn", () => {
    const scene = aboard('engineering')
    expect(awaited(scene)).toContain('mate')
    expect(awaited(scene.when({ type: 'pass', ship, crew: 'mate' }))).not.toContain('mate')
    expect(awaited(playTo(scene, 'helm'))).toContain('mate')
    scene.when({ type: 'fly', ship, path: '' })
    expect(awaited(scene)).not.toContain('mate')
    expect(scene.refuses({ type: 'hard-turn', ship }).code).toBe('not-your-turn')
    expect(awaited(playTo(scene, 'gunnery'))).not.toContain('mate')
  })

  test('is not awaited again after acting', () => {
    expect(awaited(playTo(act(aboard('engineering'), 'maintenance-panel-access', 10), 'helm'))).not.toContain(
      'mate',
    )
  })

  test('takes orders in either phase, and is encouraged with the skill that they roll', () => {
    const orders = { type: 'orders', ship, target: 'mate' }
    expect(offers(aboard('engineering'), 'encourage').map(({ command }) => command.skill)).toContain(
      'athletics',
    )
    expect(aboard('gunnery').refuses(orders).code).toBe('illegal-target')
    const scene = aboard('helm', { crew: crewOf({ cap: { skills: { athletics: 10 } } }, mate()) }).when(
      orders,
      { orders: 11 },
    )
    act(act(scene, 'hard-turn', 6), 'maximize-speed', 16)
    expect(scene.status(ship).speed).toBe(10)
  })
})

describe('hard turn', () => {
  const turned = (face, maneuverability = 'average', tier = 4) =>
    act(aboard('helm', { maneuverability, tier }), 'hard-turn', face)
  const flies = (scene, path) => scene.encounter.dispatch({ type: 'fly', ship, path }).ok

  test.each([
    [6, 'FRFFR', true],
    [6, 'FFRFR', true],
    [6, 'FRFR', false],
    [6, 'R', false],
    [5, 'FRFFR', false],
  ])('on a %i, %s is legal: %s', (face, path, legal) => {
    expect(flies(turned(face), path)).toBe(legal)
  })

  test('is offered on the map, and serves a stunt too', () => {
    const scene = turned(6)
    expect(told(scene)).toMatch(
      /hauls the ship into a hard turn\..*Kestrel has one turn a hex sooner this round\./,
    )
    expect(offers(scene, 'fly')[0].moves.map(({ path }) => path)).toContain('FR')
    expect(flies(act(scene, 'evade', 10), 'FR')).toBe(true)
  })

  test('lets a good ship turn once without flying, and does nothing for a perfect one', () => {
    expect(flies(turned(6, 'good'), 'RFR')).toBe(true)
    expect(turned(6, 'perfect').eventsOf('effect-began')).toEqual([])
  })

  test.each([
    [8, 2],
    [7, 3],
  ])('at tier 5 a total of %i leaves turn distance %i', (total, turnDistance) => {
    const scene = aboard('helm', { tier: 5, maneuverability: 'average', ...withMate({ skills: {} }) })
    expect(act(scene, 'hard-turn', total).status(ship).turnDistance).toBe(turnDistance)
  })

  test('a backfire makes an average ship turn in place as a poor one does', () => {
    const scene = act(
      aboard('helm', { maneuverability: 'average', ...withMate({ skills: {} }) }),
      'hard-turn',
      1,
    )
    expect(act(scene, 'turn-in-place').status(ship).ac).toBe(13)
  })

  test('a critical success is a whole step, for the round', () => {
    const scene = turned(20)
    expect(scene.status(ship).turnDistance).toBe(1)
    expect(modifiersOf(act(scene, 'evade', 10), 'evade')['hard-turn']).toBe(1)
    expect(flies(scene, 'R')).toBe(false)
    expect(nextRound(scene).status(ship).turnDistance).toBe(2)
  })
})

describe('maintenance panel access', () => {
  const opened = (face, kestrel) => act(aboard('engineering', kestrel), 'maintenance-panel-access', face)
  const both = { to: 'engines', also: 'weapons' }

  test('lets a divert give two different boosts', () => {
    const scene = opened(6)
    expect(told(scene)).toMatch(
      /maintenance panels open\..*divert or overpower gives one more boost this round/,
    )
    expect(offers(scene, 'divert')).toHaveLength(12)
    expect(refusalOf(scene, { type: 'divert', ship, to: 'engines', also: 'engines' })).toBe(
      'illegal-choice: The two boosts must differ.',
    )
    expect(act(scene, 'divert', 6, both).status(ship).speed).toBe(10)
    expect(told(scene)).toMatch(/diverts power to engines and weapons.*each 1 as a 2/)
  })

  test('makes overpower give all four', () => {
    const scene = act(opened(6), 'overpower', 11, { to: ['science', 'weapons', 'shields'] })
    expect(scene.status(ship).speed).toBe(10)
  })

  test('a failure allows nothing', () => {
    expect(refusalOf(opened(5), { type: 'divert', ship, ...both })).toBe(
      "illegal-choice: A second boost needs a chief mate's help.",
    )
  })

  test.each([
    [7, undefined],
    [6, -2],
  ])('a total of %i gives engineers %s', (total, penalty) => {
    const scene = opened(total, withMate({ skills: {} }))
    expect(
      modifiersOf(act(scene, 'divert', 10, { to: 'engines' }), 'divert')['maintenance-panel-access'],
    ).toBe(penalty)
    expect(modifiersOf(act(scene, 'demand', 1, { target: 'gun' }), 'demand')).toEqual({ intimidate: 10 })
  })

  test("a critical success keeps the better of the divert's two rolls", () => {
    const scene = opened(20)
    expect(told(scene)).toContain('keeps the better on its next divert check')
    expect(act(scene, 'divert', [1, 6], both).status(ship).speed).toBe(10)
  })
})

describe('manual realignment', () => {
  const realigned = (face, kestrel) => act(aboard('helm', kestrel), 'manual-realignment', face)
  const items = (scene, face, crew = 'sci') => act(scene, 'scan', face, { target, crew }).state.scans[0].items

  test.each([
    [6, 3],
    [5, 2],
  ])('after a %i, a scan 5 over the DC learns %i facts', (face, facts) => {
    expect(items(realigned(face), 11)).toBe(facts)
  })

  test('helps one scan', () => {
    const scene = realigned(6, withMate({}, officer('second', 'science-officer')))
    expect(told(scene)).toMatch(/realigns the sensors by hand\..*next scan this round learns one more fact/)
    expect([items(scene, 6), items(scene, 6, 'second')]).toEqual([2, 3])
  })

  test('failing by 10 bars scans, and by 9 does not', () => {
    const clumsy = withMate({ skills: {} })
    expect(offers(realigned(7, clumsy), 'scan')).toHaveLength(1)
    const scene = realigned(6, clumsy)
    expect(told(scene)).toContain('Kestrel cannot scan this round.')
    expect(refusalOf(scene, { type: 'scan', ship, target })).toBe(
      "cannot-act: Kestrel's sensors are out of line this round.",
    )
    expect(offers(nextRound(scene, 'helm'), 'scan')).toHaveLength(1)
  })

  test("a critical success keeps the better of the scan's two rolls", () => {
    const scene = realigned(20)
    expect(told(scene)).toContain('keeps the better on its next scan check')
    expect(items(scene, [1, 6])).toBe(2)
  })
})

describe('targeting aid', () => {
  const crew = (overrides) => withMate(overrides, officer('second', 'gunner'), mate({}, 'hand'))
  const aided = (face, fields, kestrel = crew(), ...others) =>
    act(aboard('engineering', kestrel, {}, ...others), 'targeting-aid', face, {
      crew: 'mate',
      target: 'gun',
      ...fields,
    })
  const bonus = (scene, type, crew = 'gun', at = target) => {
    const [way] = offers(playTo(scene, 'gunnery'), type).filter(({ command }) => command.crew === crew)
    return (way.shots?.find((shot) => shot.target === at) ?? way).check.bonus
  }
  const wasp = ally('wasp', 0, -3, { side: 'pirates' })

  test.each([
    [11, 'fire-at-will', 10],
    [11, 'broadside', 10],
    [11, 'shoot', 10],
    [10, 'fire-at-will', 6],
    [10, 'shoot', 10],
  ])('after a %i, %s is at +%i', (face, type, expected) => {
    expect(bonus(aided(face), type)).toBe(expected)
  })

  test('failing by 10 hampers that gunner alone', () => {
    const scene = aided(1)
    expect([bonus(scene, 'shoot'), bonus(scene, 'shoot', 'second')]).toEqual([8, 10])
  })

  test('helps one gunner, and another mate may aid the next', () => {
    const scene = aided(11)
    expect(told(scene)).toContain('braces the guns for')
    expect(refusalOf(scene, { type: 'targeting-aid', ship, target: 'gun' })).toMatch(
      /^already-used: Targeting aid has already been tried for .* this round\.$/,
    )
    expect(offers(scene, 'targeting-aid').map(({ command }) => command.target)).toEqual(['second'])
    expect(bonus(scene, 'fire-at-will', 'second')).toBe(6)
  })

  test("another action aimed at the gunner is not the gunner's one aid", () => {
    const scene = act(aboard('engineering'), 'encourage', 10, { target: 'gun' })
    expect(offers(scene, 'targeting-aid').map(({ command }) => command)).toEqual([
      { type: 'targeting-aid', ship, crew: 'mate', target: 'gun' },
    ])
  })

  test('is only for a gunner, against an enemy', () => {
    const scene = aboard('engineering')
    expect(refusalOf(scene, { type: 'targeting-aid', ship, target: 'eng' })).toBe(
      'illegal-target: The engineer is not a gunner.',
    )
    expect(scene.refuses({ type: 'targeting-aid', ship, target: 'gun', enemy: ship }).code).toBe(
      'illegal-target',
    )
    const alone = aboard('engineering', { crew: [mate()] })
    expect(entryOf(alone, 'mate', 'targeting-aid').refusal.message).toBe('No gunner is left to aid.')
  })

  test('a critical success helps every gunner against one enemy', () => {
    const enemies = offers(aboard('engineering', {}, {}, wasp), 'targeting-aid').map(
      ({ command }) => command.enemy,
    )
    expect(enemies).toEqual([target, 'wasp'])
    const scene = aided(20, { enemy: 'wasp' }, crew(), wasp)
    expect([bonus(scene, 'fire-at-will', 'second', 'wasp'), bonus(scene, 'fire-at-will', 'second')]).toEqual([
      10, 6,
    ])
    expect(bonus(aided(20), 'broadside', 'second')).toBe(10)
  })
})

describe('maximize speed', () => {
  test('adds to diverted power, and full power multiplies both', () => {
    const scene = playTo(act(aboard('engineering', { facing: 's' }), 'divert', 10, { to: 'engines' }), 'helm')
    expect(act(scene, 'maximize-speed', 16).status(ship).speed).toBe(12)
    expect(told(scene)).toContain('forces the thrusters past their stops')
    const [{ moves }] = offers(act(scene, 'full-power'), 'fly')
    expect(Math.max(...moves.map(({ hexes }) => hexes))).toBe(18)
  })

  test.each([
    [15, [8, 8, 8]],
    [16, [10, 8, 8]],
    [20, [10, 10, 8]],
  ])('on a %i the speeds of three rounds are %j', (face, speeds) => {
    const scene = act(aboard('helm'), 'maximize-speed', face)
    const speed = () => scene.status(ship).speed
    expect([speed(), nextRound(scene) && speed(), nextRound(scene) && speed()]).toEqual(speeds)
  })

  test("does not add to the last round's", () => {
    const scene = nextRound(act(aboard('helm'), 'maximize-speed', 20), 'helm')
    expect(act(scene, 'maximize-speed', 16).status(ship).speed).toBe(10)
  })
})
