import { createEncounter } from '@aerobrake/core'
import { LIMITS } from '@aerobrake/events'
import { audit, resume } from '@aerobrake/replay'
import { testShip } from '@aerobrake/testing'
import { expect, test } from 'vitest'

const many = (length, make) => Array.from({ length }, (_, index) => make(index))
const fleet = (length, overrides) =>
  many(length, (index) =>
    testShip({
      id: `ship-${index}`,
      side: index % 2 ? 'raiders' : 'players',
      position: { q: index % 15, r: Math.floor(index / 15) },
      ...overrides,
    }),
  )

test('a wait that would log too much is refused, with a count of rounds that fits', () => {
  const encounter = createEncounter({ ships: fleet(LIMITS.ships) }, { seed: 'calm' })
  const { error } = encounter.dispatch({ type: 'wait', rounds: LIMITS.quietRounds })
  expect([error.code, encounter.state.entries]).toEqual(['too-long', 0])

  const rounds = Number(/Wait (\d+) rounds at most/.exec(error.message)[1])
  expect(encounter.dispatch({ type: 'wait', rounds }).ok).toBe(true)
  expect(encounter.state.round).toBe(rounds + 1)
})

test('an audit does not play out a wait that the log only claims', () => {
  const encounter = createEncounter({ ships: fleet(LIMITS.ships) }, { seed: 'calm' })
  const { entry } = encounter.dispatch({ type: 'wait', rounds: 1 })
  const entries = [{ ...entry, command: { type: 'wait', rounds: LIMITS.quietRounds } }]
  expect(audit({ ...encounter.log, entries }).verdict).toBe('failed')
})

test('too many legal commands are refused, and one gunner can still be asked about', () => {
  const crew = many(50, (index) => ({ id: `gunner-${index}`, role: 'gunner' }))
  const weapons = many(LIMITS.weapons, (index) => ({
    id: `gun-${index}`,
    arc: 'turret',
    range: 'long',
    damage: '1d4',
  }))
  const [first, ...rest] = fleet(LIMITS.ships, { crew: [] })
  const encounter = createEncounter({ ships: [{ ...first, crew, weapons }, ...rest] }, { seed: 'guns' })
  while (encounter.state.phase !== 'gunnery') expect(encounter.dispatch({ type: 'advance' }).ok).toBe(true)

  expect(() => encounter.legalCommands()).toThrow(/ask for those of one ship and crew member/)
  // Each of 50 turrets bears on each of 100 enemies.
  expect(encounter.legalCommands({ ship: 'ship-0', crew: 'gunner-0', type: 'shoot' })).toHaveLength(5000)
})

test('a side that was added and rewound away keeps its seat after a resume', () => {
  const encounter = createEncounter({ ships: fleet(2) }, { seed: 'late' })
  const ship = testShip({ id: 'late', side: 'militia', position: { q: 9, r: 9 } })
  encounter.dispatch({ type: 'add-ship', ship, reason: 'arrives' })
  const seat = encounter.as('militia')
  encounter.dispatch({ type: 'rewind', to: 0, reason: 'too soon' })
  expect(resume(encounter.log, { seed: 'late' }).as('militia').log).toEqual(seat.log)
})

test('a rewind restores the same game however many entries and rewinds lie between', () => {
  const encounter = createEncounter({ ships: fleet(2) }, { seed: 'undo' })
  for (let hull = 1; hull <= 60; hull++) {
    encounter.dispatch({ type: 'set-ship', ship: 'ship-0', hull, reason: 'a mine' })
    encounter.dispatch({ type: 'rewind', to: encounter.state.entries - 1, reason: 'a slip' })
  }
  for (const hull of [60, 1, 17, 33]) {
    encounter.dispatch({ type: 'rewind', to: 2 * hull - 1, reason: 'again' })
    expect(encounter.state.ships['ship-0'].hull).toBe(hull)
  }
})
