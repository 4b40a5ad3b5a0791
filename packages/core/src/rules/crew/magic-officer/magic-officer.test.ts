import { describe, expect, test } from 'vitest'
import { BOOK } from '../../../book/book.ts'
import { factsOf } from '../../../engine/play/card.ts'
import { crewOf, modifiersOf, offers, playTo, refusalOf } from '../bridge.fixture.ts'
import {
  ADVANCE,
  aboard,
  act,
  ally,
  awaited,
  contactOf,
  entryOf,
  explained,
  mage,
  nextRound,
  ship,
  shoot,
  target,
  told,
} from '../later.fixture.ts'

const withMage = (overrides, ...others) => ({ crew: crewOf({}, mage(overrides), ...others) })
const cast = (type, face, fields, ...ships) => act(aboard('engineering', ...ships), type, face, fields)

describe.each([
  { type: 'eldritch-shot', dc: 16, push: true, fields: { weapon: 'laser' } },
  { type: 'precognition', dc: 16 },
  { type: 'scrying', dc: 5 + 9 + 2, fields: { target } },
  { type: 'mystic-haze', dc: 21, push: true, ranks: 6 },
  { type: 'psychic-currents', dc: 26, ranks: 12 },
])('$type', ({ type, dc, push, ranks, fields }) => {
  const command = { type, ship, ...fields }

  test(`is Mysticism against DC ${dc}, in engineering`, () => {
    const scene = cast(type, 10, fields)
    expect(scene.rolls(type)).toMatchObject([{ skill: 'mysticism', total: 20, dc }])
    expect(scene.ship(ship).resolve).toBe(ranks ? 8 : 9)
    expect(aboard('helm').refuses(command).code).toBe('wrong-phase')
  })

  test('has +2 from a laboratory, and feels only the power core', () => {
    const conditions = { powerCore: 'malfunctioning', sensors: 'wrecked' }
    const scene = cast(type, 10, fields, { arcaneLaboratory: true, conditions })
    expect(modifiersOf(scene, type)).toEqual({
      mysticism: 10,
      'arcane-laboratory': 2,
      'malfunctioning power core': -2,
    })
    expect(JSON.stringify(explained(scene, type).modifiers)).toContain("Kestrel's arcane laboratory")
  })

  test('is tried once a round', () => {
    const scene = cast(type, 1, { ...fields, crew: 'mage' }, withMage({}, mage({}, 'second')))
    expect(scene.refuses({ ...command, crew: 'second' }).code).toBe('already-used')
  })

  test(push ? 'is a push action' : 'is no push action', () => {
    const scene = aboard('engineering').when(
      { type: 'taunt', ship: target, target: ship, phase: 'engineering' },
      { taunt: 19 },
    )
    expect(modifiersOf(act(scene, type, 10, fields), type).taunt).toBe(push ? -4 : -2)
  })

  if (ranks)
    test(`needs ${ranks} ranks`, () => {
      const open = (mysticism) =>
        offers(aboard('engineering', withMage({ ranks: { mysticism } })), type).length
      expect([open(ranks - 1), open(ranks)]).toEqual([0, 1])
    })
})

test('the magic officer is awaited in engineering only', () => {
  const scene = aboard('engineering')
  expect(awaited(scene)).toContain('mage')
  expect(awaited(playTo(scene, 'helm'))).not.toContain('mage')
})

test("a ship's card shows its laboratory", () => {
  const facts = (kestrel) => factsOf(BOOK, aboard('engineering', kestrel).ship(ship))
  expect([facts({ arcaneLaboratory: true }), facts({})]).toEqual([['Arcane laboratory'], []])
})

describe('eldritch shot', () => {
  const laser = { weapon: 'laser' }
  const away = (hexes) => ({ position: { q: 0, r: -hexes } })
  const penalties = (scene) => offers(playTo(scene, 'gunnery'), 'shoot').map(({ check }) => check.bonus - 10)
  const armed = (weapon) => ({
    weapons: [{ id: 'laser', arc: 'forward', range: 'short', damage: '2d4', ...weapon }],
  })

  test.each([
    [5, 10, [-2, -2]],
    [5, 11, [-4, -4]],
    [6, 10, [0, -2]],
    [6, 11, [-2, -4]],
    [6, 100, [-18]],
    [6, 101, []],
  ])('after a %i, at %i hexes the two guns take %j', (face, hexes, expected) => {
    expect(penalties(cast('eldritch-shot', face, laser, {}, away(hexes)))).toEqual(expected)
  })

  test('waits until the weapon fires, and then ends', () => {
    const scene = cast('eldritch-shot', 6, laser, {}, away(10))
    expect(told(scene)).toMatch(
      /enchants a weapon\..*Kestrel's laser is enchanted until it fires, with 5 hexes more range\./,
    )
    shoot(playTo(scene, 'gunnery'), { gunnery: 1 }, { weapon: 'cannon' })
    expect(refusalOf(nextRound(scene), { type: 'eldritch-shot', ship, ...laser })).toBe(
      'already-used: The laser is already enchanted.',
    )
    expect(penalties(scene)).toEqual([0, -2])
    expect(penalties(nextRound(shoot(scene, { gunnery: 1 })))).toEqual([-2, -2])
  })

  test('is not for a point weapon, or one that the ship lacks', () => {
    const scene = aboard('engineering', armed({ point: 8 }))
    expect(refusalOf(scene, { type: 'eldritch-shot', ship, ...laser })).toBe(
      'illegal-choice: The laser is a point weapon.',
    )
    expect(entryOf(scene, 'mage', 'eldritch-shot').refusal.message).toBe(
      'No weapon is left that can be enchanted.',
    )
    expect(refusalOf(scene, { type: 'eldritch-shot', ship, weapon: 'lazer' })).toMatch(
      /^unknown-weapon: Kestrel has no gun "lazer"; .*laser/,
    )
    expect(
      entryOf(aboard('engineering', { weapons: [], crew: [mage()] }), 'mage', 'eldritch-shot'),
    ).toBeUndefined()
  })

  test('leaves a melee weapon at one hex, and the other weapons unaffected by that', () => {
    const weapons = [...armed({ range: 'melee' }).weapons, ...armed({ id: 'cannon' }).weapons]
    const scene = cast('eldritch-shot', 6, laser, { weapons }, away(2))
    expect(told(scene)).toContain('is enchanted until it fires.')
    expect(penalties(scene)).toEqual([0])
    expect(penalties(cast('eldritch-shot', 6, { weapon: 'cannon' }, { weapons }, away(10)))).toEqual([0])
  })

  const damage = (scene, fields, faces = [1, 3]) =>
    shoot(playTo(scene, 'gunnery'), { gunnery: 15, 'weapon-damage': faces }, fields).rolls('weapon-damage')[0]
      .total

  test("a critical success counts that weapon's 1s as 2s", () => {
    const scene = cast('eldritch-shot', 20, laser)
    expect(damage(scene)).toBe(5)
    expect(JSON.stringify(explained(scene, 'weapon-damage').modifiers)).toContain('makes each 1 a 2')
    expect(damage(cast('eldritch-shot', 20, laser), {}, [1, 1])).toBe(4)
    expect(damage(cast('eldritch-shot', 20, laser), { weapon: 'cannon' }, 1)).toBe(1)
    expect(damage(cast('eldritch-shot', 19, laser))).toBe(4)
    expect(damage(act(cast('eldritch-shot', 20, laser), 'divert', 10, { to: 'weapons' }))).toBe(5)
  })

  test('a projectile keeps that', () => {
    const scene = cast('eldritch-shot', 20, laser, armed({ tracking: 3 }))
    expect(damage(scene)).toBe(5)
  })
})

describe('precognition', () => {
  test.each([
    [5, undefined],
    [6, 2],
    [20, 4],
  ])('after a %i the helm order has %s, and no other check', (face, bonus) => {
    const scene = cast('precognition', face)
    expect(told(scene)).toContain('looks a moment into the future')
    scene.when(ADVANCE, { 'kestrel/helm-order': 1, 'raider/helm-order': 20 })
    expect(modifiersOf(scene, 'helm-order').precognition).toBe(bonus)
    expect(modifiersOf(act(scene, 'evade', 10), 'evade')).toEqual({ piloting: 10 })
  })
})

describe('scrying', () => {
  test.each([
    [5, undefined],
    [6, 1],
    [10, 1],
    [11, 2],
  ])('a %i learns %s facts, far beyond the sensors', (face, items) => {
    const scene = cast('scrying', face, { target }, {}, { position: { q: 0, r: -200 } })
    expect(scene.state.scans[0]?.items).toBe(items)
    expect(told(scene, 'players')).toContain('scries on Raider. Mysticism')
    expect(told(scene, 'players')).not.toContain('DC')
  })

  test('shares the list with scans', () => {
    const scene = playTo(cast('scrying', 6, { target }), 'helm')
    expect(contactOf(act(scene, 'scan', 6, { target })).defenses.ac).toBe(18)
  })

  test('a critical success finds a weak spot', () => {
    expect(told(cast('scrying', 20, { target }))).toContain('Kestrel has found a weak spot in Raider.')
  })

  test('needs an enemy', () => {
    const scene = aboard('engineering', {}, { side: 'players' })
    expect(scene.refuses({ type: 'scrying', ship, target }).code).toBe('illegal-target')
    expect(entryOf(scene, 'mage', 'scrying').refusal.message).toBe('No enemy is in sight.')
  })
})

describe('mystic haze', () => {
  const defenses = (scene) => [scene.status(ship).ac, scene.status(ship).tl]

  test('raised in round 2, gives +1 AC in rounds 2 and 3', () => {
    const scene = act(nextRound(aboard('engineering')), 'mystic-haze', 11)
    expect(told(scene, 'players')).toMatch(
      /calls up a mystic haze\..*Kestrel has \+1 AC until round 3 ends\.$/,
    )
    expect([defenses(scene), defenses(nextRound(scene, 'gunnery')), defenses(nextRound(scene))]).toEqual([
      [16, 14],
      [16, 14],
      [15, 14],
    ])
  })

  test.each([
    [10, [15, 14]],
    [20, [17, 16]],
  ])('a %i leaves AC and TL at %j', (face, expected) => {
    expect(defenses(cast('mystic-haze', face))).toEqual(expected)
  })

  test('does not add to an earlier haze, or end anything else', () => {
    const scene = act(nextRound(cast('mystic-haze', 11)), 'divert', 10, { to: 'engines' })
    expect(act(scene, 'mystic-haze', 11).status(ship)).toMatchObject({ ac: 16, speed: 10 })
  })

  test.each([
    ['scan', ship, 'worse'],
    ['lock-on', ship, 'worse'],
    ['improve-countermeasures', ship, undefined],
    ['scan', 'tern', undefined],
  ])("an enemy's %s of %s keeps %s", (type, target, keep) => {
    const scene = cast('mystic-haze', 11, {}, {}, {}, ally('tern', 1, 0))
    expect(scene.ship('tern').effects).toEqual([])
    nextRound(scene, 'helm').when({ type: 'pass', ship })
    expect(scene.when({ type, ship: 'raider', target }).rolls(type)[0].keep).toBe(keep)
  })
})

describe('psychic currents', () => {
  test.each([
    [15, 'good', 1, 8],
    [16, 'good', 0, 8],
    [16, 'perfect', 0, 8],
    [20, 'poor', 2, 10],
  ])('a %i gives a %s ship turn distance %i and speed %i', (face, maneuverability, turnDistance, speed) => {
    const scene = cast('psychic-currents', face, {}, { maneuverability })
    expect(scene.status(ship)).toMatchObject({ turnDistance, speed })
    expect(told(scene)).toContain('rides the psychic currents')
    expect(nextRound(scene).status(ship).speed).toBe(8)
  })
})
