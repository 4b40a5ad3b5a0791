import type { ShipInput } from '@aerobrake/events'
import { given, testShip } from '@aerobrake/testing'
import { expect, test } from 'vitest'
import { ADVANCE, at, atHelm, GUNNER, gun, PILOT, raider } from '../combat/skirmish.fixture.ts'

test.each<[string, Partial<ShipInput>]>([
  ['no crew', { crew: [], orders: { glide: true } }],
  ['nobody who could glide', { crew: [GUNNER] }],
  ['its pilot down', { crew: [{ ...PILOT, down: true }], orders: { glide: true } }],
  ['too few crew', { minimumCrew: 2 }],
  ['too few on their feet', { minimumCrew: 2, crew: [PILOT, { ...GUNNER, down: true }] }],
])('a ship with %s stays where it is', (_, ship) => {
  const scene = atHelm(testShip(ship))
  expect(scene.eventsOf('moved')).toMatchObject([{ rule: 'stay', position: at(0, 0), path: '', flown: 0 }])
  expect(scene.state.turn).toBeNull()
})

test('a ship with just its minimum crew has its turn', () => {
  expect(atHelm(testShip({ minimumCrew: 20, complement: 20 })).state.turn).toBe('kestrel')
})

test.each([
  [[], 3],
  [[-1], 3],
  [[-3], 2],
  [[-3, -2], 1],
  [[-3, -2, -1], 0],
])('disabled at speed 7, with ships ahead at %j, it coasts %i hexes', (rows, flown) => {
  const others = rows.map((r) => raider({ id: `at${-r}`, position: at(0, r) }))
  const [moved] = atHelm(testShip({ speed: 7, currentHull: 0 }), ...others).eventsOf('moved')
  expect(moved).toMatchObject({
    rule: 'coast',
    ship: 'kestrel',
    position: at(0, 0 - flown),
    facing: 'n',
    flown,
    path: 'F'.repeat(flown),
  })
})

test('coasting provokes a free attack', () => {
  const scene = atHelm(testShip({ currentHull: 0 }), raider({ crew: [GUNNER], weapons: [gun()] }))
  expect(scene.rolls('gunnery')).toMatchObject([{ ship: 'raider', target: 'kestrel' }])
})

test('a ship that is lifting off climbs by itself', () => {
  const planet = { class: 'medium', size: 10, tumult: 0 } as const
  const scene = given({ planet, rulings: { fastClimb: true }, ships: [testShip({ layer: 'ground' })] }).when(
    ADVANCE,
  )
  scene.when({ type: 'lift-off', ship: 'kestrel' }).when(ADVANCE).when(ADVANCE).when(ADVANCE)
  expect(scene.eventsOf('moved')).toMatchObject([{ rule: 'lift-off', position: at(0, 0), flown: 0 }])
  expect(scene.state.turn).toBeNull()
})
