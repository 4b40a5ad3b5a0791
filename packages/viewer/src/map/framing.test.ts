import { createEncounter } from '@aerobrake/core'
import { testShip } from '@aerobrake/testing'
import { expect, test } from 'vitest'
import { viewOfFight } from './framing.ts'

const ships = [-2, 2, 30].map((q) => testShip({ id: `at${q}`, position: { q, r: -q / 2 } }))
const { state } = createEncounter({ ships }, { seed: 'map' })
const wrecked = { ...state, ships: { ...state.ships, at30: { ...state.ships.at30, status: 'destroyed' } } }

test.each([
  ['an old wreck is left out', [], undefined, 0],
  [
    'a ship lost this round stays',
    [{ type: 'ship-changed', ship: 'at30', set: { status: 'destroyed' } }],
    undefined,
    14,
  ],
  ['a wreck under fire stays', [{ type: 'rolled', target: 'at30' }], undefined, 14],
  ['a followed wreck stays', [], 'at30', 14],
])('%s', (_, events, followed, column) => {
  const { center } = viewOfFight(
    { width: 800, height: 600, foot: 0 },
    { state: wrecked, events, fresh: [] },
    followed,
  )
  expect(center).toEqual({ x: 1.5 * column, y: 0 })
})
