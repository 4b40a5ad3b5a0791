import type { ShipInput } from '@aerobrake/events'
import { given, testShip } from '@aerobrake/testing'
import { describe, expect, test } from 'vitest'
import { gun } from '../combat/skirmish.fixture.ts'
import { virtualIntelligence } from './virtual-intelligence.ts'

const aboard = (own: Partial<ShipInput>) => given({ ships: [testShip({ weapons: [gun()], ...own })] })

describe('a virtual intelligence', () => {
  test.each([
    [1, 7, 4],
    [10, 19, 14],
    [14, 24, 19],
    [20, 31, 28],
  ])('of tier %i has skills of %i and gunnery %i', (tier, skill, gunnery) => {
    expect(aboard({ virtualIntelligence: { tier } }).ship('kestrel').crew[1]).toMatchObject({
      id: 'vi',
      role: 'science-officer',
      level: tier,
      skills: { piloting: skill, computers: skill, gunnery },
      ranks: { piloting: tier, computers: tier },
    })
  })

  test('may be a gunner, but no engineer', () => {
    const scene = aboard({ virtualIntelligence: { tier: 3 } })
    const change = { type: 'change-role', ship: 'kestrel', crew: 'vi' } as const
    expect(scene.refuses({ ...change, role: 'engineer' }).message).toBe('VI cannot take that role.')
    expect(scene.when({ ...change, role: 'gunner' }).ship('kestrel').crew[1]?.role).toBe('gunner')
  })

  test('as the only pilot adds its ranks to a base AC', () => {
    const own = { virtualIntelligence: { tier: 3, role: 'pilot' }, ac: { base: 10 } } as const
    expect(aboard({ ...own, crew: [] }).status('kestrel')).toMatchObject({ ac: 13, tl: 15 })
    expect(() => aboard(own)).toThrow('a ship has only one pilot')
  })

  test('is on the card', () => {
    const facts = (own: Partial<ShipInput>) => virtualIntelligence.facts(aboard(own).ship('kestrel'))
    expect([facts({ virtualIntelligence: { tier: 3 } }), facts({})]).toEqual([
      ['Virtual intelligence, tier 3'],
      [],
    ])
  })
})
