import { capital } from '@aerobrake/events'
import { describe, expect, test } from 'vitest'
import { bridge, crewOf, modifiersOf, offers, playTo, refusalOf } from './bridge.fixture.ts'

const CALLED = {
  cap: 'the captain',
  eng: 'the engineer',
  gun: 'the gunner',
  pilot: 'the pilot',
  sci: 'the science officer',
}

const ROLES = {
  cap: { role: 'captain', phase: 'helm', system: 'lifeSupport', words: 'life support' },
  eng: { role: 'engineer', phase: 'engineering', system: 'powerCore', words: 'power core' },
  gun: { role: 'gunner', phase: 'gunnery', system: 'forwardWeapons', words: 'forward weapons' },
  pilot: { role: 'pilot', phase: 'helm', system: 'engines', words: 'engines' },
  sci: { role: 'science-officer', phase: 'helm', system: 'sensors', words: 'sensors' },
}

const target = 'raider'
const shot = { weapon: 'laser', target }
const shots = [shot, { weapon: 'cannon', target }]
const system = 'aftWeapons'
const [push, resolve, immune] = [true, true, true]

// Kestrel's tier adds 6 to a DC, Raider's 9, and Raider's countermeasures 2. Raider's AC is 18.
const TABLE = [
  ['cap', 'demand', { target: 'gun' }, 'intimidate', 15 + 6],
  ['cap', 'encourage', { target: 'gun', skill: 'diplomacy' }, 'diplomacy', 15],
  ['cap', 'taunt', { target, phase: 'gunnery', skill: 'bluff' }, 'bluff', 15 + 9, { push }],
  ['cap', 'orders', { target: 'sci' }, 'computers', 15 + 6, { push, resolve, level: 6 }],
  ['cap', 'moving-speech', {}, 'diplomacy', 20 + 6, { resolve, level: 12 }],
  ['eng', 'divert', { to: 'engines' }, 'engineering', 10 + 6],
  ['eng', 'hold-it-together', { system }, 'engineering', 15 + 6, { immune }],
  ['eng', 'patch', { system }, 'engineering', 10 + 6, { immune }],
  [
    'eng',
    'overpower',
    { to: ['engines', 'science', 'weapons'] },
    'engineering',
    15 + 6,
    { push, resolve, ranks: 6 },
  ],
  ['eng', 'quick-fix', { system }, 'engineering', 20 + 6, { resolve, ranks: 12 }],
  ['gun', 'shoot', shot, 'gunnery', 18],
  ['gun', 'fire-at-will', { shots }, 'gunnery', 18, { push, penalty: -4 }],
  ['gun', 'broadside', { arc: 'forward', shots }, 'gunnery', 18, { push, resolve, level: 6, penalty: -2 }],
  ['gun', 'precise-targeting', shot, 'gunnery', 18, { resolve, level: 12 }],
  ['pilot', 'maneuver', {}, 'piloting', 15 + 6],
  ['pilot', 'back-off', {}, 'piloting', 10 + 6, { push }],
  ['pilot', 'barrel-roll', {}, 'piloting', 10 + 6, { push }],
  ['pilot', 'evade', {}, 'piloting', 10 + 6, { push }],
  ['pilot', 'flip-and-burn', {}, 'piloting', 15 + 6, { push }],
  ['pilot', 'flyby', { target, arc: 'aft' }, 'piloting', 15 + 9, { push }],
  ['pilot', 'slide', { toward: 'port' }, 'piloting', 10 + 6, { push }],
  ['pilot', 'turn-in-place', {}, 'piloting', undefined, { push }],
  ['pilot', 'full-power', {}, 'piloting', undefined, { push, resolve, ranks: 6 }],
  ['pilot', 'audacious-gambit', {}, 'piloting', 20 + 6, { resolve, ranks: 12 }],
  ['sci', 'balance', {}, 'computers', 10 + 6],
  ['sci', 'scan', { target }, 'computers', 5 + 9 + 2],
  ['sci', 'target-system', { target, system: 'engines' }, 'computers', 5 + 9 + 2, { push }],
  ['sci', 'lock-on', { target }, 'computers', 5 + 9 + 2, { push, resolve, ranks: 6 }],
  ['sci', 'improve-countermeasures', { target }, 'computers', 5 + 9 + 2, { resolve, ranks: 12 }],
]

const ACTIONS = TABLE.map(([crew, type, fields, skill, dc, terms]) => ({
  ...ROLES[crew],
  ...terms,
  crew,
  type,
  skill,
  dc,
  rule: skill === 'gunnery' ? 'gunnery' : type,
  name: type[0].toUpperCase() + type.slice(1).replaceAll('-', ' '),
  command: { type, ship: 'kestrel', ...fields },
}))

describe.each(ACTIONS)('$type', (action) => {
  const { crew, type, role, phase, skill, dc, rule, name, command, system, words, penalty = 0 } = action
  const aboard = ({ conditions = {}, ...ship } = {}, at = phase) =>
    bridge(at, { conditions: { aftWeapons: 'glitching', ...conditions }, ...ship })
  const own = { [skill]: 10, ...(penalty && { [type]: penalty }) }
  const needed = dc - 10 - penalty

  test(`is the ${role}'s one action of the round`, () => {
    const scene = aboard()
    const other = crew === 'eng' ? 'cap' : 'eng'
    expect(refusalOf(scene, { ...command, crew: other })).toBe(
      `cannot-act: ${capital(CALLED[other])} is not Kestrel's ${role.replace('-', ' ')}.`,
    )
    expect(scene.when(command).eventsOf('acted')).toMatchObject([
      { rule: type, ship: 'kestrel', crew, role, phase },
    ])
    expect(refusalOf(scene, command)).toBe(
      `already-used: ${capital(CALLED[crew])} has already acted this round.`,
    )
    expect(offers(scene, type)).toEqual([])
  })

  if (role !== 'captain') {
    const others = ['engineering', 'helm', 'gunnery'].filter((each) => each !== phase)
    test.each(others)('is refused in the %s phase', (at) => {
      const scene = aboard({}, at)
      expect(scene.refuses(command).code).toBe('wrong-phase')
      expect(offers(scene, type)).toEqual([])
    })
  }

  test(action.resolve ? 'costs a Resolve Point' : 'costs no Resolve', () => {
    const scene = aboard({ resolve: 1 }).when(command, dc ? { [rule]: 1 } : {})
    expect(scene.ship('kestrel').resolve).toBe(action.resolve ? 0 : 1)
    if (action.resolve) {
      expect(refusalOf(playTo(scene, phase, 2), command)).toBe(
        `cannot-act: ${name} needs a Resolve Point, and Kestrel has none.`,
      )
    }
  })

  const { level = 1, ranks = 0 } = action
  const qualified = (level, ranks) =>
    aboard({ crew: crewOf({ [crew]: { level, ranks: { [skill]: ranks } } }) })
  test(`is open at level ${level} with ${ranks} ranks, and no sooner`, () => {
    expect(qualified(level, ranks).when(command).eventsOf('acted')).toHaveLength(1)
    if (action.level) {
      expect(refusalOf(qualified(level - 1, 20), command)).toBe(
        `cannot-act: ${name} needs level ${level}, and ${CALLED[crew]} is level ${level - 1}.`,
      )
    }
    if (action.ranks) {
      expect(refusalOf(qualified(20, ranks - 1), command)).toBe(
        `cannot-act: ${name} needs ${ranks} ranks in ${skill}, and ${CALLED[crew]} has ${ranks - 1}.`,
      )
    }
  })

  if (action.push) {
    test.each(['malfunctioning', 'wrecked'])(`is a push, barred by %s ${words}`, (condition) => {
      const scene = aboard({ conditions: { [system]: condition } })
      expect(refusalOf(scene, command)).toBe(
        `cannot-act: ${name} is a push action, barred by Kestrel's ${condition} ${words}.`,
      )
      expect(offers(scene, type)).toEqual([])
    })
  }

  if (!dc) {
    test(`needs no check, even with glitching ${words}`, () => {
      const scene = aboard({ conditions: { [system]: 'glitching' } })
      expect(offers(scene, type)).toEqual([{ command: { ...command, crew } }])
      expect(scene.when(command).eventsOf('rolled')).toEqual([])
    })
    return
  }

  test.each([
    [needed, true],
    [needed - 1, false],
  ])(`against DC ${dc}, a face of %i succeeds: %s`, (face, success) => {
    const scene = aboard().when(command, { [rule]: face })
    const [roll] = scene.rolls(rule)
    expect(roll).toMatchObject({ ship: 'kestrel', crew, skill, faces: [face], dc, success })
    expect(modifiersOf(scene, rule)).toEqual(own)

    const outcomes = scene.events.filter((event) => event.cause === roll.roll && event.type !== 'counted')
    // A pilot who fails is still left a move. Nothing else follows from a failure by 1.
    if (success) expect(outcomes).not.toEqual([])
    else expect(outcomes.map(({ effect }) => effect?.kind)).toEqual(role === 'pilot' ? ['allowance'] : [])
    if (rule === type)
      for (const { rule } of outcomes) expect([type, 'divert', 'taunt-duration']).toContain(rule)
  })

  test('is offered with its bonus, DC and chance', () => {
    const offer = offers(aboard(), type).find((each) =>
      Object.keys(command).every((key) => JSON.stringify(each.command[key]) === JSON.stringify(command[key])),
    )
    expect(offer.command).toEqual({ ...command, crew })
    expect(offer.check ?? offer.shots[0].check).toMatchObject({
      bonus: 10 + penalty,
      dc,
      chance: (21 - needed) / 20,
    })
  })

  const CONDITIONS = { glitching: -2, malfunctioning: -4, wrecked: -4 }
  test.each(action.push ? ['glitching'] : Object.keys(CONDITIONS))(`with %s ${words}`, (condition) => {
    const scene = aboard({ conditions: { [system]: condition } }).when(command, { [rule]: 20 })
    const fails = condition === 'wrecked' && !action.immune
    expect(modifiersOf(scene, rule)).toEqual(
      action.immune ? own : { ...own, [`${condition} ${words}`]: CONDITIONS[condition] },
    )
    expect(scene.rolls(rule)[0].success).toBe(!fails)
    expect(scene.rolls(rule)[0].automatic).toBe(fails ? 'wrecked system' : undefined)
  })

  if (role !== 'engineer') {
    test.each([
      ['glitching', {}],
      ['malfunctioning', { 'malfunctioning power core': -2 }],
      ['wrecked', { 'wrecked power core': -4 }],
    ])('is hampered but not barred by a %s power core', (powerCore, cost) => {
      const scene = aboard({ conditions: { powerCore } }).when(command, { [rule]: 20 })
      expect(modifiersOf(scene, rule)).toEqual({ ...own, ...cost })
      expect(scene.rolls(rule)[0].success).toBe(true)
    })
  }

  test("is untouched by other roles' systems", () => {
    const others = ['lifeSupport', 'sensors', 'engines', 'portWeapons'].filter((each) => each !== system)
    const scene = aboard({ conditions: Object.fromEntries(others.map((each) => [each, 'wrecked'])) })
    expect(modifiersOf(scene.when(command, { [rule]: needed }), rule)).toEqual(own)
    expect(scene.rolls(rule)[0].success).toBe(true)
  })
})
