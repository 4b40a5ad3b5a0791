import { inRegion } from '@aerobrake/core'
import { expect, test } from 'vitest'
import { aimCamera, roundedUp, viewOver } from './camera.ts'
import { cellsOf, outlineOf } from './cells.ts'

const origin = { q: 0, r: 0 }
const camera = { width: 400, height: 400, hexSize: 10, stride: 1, origin: { x: 200, y: 200 } }
const loops = (path) =>
  path
    .split('Z')
    .filter(Boolean)
    .map((loop) => loop.split(' ').length / 2)

test.each([0, 1, 2, 5])(
  'a disc of radius %i has the cells that the rules put in it, and one border',
  (radius) => {
    const region = { center: { q: 2, r: -3 }, radius }
    const cells = cellsOf(camera, [region])
    expect(cells.size).toBe(3 * radius * (radius + 1) + 1)
    expect([...cells.values()].every((cell) => inRegion(region, cell))).toBe(true)
    expect(loops(outlineOf(camera, cells))).toEqual([6 * (2 * radius + 1)])
  },
)

test('a lone hex is drawn flat-topped about its centre', () => {
  expect(outlineOf(camera, cellsOf(camera, [{ hexes: [{ q: 1, r: 0 }] }]))).toBe(
    'M220 200 225 208.7 220 217.3 210 217.3 205 208.7 210 200Z',
  )
})

test('a ring has an outer and an inner border', () => {
  const cells = cellsOf(camera, [{ center: origin, radius: 1 }])
  cells.delete('0,0')
  expect(loops(outlineOf(camera, cells)).sort((a, b) => a - b)).toEqual([6, 18])
})

test('the edge of a huge region falls on the right hex', () => {
  const cells = cellsOf(camera, [{ center: { q: 0, r: 1_000_000 }, radius: 1_000_000 }])
  expect([cells.has('0,0'), cells.has('0,-1'), cells.has('-1,0'), cells.has('-1,1')]).toEqual([
    true,
    false,
    false,
    true,
  ])
})

test('far out, a cell stands for several hexes', () => {
  const far = { ...camera, hexSize: 0.1, stride: 100 }
  expect(cellsOf(far, [{ center: origin, radius: 200 }]).size).toBe(19)
  expect([...cellsOf(far, [{ hexes: [{ q: 310, r: -95 }] }]).keys()]).toEqual(['3,-1'])
})

test.each([
  [0, 1],
  [0.3, 1],
  [1, 1],
  [1.1, 2],
  [2.1, 5],
  [5.1, 10],
  [10, 10],
  [11, 20],
  [4999, 5000],
])('%d rounds up to %d', (number, round) => expect(roundedUp(number)).toBe(round))

test('with nothing to show, the camera looks at 0,0', () => {
  const viewport = { width: 800, height: 600, foot: 0 }
  expect(aimCamera(viewport, viewOver(viewport, [])).origin).toEqual({ x: 400, y: 322 })
})
