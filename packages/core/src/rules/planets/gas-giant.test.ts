import { given, testShip } from '@aerobrake/testing'
import { expect, test } from 'vitest'

const round = (planet, ship, script) =>
  given({
    planet: { class: 'small-gas-giant', size: 20, moons: [], ...planet },
    ships: [testShip({ layer: 'highest', ...ship })],
  }).when({ type: 'wait', rounds: 1 }, script)

test.each([
  [20, 16],
  [21, 17],
  [23, 17],
])('inside a Size %i giant the check is DC %i', (size, dc) => {
  const giant = { size, rings: false }
  expect(round(giant, {}, { 'gas-giant-check': dc }).rolls('gas-giant-damage')).toEqual([])
  expect(round(giant, {}, { 'gas-giant-check': dc - 1 }).rolls('gas-giant-damage')).toMatchObject([
    { cause: 2, sides: 6, faces: [expect.any(Number)] },
  ])
})

test.each([
  [0, 5],
  [2, 3],
  [6, 0],
])('DR %i turns a 5 into %i; shields and the Damage Threshold do nothing', (physicalDR, hull) => {
  const ship = { physicalDR, shields: 40, damageThreshold: 10 }
  expect(round({}, ship, { 'gas-giant-check': 1, 'gas-giant-damage': 5 }).eventsOf('damaged')).toMatchObject([
    { rule: 'gas-giant', cause: 3, shields: 0, hull },
  ])
})

test('there is no check in space, or in the air of a rocky planet', () => {
  expect(round({}, { layer: 'space' }).rolls('gas-giant-check')).toEqual([])
  expect(round({ class: 'large' }).rolls('gas-giant-check')).toEqual([])
})
