import { expect, test } from 'vitest'
import { armedWith, atGunnery, GUNNER, hit, raider } from '../combat/skirmish.fixture.ts'

/** From one engineering phase to the next. */

test.each([
  ['low', 1, 'low radiation for 1 round (Fortitude DC 13)'],
  ['medium', 2, 'medium radiation for 2 rounds (Fortitude DC 17)'],
  ['high', 3, 'high radiation for 3 rounds (Fortitude DC 22)'],
  ['severe', 4, 'severe radiation for 4 rounds (Fortitude DC 30)'],
] as const)('irradiate %s reaches the unprotected through shields', (irradiate, rounds, to) => {
  const crew = [GUNNER, { ...GUNNER, id: 'suited', protected: true }]
  const scene = hit(atGunnery(armedWith({ irradiate }), raider({ crew, shields: 80 })), 5, {
    'irradiate-duration': rounds,
  })
  const cause = scene.rolls('irradiate-duration')[0]?.roll
  expect(scene.eventsOf('crew-exposed')).toEqual([
    { type: 'crew-exposed', rule: 'irradiate', cause, ship: 'raider', crew: ['gunner'], to },
  ])
})
