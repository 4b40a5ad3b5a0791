import { expect, test } from 'vitest'
import { gun } from '../combat/skirmish.fixture.ts'
import { playTo, refusalOf } from '../crew/bridge.fixture.ts'
import { cardOf, crew, effectsUnder, graze, gunfight, story } from './gunfight.fixture.ts'

const CLEAR = { type: 'clear-spores', ship: 'raider' } as const
const CREWED = { crew: [{ id: 'engineer', role: 'engineer' as const, hitPoints: 5 }] }
const spored = (face = 70, enemy = {}) =>
  graze(gunfight({ spore: true }, { tier: 9 }, { ...CREWED, ...enemy }), { 'critical-system': face })

test.each([
  ['engineering', 2, { engines: 'glitching' }],
  ['helm', 2, { engines: 'malfunctioning' }],
  ['helm', 3, { engines: 'wrecked' }],
  ['helm', 4, { engines: 'wrecked', powerCore: 'glitching' }],
  ['helm', 5, { engines: 'wrecked', powerCore: 'malfunctioning' }],
  ['helm', 8, { engines: 'wrecked', powerCore: 'wrecked' }],
] as const)('spores from round 1, by the %s phase of round %i', (phase, round, conditions) => {
  const scene = playTo(spored(), phase, round)
  expect(scene.ship('raider').conditions).toEqual(conditions)
  expect(scene.ship('raider').crew).toMatchObject([{ hitPoints: 5 }])
  expect(story(scene, 'pirates')).toContain("Spores eat into Raider's engines.")
})

test('they stay in one arc of weapons until it is wrecked', () => {
  const scene = graze(gunfight({ spore: true }, {}, { weapons: [gun(), gun({ id: 'tail', arc: 'aft' })] }), {
    'critical-system': 50,
    'critical-arc': 2,
  })
  expect(playTo(scene, 'helm', 3).ship('raider').conditions).toEqual({ aftWeapons: 'wrecked' })
  expect(playTo(scene, 'helm', 4).ship('raider').conditions).toEqual({
    aftWeapons: 'wrecked',
    forwardWeapons: 'glitching',
  })
})

test("the ship's card says where they are", () => {
  expect(cardOf(playTo(spored(), 'helm', 4), 'raider')).toEqual([
    'Spores in the engines',
    'Spores in the power core',
  ])
})

test('shields keep them out, and more hits add none', () => {
  expect(graze(gunfight({ spore: true }, {}, { shields: 40 })).ship('raider').conditions).toEqual({})
  expect(graze(playTo(spored(), 'gunnery')).rolls('critical-system')).toEqual([])
})

test('with no system left to strike, none take hold', () => {
  expect(spored(100, { conditions: { powerCore: 'wrecked' } }).ship('raider').effects).toEqual([])
})

test.each([
  [19, { engines: 'glitching', sensors: 'glitching' }],
  [18, { engines: 'wrecked', sensors: 'glitching' }],
])("on a tier 4 ship, an engineer's %i undoes only the spores' damage", (face, conditions) => {
  const scene = spored(70, { conditions: { engines: 'glitching', sensors: 'glitching' } }).when(CLEAR, {
    'clear-spores': face,
  })
  expect(playTo(scene, 'helm').ship('raider').conditions).toEqual(conditions)
  expect(story(scene)).toContain('tries to clear out the spores')
})

test('they can be cleared from a wrecked core', () => {
  const scene = playTo(spored(100), 'engineering', 4).when(CLEAR, { 'clear-spores': 19 })
  expect(scene.ship('raider').conditions).toEqual({})
  expect(effectsUnder(scene, 'raider', 'spore')).toEqual([])
})

test('a clean ship has none to clear', () => {
  expect(refusalOf(graze(gunfight({}, {}, { crew: crew('engineer') })), CLEAR)).toBe(
    'cannot-act: Clear spores needs spores aboard.',
  )
})

test('from wrecked life support they move down one row', () => {
  expect(playTo(spored(1, { weapons: [gun()] }), 'helm', 4).ship('raider').conditions).toEqual({
    lifeSupport: 'wrecked',
    sensors: 'glitching',
  })
})

test('clearing them leaves other effects', () => {
  const scene = graze(gunfight({ spore: true, scatterscan: true }, {}, CREWED)).when(CLEAR, {
    'clear-spores': 19,
  })
  expect(scene.ship('raider').effects).toMatchObject([{ rule: 'scatterscan' }])
})
