import { expect, test } from 'vitest'
import { describeDifference } from './difference.ts'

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
