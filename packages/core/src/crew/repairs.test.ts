import { given } from '@aerobrake/testing'
import { describe, expect, test } from 'vitest'
import { bridge, crewOf, duel, modifiersOf, offers, officer, playTo, refusalOf } from './bridge.fixture.ts'
import { holdItTogether } from './repairs.ts'

const ship = 'kestrel'
const system = 'engines'
const hold = { type: 'hold-it-together', ship, system, crew: 'eng' }
const patch = { type: 'patch', ship, system, crew: 'eng' }
const quickFix = { type: 'quick-fix', ship, system, crew: 'eng' }
const NOTHING = "illegal-choice: There is no damage to Kestrel's engines that this can mend."

const crew = crewOf({}, officer('mate', 'engineer'), officer('hand', 'engineer'))
const weapons = [
  { id: 'laser', arc: 'forward', range: 'short', damage: '1d4' },
  { id: 'pulse', arc: 'forward', range: 'short', emp: true },
]
const damaged = (condition) =>
  given({
    atmosphere: { density: 'thin' },
    ships: duel({ crew, conditions: { engines: condition } }, { weapons }),
  })
const engines = (scene) => scene.status(ship).systems.engines
const nextRound = (scene) => playTo(scene, 'engineering', scene.state.round + 1)

/** Raider hits Kestrel's engines, and play goes on to the next round. */
function strike(scene, weapon, gunnery, script) {
  playTo(scene, 'gunnery').when({ type: 'shoot', ship: 'raider', weapon, target: ship }, { gunnery })
  return scene.when({ type: 'advance' }, script)
}
const critical = (scene) => strike(scene, 'laser', 20, { 'critical-system': 70 })
const pulse = (scene, rounds) => strike(scene, 'pulse', 10, { 'emp-system': 70, 'emp-duration': rounds })

/** Kestrel's pilot fails a DC 25 ice check by 5, and play goes on to the next round. */
function ice(scene) {
  scene.when({
    type: 'add-hazard',
    hazard: { id: 'sleet', kind: 'ice-storm', severity: 'severe' },
    reason: 'test',
  })
  playTo(scene, 'helm').when({ type: 'pass', ship }).when({ type: 'pass', ship: 'raider' })
  scene.when({ type: 'advance' }, { 'kestrel/ice-pilot': 10, 'kestrel/ice-science': 20 })
  return nextRound(scene.when({ type: 'remove-hazard', hazard: 'sleet', reason: 'test' }))
}

test.each([hold, patch, quickFix])('$type is offered for damaged systems only', (command) => {
  const scene = bridge('engineering', { conditions: { sensors: 'glitching', aftWeapons: 'glitching' } })
  expect(refusalOf(scene, command)).toBe(NOTHING)
  expect(offers(scene, command.type).map((offer) => offer.command.system)).toEqual(['sensors', 'aftWeapons'])
})

describe('hold it together', () => {
  test.each([
    ['glitching', 'nominal'],
    ['malfunctioning', 'nominal'],
    ['wrecked', 'glitching'],
  ])('makes %s count as %s for the round', (condition, held) => {
    const scene = damaged(condition).when(hold, { 'hold-it-together': 11 })
    expect(engines(playTo(scene, 'gunnery'))).toBe(held)
    expect(engines(nextRound(scene))).toBe(condition)
  })

  test('lets a pilot with wrecked engines push, at -2', () => {
    const scene = playTo(damaged('wrecked').when(hold, { 'hold-it-together': 11 }), 'helm').when(
      { type: 'evade', ship },
      { evade: 8 },
    )
    expect(modifiersOf(scene, 'evade')).toEqual({ piloting: 10, 'glitching engines': -2 })
    expect(scene.status(ship).ac).toBe(17)
  })

  test('on the power core spares the other roles too', () => {
    const scene = bridge('engineering', { conditions: { powerCore: 'wrecked' } })
    playTo(scene.when({ ...hold, system: 'powerCore' }, { 'hold-it-together': 11 }), 'helm')
    expect(modifiersOf(scene.when({ type: 'evade', ship }), 'evade')).toEqual({ piloting: 10 })
  })

  test('works on ice, which a patch and a quick fix do not', () => {
    const scene = ice(damaged('nominal'))
    expect(engines(scene)).toBe('malfunctioning')
    expect([refusalOf(scene, patch), refusalOf(scene, quickFix)]).toEqual([NOTHING, NOTHING])
    expect(engines(scene.when(hold, { 'hold-it-together': 11 }))).toBe('nominal')
  })

  test.each([
    ['glitching', 'illegal-choice'],
    ['malfunctioning', undefined],
  ])('under a breach that makes it glitch, %s life support is refused with %s', (lifeSupport, code) => {
    const breach = { kind: 'overlay', system: 'lifeSupport', condition: 'glitching', lasting: true }
    const breached = { name: 'Kestrel', conditions: { lifeSupport }, effects: [breach] }
    expect(holdItTogether.refuse({ ship: breached }, { system: 'lifeSupport' })?.code).toBe(code)
  })

  test('adds to a patch', () => {
    const scene = damaged('wrecked')
    for (const crew of ['mate', 'hand']) scene.when({ ...patch, crew }, { patch: 16 })
    nextRound(scene).when({ ...patch, crew: 'mate' }, { patch: 16 })
    expect(engines(scene.when(hold, { 'hold-it-together': 11 }))).toBe('nominal')
  })
})

describe('patch', () => {
  // Each try is its DC, which is rolled exactly or, if negative, missed by 1. A DC 5 over the usual is a hurried one.
  test.each([
    ['glitching', 16, [16], 'nominal'],
    ['glitching', 16, [-16, 16], 'nominal'],
    ['malfunctioning', 21, [21, 21], 'glitching'],
    ['malfunctioning', 21, [21, -21, 21], 'glitching'],
    ['malfunctioning', 21, [26], 'glitching'],
    ['malfunctioning', 21, [-26, 21, 21], 'glitching'],
    ['wrecked', 26, [26, 26, 26], 'malfunctioning'],
    ['wrecked', 26, [31, 31], 'malfunctioning'],
    ['wrecked', 26, [26, 31, 26], 'malfunctioning'],
    ['wrecked', 26, [31, 26, 26], 'malfunctioning'],
  ])('%s (DC %i) is patched by the last of %j', (condition, usual, tries, after) => {
    const skills = { engineering: 11 }
    const team = ['eng', 'mate', 'hand'].map((id) => officer(id, 'engineer', { skills }))
    const scene = bridge('engineering', { crew: team, conditions: { engines: condition } })
    tries.forEach((signed, index) => {
      const dc = Math.abs(signed)
      expect(engines(scene)).toBe(condition)
      scene.when(
        { ...patch, crew: team[index].id, hurry: dc > usual },
        { patch: dc - 11 - Number(signed < 0) },
      )
      expect(scene.rolls('patch')).toMatchObject([{ dc, success: signed > 0 }])
    })
    expect(engines(scene)).toBe(after)
    expect(scene.ship(ship)).toMatchObject({ conditions: { engines: condition } })
    expect(scene.ship(ship).counters).toEqual({})
  })

  test('one engineer may take several rounds over it, and it lasts the combat', () => {
    const scene = nextRound(damaged('malfunctioning').when(patch, { patch: 11 })).when(patch, { patch: 11 })
    expect(engines(playTo(scene, 'engineering', 6))).toBe('glitching')
    expect(refusalOf(scene, patch)).toBe("already-used: A patch is already on Kestrel's engines.")
  })

  test('may be hurried only while that saves an action', () => {
    const offered = (condition) =>
      offers(bridge('engineering', { conditions: { engines: condition } }), 'patch')
    expect(offered('malfunctioning').map(({ command, check }) => [command.hurry, check.dc])).toEqual([
      [undefined, 21],
      [true, 26],
    ])
    expect(refusalOf(damaged('glitching'), { ...patch, hurry: true })).toBe(
      'illegal-choice: A patch of one action cannot be hurried.',
    )
  })

  test('a later critical undoes it, and worsens the true condition', () => {
    expect(engines(critical(damaged('glitching').when(patch, { patch: 6 })))).toBe('malfunctioning')
  })

  test('a later critical undoes work toward it', () => {
    const scene = critical(damaged('malfunctioning').when(patch, { patch: 11 }))
    for (const crew of ['eng', 'mate']) scene.when({ ...patch, crew }, { patch: 16 })
    expect(engines(scene)).toBe('wrecked')
    expect(engines(scene.when({ ...patch, crew: 'hand' }, { patch: 16 }))).toBe('malfunctioning')
  })

  test('a critical elsewhere leaves it be', () => {
    const scene = strike(damaged('glitching').when(patch, { patch: 6 }), 'laser', 20, {
      'critical-system': 20,
    })
    expect(scene.status(ship).systems).toMatchObject({ engines: 'nominal', sensors: 'glitching' })
  })

  test('on EMP damage alone it ends with the pulse, and is no guard against the next', () => {
    const scene = pulse(damaged('nominal'), 2)
    expect(engines(scene)).toBe('glitching')
    expect(engines(scene.when(patch, { patch: 6 }))).toBe('nominal')
    expect(engines(nextRound(scene))).toBe('nominal')
    expect(engines(pulse(nextRound(scene), 1))).toBe('glitching')
  })

  test('on two pulses it lasts as long as the longer', () => {
    const scene = pulse(pulse(damaged('nominal'), 2), 3).when({ ...patch, hurry: true }, { patch: 16 })
    expect(scene.eventsOf('effect-began')).toMatchObject([
      { effect: { until: { round: 5, phase: 'gunnery' } } },
    ])
  })

  test('on real damage it outlasts a pulse, which raises its DC', () => {
    const scene = pulse(damaged('glitching'), 1)
    for (const crew of ['eng', 'mate'])
      expect(scene.when({ ...patch, crew }, { patch: 11 }).rolls('patch')[0].dc).toBe(21)
    expect(engines(scene)).toBe('glitching')
    expect(engines(nextRound(scene))).toBe('nominal')
  })

  test('a pulse worsens a patched system without undoing the patch', () => {
    const scene = pulse(damaged('glitching').when(patch, { patch: 6 }), 1)
    expect([engines(scene), engines(nextRound(scene))]).toEqual(['glitching', 'nominal'])
  })

  test('under ice it mends only the real damage', () => {
    const scene = ice(damaged('glitching')).when(patch, { patch: 6 })
    expect([engines(scene), engines(nextRound(scene))]).toEqual(['malfunctioning', 'nominal'])
  })
})

describe('quick fix', () => {
  test('clears one system, so that a later critical starts afresh', () => {
    const scene = bridge('engineering', { conditions: { engines: 'wrecked', sensors: 'glitching' } }).when(
      quickFix,
      { 'quick-fix': 16 },
    )
    expect(scene.status(ship).systems).toMatchObject({ engines: 'nominal', sensors: 'glitching' })
    expect(engines(critical(scene))).toBe('glitching')
  })

  test("clears that system's EMP damage and its patch, and no other's", () => {
    const scene = pulse(damaged('glitching').when(patch, { patch: 6 }), 4)
    strike(scene, 'pulse', 10, { 'emp-system': 20, 'emp-duration': 4 }).when(quickFix, { 'quick-fix': 16 })
    expect(scene.ship(ship).effects).toMatchObject([{ kind: 'scramble', system: 'sensors' }])
  })
})
