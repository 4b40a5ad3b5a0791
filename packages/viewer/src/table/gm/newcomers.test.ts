import { createEncounter } from '@aerobrake/core'
import { testShip } from '@aerobrake/testing'
import { expect, test } from 'vitest'
import { copyOf, readyToJoin } from './newcomers.ts'

test('a copy, and a copy of that, is the ship as it first came', () => {
  const crew = [{ id: 'vey', role: 'pilot', level: 9, resolve: 2, ranks: { piloting: 9 } }]
  const encounter = createEncounter({
    ships: [testShip({ id: 'wren', name: 'Wren', ac: { base: 12 }, crew })],
  })
  const first = encounter.state.ships.wren
  for (const [from, id, name] of [
    ['wren', 'wren-2', 'Wren 2'],
    ['wren-2', 'wren-3', 'Wren 3'],
  ]) {
    encounter.dispatch({
      type: 'set-ship',
      ship: from,
      hull: 1,
      conditions: { engines: 'wrecked' },
      reason: 'A hit',
    })
    const { state, log } = encounter
    const ship = readyToJoin(state, copyOf(log, state.ships[from]))
    expect(encounter.dispatch({ type: 'add-ship', ship, reason: 'More' }).ok).toBe(true)
    expect(encounter.state.ships[id]).toEqual({ ...first, id, name, position: ship.position })
  }
})
