import { FACINGS } from '@aerobrake/events'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { at } from '../../rules/combat/skirmish.fixture.ts'
import { ahead, along, distance, line, rotate, spiral, turned } from './geometry.ts'

const hexes = fc.record({ q: fc.integer({ min: -250, max: 250 }), r: fc.integer({ min: -250, max: 250 }) })

test('the six facings point at the six neighbours, clockwise from the top', () => {
  const neighbours = [at(0, -1), at(1, -1), at(1, 0), at(0, 1), at(-1, 1), at(-1, 0)]
  expect(FACINGS.map((facing) => ahead(at(0, 0), facing))).toEqual(neighbours)
  expect(ahead(at(2, 3), 'ne', 4)).toEqual(at(6, -1))
})

test.each([
  ['n', 1, 'ne'],
  ['n', -1, 'nw'],
  ['sw', 3, 'ne'],
  ['se', 6, 'se'],
  ['ne', -8, 'nw'],
] as const)('%s turned by %i is %s', (facing, turns, expected) => {
  expect(turned(facing, turns)).toBe(expected)
})

test.each([
  [2, 1, 0],
  [7, -1, 5],
  [4, -4, 5],
  [4, 4, 5],
])('2,1 to %i,%i is %i hexes', (q, r, expected) => {
  expect(distance(at(2, 1), at(q, r))).toBe(expected)
})

test('rotation keeps distances, can be undone, and never makes a negative zero', () => {
  expect(rotate(at(1, -3), 1)).toEqual(at(3, -2))
  expect(rotate(at(0, 0), 5)).toEqual(at(0, 0))
  fc.assert(
    fc.property(hexes, hexes, fc.integer({ min: -12, max: 12 }), (a, b, turns) => {
      expect(distance(rotate(a, turns), rotate(b, turns))).toBe(distance(a, b))
      expect(rotate(rotate(a, turns), -turns)).toEqual(a)
    }),
  )
})

test('a line goes from neighbour to neighbour and ends on its hex', () => {
  fc.assert(
    fc.property(hexes, hexes, (from, to) => {
      const way = [from, ...line(from, to)]
      expect(way.slice(1).map((hex, index) => distance(way[index] ?? hex, hex))).toEqual(
        Array(distance(from, to)).fill(1),
      )
      expect(way.at(-1)).toEqual(to)
    }),
  )
})

test.each([
  ['runs on past its hex', at(1, -1), 3, [at(1, -1), at(2, -2), at(3, -3)]],
  ['stops short', at(0, 5), 2, [at(0, 1), at(0, 2)]],
  ['keeps to the nearest hexes', at(1, -3), 3, [at(0, -1), at(1, -2), at(1, -3)]],
  ['keeps to them to the east', at(3, -1), 3, [at(1, 0), at(2, -1), at(3, -1)]],
  ['keeps to them to the south-east', at(2, 1), 3, [at(1, 0), at(1, 1), at(2, 1)]],
  ['needs two hexes', at(0, 0), 3, []],
])('a line %s', (_, through, length, expected) => {
  expect(line(at(0, 0), through, length)).toEqual(expected)
})

test('a line along the edges of hexes keeps to one side of them', () => {
  const left = [at(0, -1), at(1, -2), at(1, -3), at(2, -4)]
  const right = [at(1, -1), at(1, -2), at(2, -3), at(2, -4)]
  expect([left, right]).toContainEqual(line(at(0, 0), at(2, -4)))
})

test('there is nowhere to go along a line from a hex to itself', () => {
  expect(along(at(2, 2), at(2, 2), -1)).toEqual(at(2, 2))
})

test('a spiral visits each hex once, ring by ring', () => {
  const outward = spiral(at(4, -2))
  const first = Array.from({ length: 37 }, () => outward.next().value)
  const rings = [0, ...Array(6).fill(1), ...Array(12).fill(2), ...Array(18).fill(3)]
  expect(first.map((hex) => distance(hex, at(4, -2)))).toEqual(rings)
  expect(new Set(first.map(({ q, r }) => `${q},${r}`)).size).toBe(37)
})
