import { expect, test } from 'vitest'
import { flightOf, poseAlong } from './motion.ts'

const end = { q: 1, r: -2 }
const move = { from: { q: 0, r: 0 }, hexes: [{ q: 0, r: -1 }, end], position: end, facing: 'ne', path: 'FRF' }

test.each([
  [0, { position: { q: 0, r: 0 }, degrees: 0 }],
  [1 / 6, { position: { q: 0, r: -0.5 }, degrees: 0 }],
  [1 / 2, { position: { q: 0, r: -1 }, degrees: 30 }],
  [5 / 6, { position: { q: 0.5, r: -1.5 }, degrees: 60 }],
])('%d of the way through FRF, a ship is at %j', (share, pose) => {
  expect(poseAlong(flightOf([move], end), share)).toEqual(pose)
})

test('a ship that is pushed keeps its facing', () => {
  expect(flightOf([{ ...move, path: undefined }], end).map(({ degrees }) => degrees)).toEqual([60, 60, 60])
})

test('a move that was then undone is not flown', () => {
  expect(flightOf([move], move.from)).toEqual([])
})
