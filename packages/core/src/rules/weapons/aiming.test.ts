import { audit } from '@aerobrake/replay'
import { expect, test } from 'vitest'
import { ADVANCE, at, atHelm, fly, gun, kestrel, PILOT, raider, SHOOT } from '../combat/skirmish.fixture.ts'
import { modifiersOf, playTo, refusalOf } from '../crew/bridge.fixture.ts'
import { gunfight, story, waysFor } from './gunfight.fixture.ts'

test.each([
  ['tiny', 4],
  ['medium', 4],
  ['large', 2],
  ['gargantuan', 2],
  ['colossal', 0],
] as const)('an orbital weapon needs, against a %s ship, %i more', (size, penalty) => {
  const hits = (gunnery: number) =>
    gunfight({ orbital: 3 }, {}, { size }).when(SHOOT, { gunnery }).rolls('gunnery')[0]?.success
  expect([hits(14 + penalty), hits(15 + penalty)]).toEqual([false, true])
})

test("an orbital weapon's odds do not give away an unscanned ship's size", () => {
  const odds = (size) =>
    gunfight({ orbital: 3 }, {}, { size }).encounter.as('players').legalCommands({ type: 'shoot' })
  expect(odds('tiny')).toHaveLength(1)
  expect(odds('tiny')).toEqual(odds('colossal'))
})

const mystic = (mysticalGunnery) => ({
  crew: [{ id: 'gunner', role: 'gunner' as const, skills: { gunnery: 5 }, mysticalGunnery }],
})

test.each([
  [true, 8, { gunnery: 5, mystical: 3 }],
  [true, 4, { gunnery: 5 }],
  [true, undefined, { gunnery: 5 }],
  [false, 8, { gunnery: 5 }],
])('mystical: %s, with a mystical gunnery of %s', (mystical, bonus, modifiers) => {
  expect(modifiersOf(gunfight({ mystical }, mystic(bonus)).when(SHOOT), 'gunnery')).toEqual(modifiers)
})

test('a mystical projectile keeps the bonus in flight', () => {
  const scene = gunfight({ mystical: true, tracking: 2 }, mystic(8)).when(SHOOT, { gunnery: 7 })
  expect(modifiersOf(playTo(scene, 'gunnery', 2), 'gunnery')).toEqual({ gunnery: 5, mystical: 3 })
})

const RAIL = { damage: '2d8', rail: '1d8' }
const MARKSMAN = { id: 'gunner', role: 'gunner', skills: { gunnery: 10 }, level: 12 } as const

test.each([
  [19, [], 3],
  [20, [4], 7],
  [24, [4], 7],
  [25, [4, 5], 12],
])('a rail launcher that totals %i against AC 15 adds the dice %j', (total, rail, damage) => {
  const scene = gunfight(RAIL, { crew: [MARKSMAN] }).when(SHOOT, {
    gunnery: total - 10,
    'weapon-damage': [1, 2],
    rail,
  })
  expect(scene.rolls('rail')).toMatchObject(rail.length ? [{ sides: 8, faces: rail, weapon: 'gun' }] : [])
  expect(scene.when(ADVANCE).ship('raider').hull).toBe(100 - damage)
})

test('rail dice have their own bonus, and share the multiplier', () => {
  const scene = gunfight({ damage: '1d8x10', rail: '(2d4+1)x10' }, { crew: [MARKSMAN] }, { hull: 999 })
  scene.when(SHOOT, { gunnery: 15, 'weapon-damage': 1, rail: [1, 1, 1, 1] }).when(ADVANCE)
  expect(scene.eventsOf('damaged')).toMatchObject([{ amount: 70 }])
  expect(story(scene)).toContain('The shot is true enough to add rail dice (4d4: 1 + 1 + 1 + 1 = 4')
})

test('a rail weapon fires only by shoot or precise targeting', () => {
  const scene = gunfight({}, { crew: [MARKSMAN], weapons: [gun(RAIL), gun({ id: 'spare' })] })
  const shots = ['gun', 'spare'].map((weapon) => ({ weapon, target: 'raider' }))
  expect(refusalOf(scene, { type: 'fire-at-will', ship: 'kestrel', shots })).toBe(
    'illegal-choice: The gun fires only by shoot or precise targeting.',
  )
  expect(waysFor(scene, 'kestrel', 'fire-at-will')).toEqual([])
  expect(waysFor(scene, 'kestrel', 'precise-targeting')).toHaveLength(2)
})

test("a side's audit accepts rail dice against an AC that it does not know", () => {
  const scene = gunfight(RAIL, { crew: [MARKSMAN] }).when(SHOOT, { gunnery: 15 })
  expect(audit(scene.encounter.as('players').log).findings).toEqual([])
})

test('a rail weapon makes no free attack', () => {
  const scene = atHelm(kestrel({ weapons: [gun(RAIL)] }), raider({ crew: [PILOT] }))
  expect(scene.when(fly('FFFFFF', 'raider')).rolls('gunnery')).toEqual([])
})

test.each([
  [RAIL, { gunnery: 10 }, undefined],
  [{}, { gunnery: 10, 'lock-on': 2 }, true],
])("a science officer's help to %j", (weapon, modifiers, critical) => {
  const officer = (id: string) => ({
    id,
    role: 'science-officer' as const,
    skills: { computers: 30 },
    ranks: { computers: 6 },
    level: 6,
  })
  const scene = atHelm(
    kestrel({ weapons: [gun(weapon)], crew: [MARKSMAN, officer('a'), officer('b')] }),
    raider(),
  )
  scene.when({ type: 'lock-on', ship: 'kestrel', crew: 'a', target: 'raider' })
  scene.when({ type: 'target-system', ship: 'kestrel', crew: 'b', target: 'raider', system: 'engines' })
  scene.when(ADVANCE).when(SHOOT, { gunnery: 19 })
  expect(modifiersOf(scene, 'gunnery')).toEqual(modifiers)
  expect(scene.ship('kestrel').effects.find((effect) => effect.kind === 'hit')?.critical).toBe(critical)
})

test('a weapon that serves another action is no gun', () => {
  const scene = gunfight({ ecm: true, hacking: true, damage: 'special' }, {}, { position: at(0, -1) })
  expect(refusalOf(scene, SHOOT)).toBe('illegal-choice: The gun serves only the activate ecm action.')
  expect(waysFor(scene, 'kestrel', 'shoot')).toEqual([])
})

test('a tracking weapon with point reaches one increment, and shoots at projectiles', () => {
  const bank = gun({ tracking: 14, point: 12, limitedFire: 6 })
  expect(refusalOf(gunfight(bank, {}, { position: at(0, -6) }), SHOOT)).toContain('reaches 5')
  const scene = gunfight({ tracking: 10 }, {}, { weapons: [bank], crew: [MARKSMAN] }).when(SHOOT, {
    gunnery: 15,
    'point-defense': 8,
  })
  expect(scene.rolls('point-defense')).toMatchObject([{ success: true }])
})
