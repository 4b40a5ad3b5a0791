import { expect, test } from 'vitest'
import { BOOK } from '../../book/book.ts'
import { conditionAt, mendableSteps, stepsInForce, systemName, systemsOf, worstSteps } from './systems.ts'

const system = 'engines'
const EFFECTS = {
  emp: { kind: 'scramble', system },
  patch: { kind: 'repair', rule: 'patch', system, steps: 1 },
  hold: { kind: 'repair', rule: 'hold-it-together', system, steps: 2 },
  frost: { kind: 'overlay', system, condition: 'glitching' },
  ice: { kind: 'overlay', system, condition: 'wrecked' },
  breach: { kind: 'overlay', system, condition: 'malfunctioning', lasting: true },
}
const shipWith = (engines, names) => ({
  stats: {},
  conditions: { engines },
  effects: names.map((name) => EFFECTS[name]),
})

test.each([
  ['nominal', [], 0, 'nominal'],
  ['nominal', ['emp'], 1, 'glitching'],
  ['glitching', ['emp', 'emp'], 3, 'wrecked'],
  ['wrecked', ['emp', 'patch'], 3, 'malfunctioning'],
  ['wrecked', ['hold'], 3, 'glitching'],
  ['glitching', ['patch', 'hold'], 1, 'nominal'],
  ['malfunctioning', ['frost'], 2, 'malfunctioning'],
  ['glitching', ['ice', 'frost', 'patch'], 1, 'wrecked'],
  ['nominal', ['ice', 'hold'], 0, 'glitching'],
  ['glitching', ['breach', 'patch', 'hold'], 1, 'malfunctioning'],
  ['wrecked', ['breach'], 3, 'wrecked'],
])('%s with %j has %i steps to mend, and counts as %s', (condition, names, mendable, inForce) => {
  const ship = shipWith(condition, names)
  expect([mendableSteps(ship, system), conditionAt(stepsInForce(BOOK, ship, system))]).toEqual([
    mendable,
    inForce,
  ])
  expect([mendableSteps(ship, 'sensors'), stepsInForce(BOOK, ship, 'sensors')]).toEqual([0, 0])
})

test('holding together can be left out of the count', () => {
  expect(stepsInForce(BOOK, shipWith('wrecked', ['patch', 'hold']), system, { stopgaps: false })).toBe(2)
})

test("one system's repairs do nothing for another", () => {
  expect(
    stepsInForce(
      BOOK,
      { ...shipWith('wrecked', ['patch', 'hold']), conditions: { sensors: 'wrecked' } },
      'sensors',
    ),
  ).toBe(3)
})

test('a condition is never better than nominal or worse than wrecked', () => {
  expect([-1, 4].map(conditionAt)).toEqual(['nominal', 'wrecked'])
})

test.each([
  ['turret', 2],
  ['aft', 1],
  ['forward', 0],
])('a weapon mounted %s has %i steps of damage', (arc, steps) => {
  const ship = {
    stats: {},
    conditions: { portWeapons: 'malfunctioning', aftWeapons: 'glitching' },
    effects: [],
  }
  expect(worstSteps(BOOK, ship, systemsOf({ arc }))).toBe(steps)
})

test('a system is named in words', () => {
  expect(['lifeSupport', 'engines'].map(systemName)).toEqual(['life support', 'engines'])
})
