import { given, testShip } from '@aerobrake/testing'
import { expect, test } from 'vitest'
import { readJoiningShips } from './joining-ships.ts'
import { readScenario } from './read-scenario.ts'

const file = (layer: string) => JSON.stringify({ ships: [testShip({ layer, position: { q: 5, r: 0 } })] })

test.each([
  ['third', { atmosphere: {} }, 'third'],
  ['ground', { atmosphere: {} }, 'highest'],
  ['third', {}, 'space'],
])('a ship in the layer %s, from a file with no air, joins %j in %s', (typed, world, layer) => {
  const { encounter } = given({ ...world, ships: [testShip()] })
  const [joining] = readJoiningShips(file(typed), encounter.state).ships
  if (!joining) throw new Error('no ship')
  expect(encounter.dispatch({ type: 'add-ship', ship: joining.ship, reason: 'help' }).ok).toBe(true)
  expect(encounter.state.ships['kestrel-2']?.layer).toBe(layer)
  expect(joining.layers).not.toContain('ground')
  expect(() => readScenario(file(typed))).toThrow('ships[0].layer')
})
