import { battles, checkInvariants, given, playBattle, testShip } from 'aerobrake/testing'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { meteorShower } from './meteor-shower.ts'

const houseRules = [meteorShower]

test.each([
  [{ 'meteor-weave': 18 }, 100],
  [{ 'meteor-weave': 17, 'meteor-damage': [3, 4] }, 93],
])('a moderate shower with the dice %j leaves %i Hull Points', (dice, hull) => {
  const scene = given(
    { atmosphere: { hazards: [{ kind: 'meteors', severity: 'moderate' }] }, ships: [testShip()] },
    { houseRules },
  )
    .when({ type: 'advance' })
    .when({ type: 'fly', ship: 'kestrel', path: 'FF' }, dice)
  expect(scene.ship('kestrel').hull).toBe(hull)
})

test('it breaks no invariant', () => {
  fc.assert(
    fc.property(battles({ hazardKinds: ['meteors'] }), (battle) =>
      checkInvariants(playBattle(battle, { houseRules }).log),
    ),
  )
})
