import type { ShipInput } from '@aerobrake/events'
import { describe, expect, test } from 'vitest'
import { ADVANCE, at, fly, gun, raider, SHOOT } from '../combat/skirmish.fixture.ts'
import { awaited, kestrelFirst, laid, rack, told } from './ordnance.fixture.ts'

const LAY = { type: 'lay-mines', ship: 'kestrel', weapon: 'rack' } as const
const layer = (own: Partial<ShipInput> = {}) =>
  kestrelFirst({ weapons: [rack(), gun()], ...own }, raider({ position: at(5, 5) }))

describe('lay mines', () => {
  test.each([
    [{}, 'FFFFFFF', ['0,0', '0,-2', '0,-4']],
    [{ choice: 'spread' }, 'FFF', ['0,0', '0,-1']],
    [{ choice: 'early' }, 'FFFFFFF', ['0,0', '0,-1', '0,-2']],
    [{ choice: 'late' }, 'FFFFFFFF', ['0,-4', '0,-5', '0,-6']],
    [{}, 'F', []],
    [{ hexes: [at(0, -2), at(4, 4), at(0, -1)] }, 'FF', ['0,-2', '0,-1']],
    [{ hexes: [at(0, 0)] }, '', ['0,0']],
  ] as const)('with %j along "%s" leaves mines at %j', (where, path, hexes) => {
    const scene = layer().when({ ...LAY, ...structuredClone<object>(where) })
    expect(laid(scene)).toEqual([])
    scene.when(fly(path))
    expect(laid(scene)).toEqual(hexes)
    expect(scene.rolls('mine')).toEqual([])
    expect(scene.ship('kestrel').effects).toHaveLength(hexes.length)
  })

  test('lays warp pucks right up to the ship', () => {
    const scene = layer({ weapons: [{ id: 'rack', model: 'warp-puck-bank', arc: 'aft' }] })
    expect(laid(scene.when(LAY).when(fly('F')))).toEqual(['0,0', '0,-1'])
    expect(scene.ship('kestrel').effects).toMatchObject([{ rule: 'warp-puck' }, { rule: 'warp-puck' }])
  })

  test("leaves the ship's other effects alone", () => {
    const scene = layer().when({ type: 'evade', ship: 'kestrel' }, { evade: 20 }).when(LAY).when(fly('FF'))
    expect(scene.ship('kestrel').effects.map(({ rule }) => rule)).toEqual(['evade', 'mine'])
  })

  test('spends one use of limited fire, and the gunner is awaited only while one is left', () => {
    const scene = layer({ weapons: [rack({ limitedFire: 1 })] })
    expect(awaited(scene)).toEqual(['pilot', 'gunner'])
    expect(awaited(scene.when(LAY))).toEqual(['pilot'])
    scene.when(fly('FFFF')).when(ADVANCE).when(ADVANCE).when(ADVANCE)
    expect(awaited(scene)).toEqual(['pilot'])
    expect(scene.refuses(LAY)).toMatchObject({ code: 'cannot-act', message: 'No weapon is ready for it.' })
  })

  test('is offered in each pattern, for mine weapons only', () => {
    const ways = layer().encounter.legalCommands({ type: 'lay-mines' })
    expect(ways.map(({ command }) => command)).toEqual(
      ['spread', 'early', 'late'].map((choice) => ({ ...LAY, crew: 'gunner', choice })),
    )
    expect(awaited(layer({ weapons: [gun()] }))).toEqual(['pilot'])
    expect(layer({ weapons: [gun()] }).refuses(LAY).message).toBe('Lay mines needs a mine weapon.')
  })

  test.each([
    [
      { hexes: [at(0, 0), at(0, 1), at(0, 2), at(0, 3)] },
      'The rack can lay 3 mines, each in a different hex.',
    ],
    [{ hexes: [at(0, 0), at(0, 0)] }, 'The rack can lay 3 mines, each in a different hex.'],
    [{ hexes: [at(0, 0)], choice: 'late' as const }, 'Give a choice or hexes, and not both.'],
    [{ weapon: 'gun', hexes: [at(0, 0)] }, 'The gun serves only a gunner who fires it.'],
  ])('refuses %j', (fields, message) => {
    expect(layer().refuses({ ...LAY, ...fields })).toMatchObject({ code: 'illegal-choice', message })
  })

  test('needs a weapon that is there, and not wrecked, before the ship moves', () => {
    expect(layer().refuses({ ...LAY, weapon: 'rak' }).code).toBe('unknown-weapon')
    expect(layer({ conditions: { aftWeapons: 'wrecked' } }).refuses(LAY).code).toBe('cannot-act')
    expect(layer().when(fly('F')).refuses(LAY).code).toBe('wrong-phase')
  })

  test('is the only use of a mine weapon', () => {
    const scene = layer().when(fly('')).when(ADVANCE)
    expect(scene.refuses({ ...SHOOT, weapon: 'rack' }).message).toBe(
      'The rack serves only the lay mines action.',
    )
  })

  test('is told to both sides', () => {
    const scene = layer().when(LAY)
    expect(told(scene)).toBe("Kestrel's gunner opens the mine racks.")
    expect(told(scene.when(fly('FFF')))).toContain("Kestrel's mine is laid at 0,-1.")
    expect(told(scene, 'pirates')).toContain('Kestrel now has 2 mines at 0,0; 0,-1.')
  })
})
