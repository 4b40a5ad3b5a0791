import { describe, expect, test } from 'vitest'
import { bridge, offers, officer, playTo, refusalOf } from '../bridge.fixture.ts'
import { critical, damaged, engines, ice, nextRound, patch, pulse, ship, strike } from './repairs.fixture.ts'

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
