import type { Facing, ShipInput } from '@aerobrake/events'
import { given, type Scene } from '@aerobrake/testing'
import { describe, expect, test } from 'vitest'
import { ADVANCE, at, fly, GUNNER, gun, kestrel, PILOT, raider } from '../combat/skirmish.fixture.ts'
import { kestrelFirst, laid, SCIENTIST, told } from './ordnance.fixture.ts'

const RECALL = { type: 'recall-beacon', ship: 'kestrel', hex: at(0, 0) } as const
const GM = { type: 'set-ship', reason: 'test' } as const

/** In round 2, so many hexes north of a transposition 2 puck. The DC is 21, and the officer has +20. */
function away(hexes: number, own: Partial<ShipInput> = {}, criticalSuccesses = false): Scene {
  const ship = kestrel({
    speed: 20,
    crew: [PILOT, GUNNER, { ...SCIENTIST, skills: { computers: 20 } }],
    weapons: [{ id: 'bank', model: 'warp-puck-bank', arc: 'aft' }, gun()],
    ...own,
  })
  return given({ ships: [ship, raider({ position: at(9, 9) })], rulings: { criticalSuccesses } })
    .when(ADVANCE)
    .when({ type: 'lay-mines', ship: 'kestrel', weapon: 'bank', hexes: [RECALL.hex] })
    .when(fly('F'.repeat(hexes)))
    .when(ADVANCE)
    .when(ADVANCE)
    .when(ADVANCE)
}

describe('recall beacon', () => {
  test.each([
    ['medium', 10, 1, 0],
    ['medium', 11, 5, -11],
    ['medium', 12, 6, 0],
    ['medium', 13, 10, -13],
    ['supercolossal', 1, 1, -1],
    ['supercolossal', 2, 6, 0],
  ] as const)(
    'a %s ship %i hexes off that rolls %i ends at r %i, and the puck is spent',
    (size, hexes, face, r) => {
      const scene = away(hexes, { size }).when(RECALL, { 'recall-beacon': face })
      expect(scene.ship('kestrel')).toMatchObject({ position: at(0, r), facing: 'n' })
      expect(laid(scene)).toEqual([])
    },
  )

  test.each<[number, number, Facing, Facing]>([
    [4, 5, 'se', 'n'],
    [4, 6, 'se', 'ne'],
    [4, 16, 'se', 'se'],
    [4, 6, 'sw', 'nw'],
    [4, 16, 'sw', 'sw'],
    [4, 6, 's', 'ne'],
    [12, 11, 'se', 'ne'],
  ])('from %i hexes, a roll of %i that wants %s faces %s', (hexes, face, facing, faced) => {
    expect(
      away(hexes)
        .when({ ...RECALL, facing }, { 'recall-beacon': face })
        .ship('kestrel').facing,
    ).toBe(faced)
  })

  test('turns from the facing that the ship has', () => {
    const scene = away(4).when({ ...GM, ship: 'kestrel', facing: 'se' })
    expect(scene.when({ ...RECALL, facing: 's' }, { 'recall-beacon': 16 }).ship('kestrel').facing).toBe('s')
  })

  test.each([
    [true, 's'],
    [false, 'n'],
  ])('with critical successes %s, a natural 20 with no margin to spare faces %s', (isOn, faced) => {
    const scene = away(16, {}, isOn).when({ ...RECALL, facing: 's' }, { 'recall-beacon': 20 })
    expect(scene.ship('kestrel')).toMatchObject({ position: at(0, 0), facing: faced })
  })

  test('a failure leaves the ship where it is, and spends the puck', () => {
    const scene = away(4, { crew: [PILOT, GUNNER, SCIENTIST] }).when(RECALL, { 'recall-beacon': 20 })
    expect([scene.ship('kestrel').position, laid(scene)]).toEqual([at(0, -4), []])
  })

  test('is told, and the ship then moves as usual', () => {
    const scene = away(4).when(RECALL, { 'recall-beacon': 1 })
    expect(told(scene)).toContain(
      'calls on the warp puck at 0,0. Computers 1 + 20 = 21 against DC 21: passed',
    )
    expect(told(scene)).toContain("Kestrel's warp puck at 0,0 is gone. Kestrel jumps to 0,0, facing north.")
    expect(scene.when(fly('FF')).ship('kestrel').position).toEqual(at(0, -2))
  })

  test('a ship on its puck stays in that hex', () => {
    expect(away(0).when(RECALL, { 'recall-beacon': 1 }).ship('kestrel').position).toEqual(at(0, 0))
  })

  test('offers each facing, the present one first', () => {
    expect(
      away(4)
        .encounter.legalCommands({ type: RECALL.type })
        .map(({ command }) => command),
    ).toEqual(['n', 'ne', 'se', 's', 'sw', 'nw'].map((facing) => ({ ...RECALL, crew: 'sci', facing })))
  })

  test('needs a launcher, and a puck in a free hex', () => {
    expect(kestrelFirst({ crew: [PILOT, SCIENTIST] }).refuses(RECALL).message).toBe(
      'Recall beacon needs a warp puck launcher.',
    )
    expect(away(4).refuses({ ...RECALL, hex: at(1, 0) }).message).toBe('Kestrel has no warp puck at 1,0.')
    expect(
      away(4)
        .when({ ...GM, ship: 'raider', position: RECALL.hex })
        .refuses(RECALL).message,
    ).toBe('Raider is in that hex.')
  })

  test('a puck harms nobody, and can be shot', () => {
    const scene = away(1, {
      weapons: [{ id: 'bank', model: 'warp-puck-bank', arc: 'aft' }, gun({ arc: 'aft' })],
    })
    expect(scene.encounter.legalCommands({ type: 'fly' })[0]?.moves?.some(({ risks }) => risks)).toBe(false)
    expect(scene.when(fly('FF')).rolls('mine')).toEqual([])
    const shot = {
      type: 'shoot-obstacle',
      ship: 'kestrel',
      weapon: 'gun',
      hex: RECALL.hex,
      choice: 'warp puck',
    } as const
    expect(laid(scene.when(ADVANCE).when(shot, { 'shoot-obstacle': 16 }))).toEqual([])
  })
})
