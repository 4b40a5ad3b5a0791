import { given, testShip } from '@aerobrake/testing'
import { expect, test } from 'vitest'

test('a failed dodge deals the die times the tier to the rolled quadrant', () => {
  const scene = given({
    atmosphere: { hazards: [{ kind: 'electric-storm', severity: 'moderate' }] },
    ships: [testShip()],
  })
    .when({ type: 'advance' })
    .when({ type: 'fly', ship: 'kestrel', path: '' })
    .when(
      { type: 'advance' },
      { 'lightning-strike': 31, 'lightning-dodge': 9, 'lightning-damage': 4, 'lightning-quadrant': 2 },
    )

  expect(scene.eventsOf('damaged')).toMatchObject([{ amount: 16, quadrant: 'port', hull: 16 }])
})
