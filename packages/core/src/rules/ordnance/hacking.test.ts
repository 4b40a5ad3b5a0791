import type { ShipInput } from '@aerobrake/events'
import type { Scene } from '@aerobrake/testing'
import { describe, expect, test } from 'vitest'
import { computerUses } from '../../engine/check/computer.ts'
import { ADVANCE, GUNNER, gun, nextGunnery, SHOOT } from '../combat/skirmish.fixture.ts'
import { ACTIVATE, jammer, module, under } from './ecm.fixture.ts'
import { hacking } from './hacking.ts'
import { awaited, SCIENTIST, told } from './ordnance.fixture.ts'

const GUNS = ['a1', 'b2', 'c3', 'd4', 'e5']
const COUNTER = { type: 'counter-hack', ship: 'raider' } as const
const VICTIM: Partial<ShipInput> = {
  tl: 10,
  computer: { bonus: 2, nodes: 3 },
  crew: [SCIENTIST, ...GUNS.map((id) => ({ ...GUNNER, id }))],
  weapons: GUNS.map((id) => gun({ id })),
}

const hacker = (
  size?: 'light' | 'heavy' | 'capital',
  victim: Partial<ShipInput> = {},
  own: Partial<ShipInput> = {},
) => jammer({ weapons: [module({ hacking: true, class: size })], ...own }, { ...VICTIM, ...victim })
const hack = (scene: Scene, face: number) => scene.when(ACTIVATE, { 'activate-ecm': face })

/** The modifier on each of the raider's five shots. */
const penalties = (scene: Scene) =>
  GUNS.map((id) => {
    scene.when({ ...SHOOT, ship: 'raider', crew: id, weapon: id, target: 'kestrel' }, { gunnery: 5 })
    return (scene.rolls('gunnery')[0]?.total ?? 0) - 5
  })

describe('hacking', () => {
  test.each([
    [undefined, [-2, -2, -2, 0, 0]],
    ['light', [-2, -2, -2, 0, 0]],
    ['heavy', [-3, -3, -3, 0, 0]],
    ['capital', [-3, -3, -3, -3, 0]],
  ] as const)('a %s module turns a mk 2 trinode into %j each round', (size, expected) => {
    const scene = hack(hacker(size), 15)
    expect(penalties(scene)).toEqual([0, 0, 0, 0, 0])
    expect(penalties(nextGunnery(scene))).toEqual(expected)
    expect(penalties(nextGunnery(scene))).toEqual(expected)
  })

  test.each([
    [10, [3, 0, 3, 3, 3]],
    [14, [3, 0, 3, 3, 3]],
    [15, [3, 0, 0, 3, 3]],
    [20, [3, 0, 0, 0, 3]],
  ])('a total of %i against TL 10 leaves %j computer bonuses in each round', (face, uses) => {
    const scene = hack(hacker('heavy'), face)
    expect(uses.map((_, round) => computerUses((round ? nextGunnery(scene) : scene).ship('raider')))).toEqual(
      uses,
    )
  })

  test('makes no penalty of a basic computer', () => {
    const scene = nextGunnery(hack(hacker('capital', { computer: { bonus: 0, nodes: 0 } }), 10))
    expect(scene.ship('raider').effects.map(({ kind }) => kind)).toEqual(['mark', 'mark'])
  })

  test.each([
    ['gunnery', [-2, -2, -2, 0, 0]],
    ['piloting', [0, 0, 0, 0, 0]],
  ] as const)('may be kept for %s checks', (skill, expected) => {
    expect(penalties(nextGunnery(hacker().when({ ...ACTIVATE, skill }, { 'activate-ecm': 10 })))).toEqual(
      expected,
    )
  })

  test('is the only module that offers a skill', () => {
    const skills = (scene: Scene) =>
      scene.encounter
        .legalCommands({ type: ACTIVATE.type })
        .map(({ command }) => Reflect.get(command, 'skill'))
    expect(skills(hacker())).toEqual([undefined, 'gunnery', 'piloting', 'engineering', 'computers'])
    expect(skills(jammer())).toEqual([undefined])
  })

  test.each([
    [10, 4, 1],
    [15, 4, 2],
    [20, 5, 2],
  ])('after one until round 4, a total of %i in round 2 leaves it until round %i', (face, round, hit) => {
    const scene = hack(hacker(), 20)
    const first = scene.rolls(ACTIVATE.type)
    const rolls = [...first, ...hack(nextGunnery(scene), face).rolls(ACTIVATE.type)]
    expect(scene.ship('raider').effects.filter(({ rule }) => rule === 'hacking')).toMatchObject([
      { until: { round }, cause: rolls[hit - 1]?.roll },
    ])
    expect(computerUses(scene.ship('raider'))).toBe(0)
  })

  test.each([
    [23, 3],
    [22, 0],
  ])(
    'a counter-hack of %i at a tier 4 hacker with 2 anti-hacking systems leaves %i bonuses',
    (total, uses) => {
      const crew = [{ ...SCIENTIST, skills: { computers: 15 } }]
      const scene = hack(hacker('light', { crew, tier: 1 }, { antiHacking: 2 }), 20).when(ADVANCE)
      expect(awaited(scene)).toEqual(['sci'])
      scene.when({ type: 'grant', ship: 'raider', check: 'evade', modifier: 1, reason: 'test' })
      scene.when(COUNTER, { 'counter-hack': total - 13 })
      expect(scene.rolls(COUNTER.type)).toMatchObject([{ total, dc: 23 }])
      expect(computerUses(scene.ship('raider'))).toBe(uses)
      expect(under(scene).length === 1).toBe(uses > 0)
      expect(told(scene).includes('Raider is no longer hacked.')).toBe(uses > 0)
      expect(told(scene, 'pirates')).toContain('tries to throw the hacker out.')
      expect(told(scene, 'pirates')).not.toContain('DC')
    },
  )

  test('only a hacked ship can counter it', () => {
    expect(hacker().when(ADVANCE).refuses(COUNTER).message).toBe('Counter hack needs a hacked ship.')
  })

  test('ends when the GM removes the hacker, and no other ship', () => {
    const scene = hack(hacker(), 20).when(ADVANCE)
    const reason = 'test'
    const ship = {
      id: 'wren',
      side: 'players',
      tier: 1,
      size: 'tiny',
      speed: 1,
      maneuverability: 'good',
    } as const
    scene.when({
      type: 'add-ship',
      ship: { ...ship, hull: 1, ac: 1, tl: 1, position: { q: 9, r: 9 } },
      reason,
    })
    scene.when({ type: 'grant', ship: 'raider', check: 'evade', modifier: 1, reason })
    expect(under(scene.when({ type: 'remove-ship', ship: 'wren', reason }))).toHaveLength(4)
    expect(under(scene.when({ type: 'remove-ship', ship: 'kestrel', reason }))).toEqual(['grant'])
  })

  test('is told to the victim, and its length is kept from the hacker', () => {
    const scene = hack(hacker(), 15)
    expect(told(scene, 'pirates')).toContain('Kestrel hacks Raider until round 3 ends.')
    expect(told(scene, 'players')).not.toContain('round 3')
    expect(told(scene.when(ADVANCE))).toContain('Raider is hacked, and has no computer bonuses this round.')
  })

  test('puts anti-hacking systems on the card', () => {
    const scene = hacker('light', { antiHacking: 2 })
    expect(['raider', 'kestrel'].map((id) => hacking.facts(scene.ship(id)))).toEqual([
      ['Anti-hacking systems 2'],
      [],
    ])
  })
})
