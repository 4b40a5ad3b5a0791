import { PLANET_CLASSES } from '@aerobrake/events'
import { testShip } from '@aerobrake/testing'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createEncounter } from './encounter.ts'
import { generatePlanet } from './generate-planet.ts'

const SIZES = {
  tiny: [3, 10],
  small: [7, 14],
  medium: [9, 16],
  large: [13, 20],
  'small-gas-giant': [13, 32],
  'medium-gas-giant': [21, 40],
  'large-gas-giant': [31, 50],
}

const seeds = fc.nat().map((number) => `seed ${number}`)
const traits = fc.record(
  {
    class: fc.constantFrom(...PLANET_CLASSES),
    caustic: fc.boolean(),
    tumult: fc.boolean(),
    radiation: fc.boolean(),
  },
  { requiredKeys: [] },
)

function firstAdvance(planet, seed) {
  const encounter = createEncounter({ planet, ships: [testShip()] }, { seed })
  const { events } = encounter.dispatch({ type: 'advance' })
  return {
    planet: encounter.state.planet,
    density: encounter.state.atmosphere.density,
    rolls: events.filter(({ type, ship }) => type === 'rolled' && !ship),
  }
}

test('every planet obeys the size, moon, ring and storm limits', () => {
  const within = (value, least, most) => expect(Math.min(most, Math.max(least, value))).toBe(value)
  fc.assert(
    fc.property(traits, seeds, (asked, seed) => {
      const { planet, density } = generatePlanet(asked, { seed })
      const { size, rings, storm } = planet
      const rank = PLANET_CLASSES.indexOf(planet.class)
      const isGiant = rank > 3

      within(size, ...SIZES[planet.class])
      within(planet.moons.length, 0, Math.ceil(size / 2))
      for (const moon of planet.moons) {
        within(PLANET_CLASSES.indexOf(moon.class), 0, Math.min(3, rank - 2))
        within(moon.size, ...SIZES[moon.class])
        expect(moon.size).toBeLessThanOrEqual(size - 5)
      }
      within(rings, 0, isGiant && size > 20 ? Math.min(10, Math.max(1, (size - 20) >> 1)) : 0)
      expect(isGiant && size > 30 ? [0, 7, 8, 9, 10, 11, 12] : [0]).toContain(storm)
      for (const [trait, die] of Object.entries({ caustic: 6, tumult: 6, radiation: 20 }))
        within(planet[trait], asked[trait] ? 1 : 0, asked[trait] ? die : 0)
      expect(density !== 'none').toBe(planet.air)
      if (isGiant || planet.caustic) expect(planet.air).toBe(true)
    }),
    { numRuns: 200 },
  )
})

test('a planet pastes into a scenario, and gives the same planet and density with no roll', () => {
  fc.assert(
    fc.property(traits, seeds, (asked, seed) => {
      const { planet, density } = generatePlanet(asked, { seed })
      expect(firstAdvance(JSON.parse(JSON.stringify(planet)), 'another seed')).toEqual({
        planet,
        density,
        rolls: [],
      })
    }),
  )
})

test('it rolls as an encounter with the same seed would', () => {
  const asked = { name: 'Orrow', class: 'large-gas-giant', tumult: true }
  expect(generatePlanet(asked, { seed: 'orrow' })).toEqual({ ...firstAdvance(asked, 'orrow'), seed: 'orrow' })
})

test('with no class or seed it rolls the first and makes up the second', () => {
  const generated = generatePlanet()
  const [pick] = generated.rolls
  expect(pick).toMatchObject({ rule: 'planet-class', sides: 7 })
  expect(generated.planet.class).toBe(PLANET_CLASSES[pick.total - 1])
  expect(generatePlanet({}, { seed: generated.seed })).toEqual(generated)
  expect(generatePlanet().seed).not.toBe(generated.seed)
})

test('bad traits are named', () => {
  expect(() => generatePlanet({ class: 'tiny', air: false, caustic: 2 })).toThrow(
    expect.objectContaining({ code: 'bad-argument', message: expect.stringContaining('caustic: needs air') }),
  )
})

test.each([
  ['small-gas-giant', 0.195, 0.0075],
  ['medium-gas-giant', 0.525, 0.1375],
  ['large-gas-giant', 0.8875, 0.525],
])('a %s has rings with odds %d and a storm with odds %d', (planetClass, rings, storm) => {
  const SAMPLE = 1200
  const planets = Array.from(
    { length: SAMPLE },
    (_, index) =>
      generatePlanet({ class: planetClass, moons: [] }, { seed: `${planetClass} ${index}` }).planet,
  )
  for (const [trait, odds] of Object.entries({ rings, storm })) {
    const count = planets.filter((planet) => planet[trait] > 0).length
    const deviations = Math.abs(count - SAMPLE * odds) / Math.sqrt(SAMPLE * odds * (1 - odds))
    expect(deviations, `${count} of ${SAMPLE} have ${trait}`).toBeLessThan(3)
  }
})
