import type { ShipInput } from '@aerobrake/events'
import type { Script } from '@aerobrake/testing'
import { describe, expect, test } from 'vitest'
import { ADVANCE, atGunnery, gun, hit, kestrel, raider, SHOOT } from './skirmish.fixture.ts'

/** A natural 20 for 9 hull damage. */
const critical = (target: Partial<ShipInput>, landing: Script) =>
  hit(atGunnery(kestrel(), raider({ weapons: [gun()], ...target })), 9, landing, 20)

test.each([
  [1, 'lifeSupport'],
  [10, 'lifeSupport'],
  [11, 'sensors'],
  [30, 'sensors'],
  [31, 'forwardWeapons'],
  [60, 'forwardWeapons'],
  [61, 'engines'],
  [80, 'engines'],
  [81, 'powerCore'],
  [100, 'powerCore'],
])('d% %i damages the %s', (face, system) => {
  const scene = critical({}, { 'critical-system': face })
  const [roll] = scene.rolls('critical-system')
  expect(roll).toMatchObject({ ship: 'raider', sides: 100, cause: scene.eventsOf('damaged')[0]?.cause })
  expect(scene.eventsOf('ship-changed')).toEqual([
    {
      type: 'ship-changed',
      rule: 'critical',
      cause: roll?.roll,
      ship: 'raider',
      set: { conditions: { [system]: 'glitching' } },
    },
  ])
})

test.each([
  ['glitching', 'malfunctioning'],
  ['malfunctioning', 'wrecked'],
] as const)('%s worsens to %s', (before, after) => {
  const scene = critical({ conditions: { engines: before, sensors: 'glitching' } }, { 'critical-system': 70 })
  expect(scene.ship('raider').conditions).toEqual({ engines: after, sensors: 'glitching' })
})

test.each<[string, Partial<ShipInput>, number, string]>([
  ['wrecked life support', { conditions: { lifeSupport: 'wrecked' } }, 5, 'sensors'],
  ['two wrecked rows', { conditions: { lifeSupport: 'wrecked', sensors: 'wrecked' } }, 5, 'forwardWeapons'],
  ['wrecked weapons', { conditions: { forwardWeapons: 'wrecked' } }, 40, 'engines'],
  ['wrecked engines', { conditions: { engines: 'wrecked' } }, 70, 'powerCore'],
  ['missing sensors', { sensors: false }, 20, 'forwardWeapons'],
  ['missing weapons', { weapons: [] }, 40, 'engines'],
])('a critical moves down past %s', (_, target, face, system) => {
  const { conditions } = critical(target, { 'critical-system': face }).ship('raider')
  expect(conditions).toEqual({ ...target.conditions, [system]: 'glitching' })
})

test.each<[string, Partial<ShipInput>, number, string]>([
  ['those with weapons', { weapons: [gun(), gun({ id: 'tail', arc: 'aft' })] }, 2, 'aftWeapons'],
  ['all four, given a turret', { weapons: [gun({ arc: 'turret' })] }, 4, 'portWeapons'],
  [
    'those not wrecked',
    { weapons: [gun({ arc: 'turret' })], conditions: { portWeapons: 'wrecked' } },
    3,
    'starboardWeapons',
  ],
])('the damaged arc is one of %s', (_, target, sides, system) => {
  const scene = critical(target, { 'critical-system': 40, 'critical-arc': 2 })
  expect(scene.rolls('critical-arc')).toMatchObject([
    { sides, cause: scene.rolls('critical-system')[0]?.roll },
  ])
  expect(scene.ship('raider').conditions).toEqual({ ...target.conditions, [system]: 'glitching' })
})

test.each([
  [70, 'wrecked'],
  [5, 'glitching'],
])('after a critical of d% %i, patched engines that were malfunctioning are %s', (face, engines) => {
  const crew = [{ id: 'engineer', role: 'engineer' as const, skills: { engineering: 40 } }]
  const scene = atGunnery(kestrel(), raider({ crew, conditions: { engines: 'malfunctioning' } }))
    .when(ADVANCE)
    .when({ type: 'patch', ship: 'raider', system: 'engines', hurry: true })
    .when(ADVANCE)
    .when(ADVANCE)
  expect(hit(scene, 9, { 'critical-system': face }, 20).status('raider').systems.engines).toBe(engines)
})

test('target system makes a 19 critical, and steers only the first critical of the next hit', () => {
  const crew = [
    { id: 'gunner', role: 'gunner' as const },
    { id: 'officer', role: 'science-officer' as const, skills: { computers: 40 } },
  ]
  const scene = atGunnery(kestrel({ crew }), raider())
    .when(ADVANCE)
    .when(ADVANCE)
    .when({ type: 'target-system', ship: 'kestrel', target: 'raider', system: 'engines' })
    .when(ADVANCE)
  expect(hit(scene, 21, { 'critical-system': 1 }, 19).ship('raider').conditions).toEqual({
    engines: 'glitching',
    lifeSupport: 'glitching',
  })
  expect(scene.ship('kestrel').effects).toEqual([])
})

describe('with the core already wrecked', () => {
  const conditions = { powerCore: 'wrecked' } as const
  const hand = (id: string, more = {}) => ({ id, role: 'none' as const, skills: { reflex: 5 }, ...more })

  test.each([
    [14, 9],
    [15, 4],
  ])('a Reflex die of %i at +5 costs a random crew member %i of 9 Hit Points', (die, damage) => {
    const crew = [hand('ana'), hand('down', { down: true }), hand('bo', { hitPoints: 12 })]
    const scene = critical(
      { conditions, crew },
      { 'critical-system': 90, 'critical-crew': 2, 'reflex-save': die },
    )
    const [pick] = scene.rolls('critical-crew')
    const [save] = scene.rolls('reflex-save')
    expect(pick).toMatchObject({ sides: 2, cause: scene.rolls('critical-system')[0]?.roll })
    expect(save).toMatchObject({ crew: 'bo', dc: 20, total: die + 5, cause: pick?.roll })
    expect(scene.eventsOf('crew-exposed')).toMatchObject([
      { rule: 'critical', cause: save?.roll, ship: 'raider', crew: ['bo'], to: 'critical damage', damage },
    ])
    expect(scene.eventsOf('crew-changed').map(({ set }) => set)).toEqual([{ hitPoints: 12 - damage }])
  })

  test.each([9, 3])('a member with %i Hit Points goes down', (hitPoints) => {
    const scene = critical(
      { conditions, crew: [hand('ana', { hitPoints })] },
      { 'critical-system': 90, 'reflex-save': 2 },
    )
    expect(scene.ship('raider').crew).toMatchObject([{ hitPoints: 0, down: true }])
  })

  test('Hit Points that the scenario does not give are left to the GM', () => {
    const scene = critical({ conditions, crew: [hand('ana')] }, { 'critical-system': 90, 'reflex-save': 2 })
    expect(scene.eventsOf('crew-exposed')).toMatchObject([{ damage: 9 }])
    expect(scene.eventsOf('crew-changed')).toEqual([])
  })

  test('half of 1 is still 1', () => {
    const scene = atGunnery(kestrel(), raider({ conditions, crew: [hand('ana')] }))
    hit(scene, 1, { 'critical-system': 90, 'reflex-save': 19 }, 20)
    expect(scene.eventsOf('crew-exposed')).toMatchObject([{ damage: 1 }])
  })

  test('nobody is hurt on an empty ship', () => {
    expect(critical({ conditions }, { 'critical-system': 90 }).rolls('reflex-save')).toEqual([])
  })

  test('nobody is hurt by a precise shot that the hull shrugs off', () => {
    const scene = atGunnery(
      kestrel({ tier: 12 }),
      raider({ conditions, damageThreshold: 5, crew: [hand('ana')] }),
    )
      .when({ ...SHOOT, type: 'precise-targeting' }, { gunnery: 15, 'weapon-damage': 5 })
      .when(ADVANCE, { 'critical-system': 90 })
    expect(scene.rolls('reflex-save')).toEqual([])
  })
})
