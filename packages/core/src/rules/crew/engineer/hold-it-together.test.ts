import { describe, expect, test } from 'vitest'
import { BOOK } from '../../../book/book.ts'
import { bridge, modifiersOf, playTo, refusalOf } from '../bridge.fixture.ts'
import { holdItTogether } from './hold-it-together.ts'
import { damaged, engines, hold, ice, NOTHING, nextRound, patch, quickFix, ship } from './repairs.fixture.ts'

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
    const breached = { name: 'Kestrel', stats: {}, conditions: { lifeSupport }, effects: [breach] }
    expect(
      holdItTogether.actions[0].refuse(
        { state: damaged('wrecked').state, rules: BOOK, ship: breached },
        { system: 'lifeSupport' },
      )?.code,
    ).toBe(code)
  })

  test('adds to a patch', () => {
    const scene = damaged('wrecked')
    for (const crew of ['mate', 'hand']) scene.when({ ...patch, crew }, { patch: 16 })
    nextRound(scene).when({ ...patch, crew: 'mate' }, { patch: 16 })
    expect(engines(scene.when(hold, { 'hold-it-together': 11 }))).toBe('nominal')
  })
})
