import { arcsToward, createEncounter, distance } from '@aerobrake/core'
import { testShip } from '@aerobrake/testing'
import { describe, expect, test } from 'vitest'
import { playOut } from '../turns/autopilot.ts'

const ace = { id: 'pilot', role: 'pilot', skills: { piloting: 30 } }
const gunner = { id: 'gunner', role: 'gunner', skills: { gunnery: 10 } }
const turret = [{ id: 'coilgun', arc: 'turret' }]
const hulk = (more = {}) =>
  testShip({ id: 'raider', side: 'raiders', position: { q: 0, r: -6 }, hull: 9000, crew: [], ...more })
const world = { class: 'small', size: 8, air: true, moons: [] }
const giant = { class: 'small-gas-giant', size: 20, moons: [], rings: 5, storm: false }

function play(rounds, kestrel, { others = [], ...rest } = {}) {
  const ships = [testShip({ crew: [ace, gunner], ...kestrel }), ...others]
  const encounter = createEncounter({ ...rest, ships }, { seed: 'a' })
  playOut(encounter, { rounds })
  const { state, log } = encounter
  const events = log.entries.flatMap((entry) => entry.events)
  return {
    ...state,
    kestrel: state.ships.kestrel,
    types: log.entries.map(({ command }) => command.type),
    moves: events.filter(({ type, ship }) => type === 'moved' && ship === 'kestrel'),
    harm: events.filter(({ type, ship }) => type === 'damaged' && ship === 'kestrel').map(({ rule }) => rule),
  }
}

describe('in a fight', () => {
  test.each(['forward', 'port', 'starboard', 'aft'])('it brings a %s gun to bear', (arc) => {
    const { kestrel, ships } = play(1, { weapons: [{ id: 'coilgun', arc }] }, { others: [hulk()] })
    expect(arcsToward(kestrel, ships.raider.position)).toContain(arc)
  })

  test.each(['forward', 'port', 'starboard', 'aft'])('it shows the enemy its only shield, %s', (arc) => {
    const shields = { forward: 0, port: 0, starboard: 0, aft: 0, [arc]: 30 }
    const { kestrel, ships } = play(1, { weapons: turret, shields }, { others: [hulk()] })
    expect(arcsToward(kestrel, ships.raider.position)).toEqual([arc])
  })

  test('it closes to the range of its guns', () => {
    const weapons = [{ id: 'light-plasma-cannon', arc: 'forward' }]
    const { kestrel, ships } = play(8, { weapons }, { others: [hulk({ position: { q: 30, r: 5 } })] })
    expect(distance(kestrel.position, ships.raider.position)).toBeLessThanOrEqual(5)
  })
})

test('with its missiles gone, it closes to use a gun that cannot hit from afar', () => {
  const weapons = [
    { id: 'missiles', model: 'heavy-torpedo-launcher', arc: 'turret', limitedFire: 0 },
    { id: 'light-laser-cannon', arc: 'turret' },
  ]
  const kestrel = { weapons, crew: [ace, { id: 'gunner', role: 'gunner' }], ac: 30 }
  const others = [hulk({ position: { q: 0, r: -19 } })]
  const { ships } = play(4, kestrel, { others })
  expect(distance(ships.kestrel.position, ships.raider.position)).toBeLessThanOrEqual(5)
})

describe('in the air', () => {
  const getaway = { side: 'players', distance: 20 }

  test('it runs at each safe speed as it climbs, and gets away unburnt', () => {
    const { moves, harm, outcome } = play(9, { layer: 'lowest' }, { atmosphere: {}, escape: getaway })
    expect(moves.map(({ layer, flown }) => `${layer} ${flown}`)).toEqual([
      'fourth 2',
      'third 3',
      'second 5',
      'highest 7',
      'space 8',
    ])
    expect(harm).toEqual([])
    expect(outcome).toEqual({ result: 'escape', side: 'players' })
  })

  test('it flies round damaging air', () => {
    const region = { center: { q: 0, r: -5 }, radius: 2 }
    const atmosphere = { hazards: [{ kind: 'damaging', region }] }
    const { moves, harm } = play(1, { layer: 'second' }, { atmosphere, escape: getaway })
    expect(moves).toMatchObject([{ layer: 'highest', flown: 7 }])
    expect(harm).toEqual([])
  })

  test('it dives under a storm, and stays there', () => {
    const hazards = [{ kind: 'electric-storm', severity: 'severe', layers: ['highest', 'second'] }]
    const { moves } = play(3, { layer: 'second' }, { atmosphere: { hazards } })
    expect(moves.map(({ layer }) => layer)).toEqual(['third', 'third', 'third'])
  })

  test('it turns about to flee an enemy ahead', () => {
    const { outcome } = play(5, {}, { others: [hulk()], escape: { side: 'players', distance: 25 } })
    expect(outcome).toEqual({ result: 'escape', side: 'players' })
  })
})

describe('near a planet', () => {
  test('it flies to the planet, descends a layer a round, lands and stays down', () => {
    const { kestrel, types, harm } = play(
      30,
      { tactic: 'land', position: { q: 0, r: 12 } },
      { planet: world },
    )
    expect(kestrel.layer).toBe('ground')
    expect(harm).toEqual([])
    expect(types.filter((type) => type === 'land' || type === 'lift-off')).toEqual(['land'])
  })

  test('it lifts off, and waits out a climb of 70 rounds in a few commands', () => {
    const { kestrel, types } = play(71, { tactic: 'climb', layer: 'ground' }, { planet: world })
    expect(kestrel.layer).toBe('space')
    expect(types).toContain('lift-off')
    expect(types.length).toBeLessThan(25)
  })

  test('it never waits past the last round', () => {
    expect(play(5, { tactic: 'climb', layer: 'ground' }, { planet: world }).round).toBe(6)
  })

  test('it takes cover each round, and holds its fire while unseen', () => {
    const { types } = play(3, { tactic: 'hide', weapons: turret }, { planet: world, others: [hulk()] })
    expect(types.filter((type) => type !== 'advance' && type !== 'fly')).toEqual([
      'take-cover',
      'take-cover',
      'take-cover',
      'end',
    ])
  })

  test("it hides in a gas giant's clouds", () => {
    expect(play(2, { tactic: 'hide' }, { planet: giant, others: [hulk()] }).kestrel.layer).toBe('highest')
  })

  test('it hunts down a hidden ship from beyond sensor range', () => {
    const crew = [ace, gunner, { id: 'science', role: 'science-officer', skills: { computers: 30 } }]
    const prey = hulk({ layer: 'ground', position: { q: 1, r: 0 }, hull: 10 })
    const hunter = { crew, weapons: turret, position: { q: 0, r: 70 } }
    expect(play(20, hunter, { planet: world, others: [prey] }).outcome).toEqual({
      result: 'victory',
      side: 'players',
    })
  })

  test('it flees round rings, not through them', () => {
    const planet = { ...giant, position: { q: 0, r: -10 } }
    const runner = { crew: [{ id: 'pilot', role: 'pilot' }], position: { q: 0, r: -1 } }
    const { harm, outcome } = play(6, runner, { planet, escape: { side: 'players', distance: 25 } })
    expect(harm).toEqual([])
    expect(outcome?.result).toBe('escape')
  })
})
