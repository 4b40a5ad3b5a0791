import { expect, test } from 'vitest'
import { bridge } from '../bridge.fixture.ts'

const ship = 'kestrel'

test.each([
  ['precise-targeting', 0, 8, 'glitching'],
  ['precise-targeting', 0, 7, 'nominal'],
  ['precise-targeting', 1, 8, 'nominal'],
  ['shoot', 0, 8, 'nominal'],
])('%s into %i SP with a face of %i leaves the engines %s', (type, forward, gunnery, engines) => {
  const scene = bridge('gunnery', {}, { shields: { forward, port: 5, starboard: 5, aft: 5 } })
  scene.when({ type, ship, weapon: 'laser', target: 'raider' }, { gunnery })
  scene.when({ type: 'advance' }, engines === 'nominal' ? {} : { 'critical-system': 70 })
  expect(scene.rolls('critical-system')).toHaveLength(engines === 'nominal' ? 0 : 1)
  expect(scene.status('raider').systems.engines).toBe(engines)
})
