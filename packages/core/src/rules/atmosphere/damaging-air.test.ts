import { given, testShip } from '@aerobrake/testing'
import { expect, test } from 'vitest'

const north = (...hexes) => ({ hexes: hexes.map((away) => ({ q: 0, r: 0 - away })) })

const fly = (hazards, path, ship = {}, script = {}) =>
  given({ atmosphere: { hazards }, ships: [testShip(ship)] })
    .when({ type: 'advance' })
    .when({ type: 'fly', ship: 'kestrel', path }, script)
    .eventsOf('damaged')

test('each hex costs the tier, past shields and the Damage Threshold', () => {
  expect(fly([{ kind: 'damaging' }], 'FFF', { shields: 80, damageThreshold: 15 })).toMatchObject([
    { rule: 'damaging', amount: 12, working: '3 hexes x tier 4', shields: 0, hull: 12 },
  ])
})

test.each([
  ['the starting hex', north(0), []],
  ['a hex on the way', north(2), [{ hull: 4, working: '1 hex x tier 4' }]],
  ['the last hex', north(3), [{ hull: 4 }]],
  ['a hex beyond', north(4), []],
])('%s', (_, region, damage) => {
  expect(fly([{ kind: 'damaging', region }], 'FFF')).toMatchObject(damage)
})

test('a ship that stays put takes nothing', () => {
  expect(fly([{ kind: 'damaging' }], '')).toEqual([])
})

test('the drift hex counts', () => {
  const hazards = [
    { kind: 'damaging', region: north(2) },
    { kind: 'windstorm', severity: 'light' },
  ]
  expect(fly(hazards, 'F', {}, { 'wind-drift': 1 })).toMatchObject([{ hull: 4 }])
})

test('overlapping regions count once, and only in their layers', () => {
  expect(fly([{ kind: 'damaging' }, { kind: 'damaging' }], 'F')).toMatchObject([{ hull: 4 }])
  expect(fly([{ kind: 'damaging', layers: ['second'] }], 'F')).toEqual([])
})

test.each([
  ['F', 1],
  ['FFFFF', 1],
  ['FFFFFF', 2],
])('tier 1/3 flying %s is rounded once, to %i', (path, hull) => {
  expect(fly([{ kind: 'damaging' }], path, { tier: '1/3' })).toMatchObject([{ hull }])
})
