import { ARCS, FACINGS } from '@aerobrake/events'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { at } from '../../rules/combat/skirmish.fixture.ts'
import { arcsToward, areNeighbours } from './arcs.ts'
import { distance, rotate, spiral, turned } from './geometry.ts'

const NORTHBOUND = { position: at(0, 0), facing: 'n' } as const

test.each([
  { ring: 1, forward: 1, side: 2, aft: 1, shared: 0 },
  { ring: 2, forward: 1, side: 3, aft: 1, shared: 4 },
  { ring: 3, forward: 3, side: 6, aft: 3, shared: 0 },
])('the hexes of each arc at distance $ring', ({ ring, forward, side, aft, shared }) => {
  const counts = { forward: 0, port: 0, starboard: 0, aft: 0, shared: 0 }
  for (const hex of spiral(at(0, 0))) {
    if (distance(hex, at(0, 0)) > ring) break
    const [arc = 'shared', second] = arcsToward(NORTHBOUND, hex)
    if (distance(hex, at(0, 0)) === ring) counts[second ? 'shared' : arc]++
  }
  expect(counts).toEqual({ forward, port: side, starboard: side, aft, shared })
})

test.each([
  [0, -1, ['forward']],
  [1, -3, ['forward']],
  [1, -2, ['forward', 'starboard']],
  [2, -3, ['starboard']],
  [2, -1, ['starboard']],
  [1, 1, ['aft', 'starboard']],
  [0, 1, ['aft']],
  [-1, 3, ['aft']],
  [-1, 2, ['aft', 'port']],
  [-1, 0, ['port']],
  [-2, -2, ['forward', 'port']],
  [0, 0, ['forward']],
])('%i,%i is in %j', (q, r, arcs) => {
  expect(arcsToward(NORTHBOUND, at(q, r))).toEqual(arcs)
})

test('turning the whole map changes no arc', () => {
  const hexes = fc.record({ q: fc.integer({ min: -9, max: 9 }), r: fc.integer({ min: -9, max: 9 }) })
  fc.assert(
    fc.property(hexes, fc.constantFrom(...FACINGS), hexes, fc.nat(5), (position, facing, hex, turns) => {
      const spun = { position: rotate(position, turns), facing: turned(facing, turns) }
      expect(arcsToward(spun, rotate(hex, turns))).toEqual(arcsToward({ position, facing }, hex))
    }),
    { numRuns: 500 },
  )
})

test.each([
  ['forward', ['port', 'starboard']],
  ['aft', ['port', 'starboard']],
  ['port', ['forward', 'aft']],
  ['starboard', ['forward', 'aft']],
] as const)('%s borders %j', (arc, neighbours) => {
  expect(ARCS.filter((other) => areNeighbours(arc, other))).toEqual(neighbours)
})
