import { describe, expect, test } from 'vitest'
import { atGunnery, fly, kestrel } from '../combat/skirmish.fixture.ts'
import { bridge, offers, playTo, refusalOf } from '../crew/bridge.fixture.ts'
import { parsed, story } from '../defences/defences.fixture.ts'
import { boosterThrusters } from './thrusters.ts'

const act = (type, more) => ({ type, ship: 'kestrel', ...more })

describe('a thrusters primer', () => {
  const PRIMED = { thrustersPrimer: true }

  test('gives 2 speed in round 1 only', () => {
    const scene = bridge('helm', PRIMED)
    expect(['kestrel', 'raider'].map((id) => scene.status(id).speed)).toEqual([10, 8])
    expect(story(scene)).toContain('Kestrel has +2 speed this round')
    expect(playTo(scene, 'helm', 2).status('kestrel').speed).toBe(8)
  })

  test('is no booster', () => {
    expect(offers(bridge('helm', PRIMED), 'evade')[0].check.dc).toBe(16)
  })

  test('adds nothing to a divert, or to a disabled ship', () => {
    const diverted = bridge('engineering', PRIMED).when(act('divert', { to: 'engines' }), { divert: 10 })
    expect(playTo(diverted, 'helm').status('kestrel').speed).toBe(10)
    expect(atGunnery(kestrel({ ...PRIMED, currentHull: 0 })).status('kestrel').speed).toBe(8)
  })
})

describe('booster thrusters', () => {
  const BOOST = act('booster-thrusters')
  const boosted = (boosterThrusters = [14, 6]) => bridge('helm', { boosterThrusters })

  test.each([
    [undefined, 3],
    ['booster-2', 1],
  ])('%s adds %i to speed and to the DCs of stunts, for the round', (choice, gain) => {
    const scene = boosted().when({ ...BOOST, choice })
    expect(story(scene)).toContain(`fires a booster. Kestrel has +${gain} speed this round.`)
    expect(['evade', 'maneuver'].map((type) => offers(scene, type)[0].check.dc)).toEqual([16 + gain, 21])
    expect(scene.when(fly('')).status('kestrel').speed).toBe(8 + gain)
    expect(playTo(scene, 'helm', 2).status('kestrel').speed).toBe(8)
  })

  test('each is offered, one at a time, and before the pilot acts', () => {
    expect(offers(boosted(), 'booster-thrusters').map(({ command }) => command.choice)).toEqual([
      'booster-1',
      'booster-2',
    ])
    expect(refusalOf(boosted().when(BOOST), BOOST)).toBe(
      'already-used: Kestrel has already fired a booster this round.',
    )
    expect(boosted().when(act('evade')).refuses(BOOST).message).toBe(
      "Kestrel must fire a booster before its pilot's action.",
    )
    expect(boosted().when(fly('')).refuses(BOOST).code).toBe('not-your-turn')
    expect(refusalOf(boosted(), { ...BOOST, choice: 'booster-3' })).toBe(
      'illegal-choice: Choose a booster with fuel: booster-1 or booster-2.',
    )
    expect(bridge('helm').refuses(BOOST).message).toContain('needs booster thrusters')
  })

  test('one has fuel for five rounds', () => {
    const scene = boosted([8])
    for (let round = 2; round <= 5; round++) playTo(scene.when(BOOST), 'helm', round)
    expect(boosterThrusters.facts(scene.ship('kestrel'))).toEqual(['Booster 1: +2 speed, fuel for 1 round'])
    expect(boosterThrusters.facts(scene.ship('raider'))).toEqual([])
    expect(playTo(scene.when(BOOST), 'helm', 6).refuses(BOOST).message).toBe(
      "Kestrel's boosters have no fuel.",
    )
  })
})

test.each([
  [1, 2],
  [3, 2],
  [4, 3],
])(
  '%i external bays make a turn distance of 1 into %i, unless it is printed',
  (externalBays, turnDistance) => {
    expect(parsed({ externalBays }).turnDistance).toBe(turnDistance)
    expect(parsed({ externalBays, turnDistance: 1 }).turnDistance).toBe(1)
  },
)

test.each([
  [{ base: 10 }, 2],
  [{ base: 3 }, 1],
  [2, 2],
])('a space station with speed %j flies at %i, and must be poor', (given, speed) => {
  expect(parsed({ spaceStation: true, maneuverability: 'poor', speed: given }).speed).toBe(speed)
  expect(() => parsed({ spaceStation: true, speed: given })).toThrow(/maneuverability: must be poor/)
})
