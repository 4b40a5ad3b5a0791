import { createEncounter } from '@aerobrake/core'
import { given, testShip } from '@aerobrake/testing'
import { expect, test } from 'vitest'

const ship = testShip({
  crew: [
    { id: 'pilot', role: 'pilot' },
    { id: 'captain', role: 'captain' },
  ],
})
const reason = 'a class feature'
const MISSPELT = 'unknown check "windstrom"; did you mean "windstorm"?'

const naming = (check) => [
  { type: 'grant', ship: 'kestrel', check, modifier: 1, reason },
  { type: 'demand', ship: 'kestrel', target: 'pilot', check },
  { type: 'set-orders', ship: 'kestrel', orders: { computer: [check] } },
  { type: 'set-orders', ship: 'kestrel', orders: { demand: [check] } },
  {
    type: 'add-ship',
    ship: testShip({ id: 'tern', position: { q: 1, r: 1 }, orders: { computer: [check] } }),
    reason,
  },
]

test.each(naming('windstrom'))('$type refuses a check that nothing rolls', (command) => {
  expect(given({ ships: [ship] }).refuses(command)).toEqual({ code: 'bad-command', message: MISSPELT })
})

test.each(naming('hail-dodge'))('$type takes any check where a house rule has a hazard', (command) => {
  const houseRules = [
    { name: 'hail', version: '1', hazards: [{ kind: 'hail', step: 'helm-end', affect() {} }] },
  ]
  expect(given({ ships: [ship] }, { houseRules }).when(command).state.entries).toBe(1)
})

test("a scenario's orders take a check in any case, and refuse one that is misspelt", () => {
  const start = (check) => createEncounter({ ships: [{ ...ship, orders: { demand: [check] } }] })
  expect(start('Lightning Dodge').state.ships.kestrel.orders.demand).toEqual(['lightning-dodge'])
  expect(() => start('windstrom')).toThrow(`ships[0].orders.demand: ${MISSPELT}`)
})
