import { expect, test } from 'vitest'
import { describeDifference, sameJson } from './difference.ts'

test.each([
  [{ a: 1, b: [2, { c: null }] }, { b: [2, { c: null }], a: 1 }, true],
  [{ a: 1, b: undefined }, { a: 1, c: undefined }, true],
  [{ q: -0 }, { q: 0 }, true],
  [{ a: 1 }, { a: 1, b: 2 }, false],
  [{ a: 1 }, { b: 1 }, false],
  [{ a: null }, {}, false],
  [{ a: 1 }, { a: '1' }, false],
  [{ a: {} }, { a: null }, false],
  [[1, 2], [2, 1], false],
  [[1, 2], [1, 3], false],
  [[1], [1, 2], false],
  [[], {}, false],
  [[], { length: 0 }, false],
])('%j and %j are the same JSON: %s', (one, other, same) => {
  expect([sameJson(one, other), sameJson(other, one)]).toEqual([same, same])
})

const ROLL = { type: 'rolled', roll: 4, rule: 'toxic', sides: 100, faces: [9], modifiers: [], chance: 25 }
const NOTE = { type: 'noted', rule: 'toxic' }

test.each([
  [ROLL, NOTE, 'The log has roll 4 (toxic) where the rules give an event "noted" (toxic).'],
  [NOTE, ROLL, 'The log has an event "noted" (toxic) where the rules give roll 4 (toxic).'],
])('events of two types are named, and not compared: %#', (logged, derived, message) => {
  expect(describeDifference(logged, derived)).toEqual({ kind: 'wrong-outcome', message })
})

test.each([
  [{ sides: 20 }, 'forged-die', 'has 20 for sides, but the rules give 100'],
  [{ entered: [0] }, 'forged-die', 'has a list for entered, but the rules give nothing'],
  [{ chance: 50 }, 'wrong-modifier', 'has 50 for chance, but the rules give 25'],
])('a roll with %j is a %s', (change, kind, why) => {
  expect(describeDifference({ ...ROLL, ...change }, ROLL)).toEqual({
    kind,
    roll: 4,
    message: `Roll 4 (toxic) ${why}.`,
  })
})
