import { expect, test } from 'vitest'
import { given } from './given.ts'
import { testShip } from './ships.ts'

test("a command's own dice come first, and the script gives the rest", () => {
  const ships = [testShip(), testShip({ id: 'wren', position: { q: 1, r: 0 } })]
  const scene = given({ ships }).when({ type: 'advance', dice: [3] }, { 'helm-order': 17 })
  expect(scene.rolls('helm-order').map(({ faces }) => faces)).toEqual([[3], [17]])
})
