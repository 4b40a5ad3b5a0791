import { describe, expect, test } from 'vitest'
import { bridge, crewOf, playTo, refusalOf } from '../bridge.fixture.ts'

const ship = 'kestrel'

test.each(['engineering', 'helm', 'gunnery'])(
  'the captain may act in the %s phase, but only once a round',
  (phase) => {
    const encourage = { type: 'encourage', ship, target: 'gun' }
    const scene = playTo(bridge(phase).when(encourage), 'gunnery')
    expect(refusalOf(scene, encourage)).toBe('already-used: The captain has already acted this round.')
  },
)

describe.each(['demand', 'encourage', 'orders'])('%s needs another crew member who can act', (type) => {
  test.each([
    ['cap', 'illegal-target: The captain must choose another crew member.'],
    ['eng', 'cannot-act: The engineer is down.'],
    ['raider', 'unknown-crew: Kestrel has no crew member "raider"'],
  ])('and not %s', (target, refusal) => {
    const scene = bridge('engineering', { crew: crewOf({ eng: { down: true } }) })
    expect(refusalOf(scene, { type, ship, target })).toContain(refusal)
  })
})
