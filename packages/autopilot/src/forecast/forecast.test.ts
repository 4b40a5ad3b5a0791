import { createEncounter, openRehearsal, parseScenario } from '@aerobrake/core'
import { scenarios, testShip } from '@aerobrake/testing'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { playOut } from '../turns/autopilot.ts'
import { forecast, summarizeForecast } from './forecast.ts'
import { tallyBattles } from './tally.ts'
import { chanceFrom } from './wilson.ts'

const fighter = (more) =>
  testShip({
    hull: 20,
    shields: 8,
    crew: [{ id: 'pilot', role: 'pilot', skills: { piloting: 8, gunnery: 10 } }],
    weapons: [{ id: 'coilgun', arc: 'forward' }],
    ...more,
  })
const duel = parseScenario({
  atmosphere: { hazards: [{ kind: 'electric-storm', severity: 'moderate' }] },
  ships: [
    fighter({ layer: 'lowest' }),
    fighter({ id: 'raider', side: 'red wing', position: { q: 0, r: -5 } }),
  ],
})

test.each([
  [50, 100, 0.4038, 0.5962],
  [0, 10, 0, 0.2775],
  [10, 10, 0.7225, 1],
  [81, 263, 0.2553, 0.3662],
])('%i of %i has the Wilson interval %f to %f', (count, runs, low, high) => {
  expect(chanceFrom(count, runs)).toEqual({
    count,
    chance: count / runs,
    low: expect.closeTo(low, 4),
    high: expect.closeTo(high, 4),
  })
})

test('a rehearsal has the events of the encounter with its seed', () => {
  const agrees = fc.property(scenarios(), (scenario) => {
    const encounter = createEncounter(scenario, { seed: 'a' })
    const seen = []
    const witness = (events) => seen.push(JSON.parse(JSON.stringify(events)))
    playOut(openRehearsal(createEncounter(scenario).state, { seed: 'a', houseRules: [], witness }), {
      rounds: 4,
    })
    playOut(encounter, { rounds: 4 })
    expect(seen).toEqual(encounter.log.entries.map(({ events }) => events))
  })
  fc.assert(agrees, { numRuns: 20 })
})

test('the figures are those of the encounters seeded seed/1, seed/2 and so on', () => {
  const played = [1, 2, 3, 4, 5].map((run) => createEncounter(duel, { seed: `gale/${run}` }))
  for (const encounter of played) playOut(encounter)
  const { sides, rounds } = forecast(duel, { runs: 5, seed: 'gale' })

  const lengths = played.map(({ state }) => state.round).sort((a, b) => a - b)
  const mean = lengths.reduce((sum, length) => sum + length) / 5
  expect(rounds).toEqual({ mean, least: lengths[0], median: lengths[2], most: lengths[4], cap: 100 })
  for (const [index, { id, side }] of duel.ships.entries()) {
    const wins = played.filter(({ state }) => state.outcome.side === side).length
    const lost = played.reduce((sum, { state }) => sum + 20 - state.ships[id].hull, 0)
    expect(sides[index]).toMatchObject({ side, wins: { count: wins } })
    expect(sides[index].damage.reduce((sum, { hull }) => sum + hull, 0)).toBeCloseTo(lost / 5)
  }
})

test('the figures are the same however the battles are shared out', () => {
  const plan = { seed: 'gale', rounds: 100 }
  const batches = [
    { first: 6, runs: 4 },
    { first: 1, runs: 1 },
    { first: 2, runs: 4 },
  ].map((batch) => tallyBattles(duel, { ...plan, ...batch }))
  expect(summarizeForecast(duel, plan, batches)).toEqual(forecast(duel, { ...plan, runs: 9 }))
})

test('a lone ship that radiation kills in its tenth round is lost, and radiation is why', () => {
  const planet = { class: 'small', size: 8, air: false, moons: [], radiation: 6 }
  const ships = [testShip({ hull: 5, layer: 'ground', tactic: 'land' })]
  expect(forecast({ name: 'Glow', planet, ships }, { runs: 3, seed: 'a' })).toMatchObject({
    name: 'Glow',
    seed: 'a',
    runs: 3,
    sides: [{ wins: { count: 0 }, damage: [{ source: 'radiation', shields: 0, hull: 6, knockouts: 1 }] }],
    draws: { count: 3 },
    called: { count: 0 },
    rounds: { mean: 10 },
  })
})

test.each([
  [2, 0, 3, 2],
  [3, 3, 0, 3],
])('with a cap of %i rounds, a run of 24 hexes at speed 8 escapes %i times', (cap, escapes, called, most) => {
  const scenario = { escape: { side: 'players', distance: 24 }, ships: [testShip()] }
  expect(forecast(scenario, { runs: 3, rounds: cap })).toMatchObject({
    sides: [{ escapes: { count: escapes }, damage: [] }],
    called: { count: called },
    rounds: { most, cap },
  })
})

test('with no seed, it reports one that gives the same figures again', () => {
  const first = forecast(duel, { runs: 3 })
  expect(forecast(duel, { runs: 3, seed: first.seed })).toEqual(first)
})

test.each([
  [{ runs: 0 }, 'runs: must be at least 1'],
  [{ rounds: 2.5 }, 'rounds: expected a whole number, found 2.5'],
  [{ seed: '' }, 'seed: must be text, and not empty'],
])('it refuses %o', (options, message) => {
  expect(() => forecast(duel, options)).toThrow(message)
})
