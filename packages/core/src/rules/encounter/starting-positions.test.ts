import type { ShipInput } from '@aerobrake/events'
import { given, testShip } from '@aerobrake/testing'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { distance } from '../../engine/hex/geometry.ts'
import { ADVANCE, at } from '../combat/skirmish.fixture.ts'

const adrift = (id: string, side: string, more: Partial<ShipInput> = {}) =>
  testShip({ id, side, crew: [], position: undefined, facing: undefined, ...more })

test.each([
  [1, [1, 1, 1], at(0, -8), 'n'],
  [2, [6, 6, 6], at(23, -23), 'ne'],
  [3, [1, 2, 3], at(11, 0), 'se'],
  [4, [1, 2, 3], at(0, 11), 's'],
  [5, [1, 2, 3], at(-11, 11), 'sw'],
  [6, [1, 2, 3], at(-11, 0), 'nw'],
])('a d6 of %i and 3d6 of %j set the second side at %j', (die, faces, position, facing) => {
  const scene = given({ ships: [adrift('a', 'red'), adrift('b', 'blue')] }).when(ADVANCE, {
    'start-distance': faces,
    'start-bearing': die,
    'start-facing': [3, die],
  })
  const [apart] = scene.rolls('start-distance')
  const [bearing] = scene.rolls('start-bearing')
  expect(apart).toMatchObject({ ship: 'b', sides: 6, modifiers: [{ source: 'starting distance', value: 5 }] })
  expect(bearing?.cause).toBe(apart?.roll)
  expect(scene.eventsOf('moved').filter(({ rule }) => rule === 'starting-position')).toMatchObject([
    { ship: 'a', hexes: [], position: at(0, 0), facing: 'se', cause: scene.rolls('start-facing')[0]?.roll },
    { ship: 'b', hexes: [], position, facing, cause: bearing?.roll },
  ])
})

test('the distance is between the highest tiers, and a side shares one facing', () => {
  const scene = given({
    ships: [
      adrift('small', 'blue', { tier: 1 }),
      adrift('large', 'blue', { tier: 9 }),
      adrift('turned', 'blue', { facing: 'sw' }),
      adrift('scout', 'red', { position: at(40, 0), tier: 2 }),
      adrift('flag', 'red', { position: at(3, 3), tier: 3 }),
    ],
  }).when(ADVANCE, { 'start-distance': [1, 1, 3], 'start-bearing': 4, 'start-facing': 2 })
  expect(scene.ship('large')).toMatchObject({ position: at(3, 13), facing: 'ne' })
  expect([scene.ship('small').facing, scene.ship('turned').facing]).toEqual(['ne', 'sw'])
})

test('a ship joins a placed ally, and rolls nothing that it was given', () => {
  const scene = given({
    ships: [
      adrift('foe', 'blue', { position: at(0, 0), tier: 9 }),
      adrift('a', 'red', { position: at(30, 0) }),
      adrift('b', 'red', { facing: 's' }),
    ],
  }).when(ADVANCE)
  expect(distance(scene.ship('b').position, at(30, 0))).toBe(1)
  expect(scene.eventsOf('rolled').filter(({ rule }) => rule.startsWith('start-'))).toEqual([])
})

test('a third side on the bearing of the second goes on past it', () => {
  const scene = given({ ships: [adrift('a', 'red'), adrift('b', 'blue'), adrift('c', 'gold')] }).when(
    ADVANCE,
    {
      'start-distance': [1, 1, 1, 1, 1, 2],
      'start-bearing': [4, 4],
    },
  )
  expect(scene.ship('c').position).toEqual(at(0, 17))
})

test('beside a planet, the first side starts at its hex, and nobody measures from a hidden ship', () => {
  const planet = { class: 'small', position: at(5, 5) } as const
  expect(
    given({ planet, ships: [adrift('a', 'red')] })
      .when(ADVANCE)
      .ship('a').position,
  ).toEqual(at(5, 5))
  const ships = [adrift('a', 'red', { position: at(7, 5), layer: 'ground' }), adrift('b', 'blue')]
  const scene = given({ planet, ships }).when(ADVANCE, { 'start-distance': [1, 1, 1], 'start-bearing': 4 })
  expect(scene.ship('b').position).toEqual(at(5, 13))
})

test('each side starts its roll away from the nearest earlier one, with its ships together in hexes of their own', () => {
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: 1, max: 8 }), { minLength: 2, maxLength: 5 }),
      fc.nat(),
      (sizes, seed) => {
        const ships = sizes.flatMap((size, side) =>
          Array.from({ length: size }, (_, n) => adrift(`s${side}-${n}`, `s${side}`)),
        )
        const scene = given({ ships }, { seed: `${seed}` }).when(ADVANCE)
        const where = (id: string) => scene.ship(id).position
        const leads = sizes.map((_, side) => where(`s${side}-0`))
        const gaps = leads
          .slice(1)
          .map((lead, index) => Math.min(...leads.slice(0, index + 1).map((other) => distance(lead, other))))
        expect(gaps).toEqual(scene.rolls('start-distance').map(({ total }) => total))
        for (const { id, side } of ships)
          expect(distance(where(id), where(`${side}-0`))).toBeLessThanOrEqual(3)
        expect(new Set(ships.map(({ id }) => JSON.stringify(where(id)))).size).toBe(ships.length)
      },
    ),
  )
})
