import { expect, test } from 'vitest'
import { GUNNER } from '../combat/skirmish.fixture.ts'
import { story, struck } from '../defences/defences.fixture.ts'

test.each([
  [true, 'glitching', true],
  [true, 'malfunctioning', false],
  [false, 'nominal', false],
])(
  'algal shielding (%s) with %s life support tells the GM of a bonus: %s',
  (algalShielding, lifeSupport, told) => {
    const scene = struck(
      { irradiate: 'low' },
      { algalShielding, conditions: { lifeSupport }, crew: [GUNNER] },
      1,
    )
    expect(story(scene).includes('(Fortitude DC 13). Algal shielding gives them +2 on the save.')).toBe(told)
  },
)
