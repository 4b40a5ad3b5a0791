import { expect, test } from 'vitest'
import { describeDifference } from './difference.ts'

const STATE = { ships: { moth: { name: 'Cinder Moth' } }, contacts: {}, roster: ['moth'] }
const ROLL = {
  type: 'rolled',
  roll: 4,
  rule: 'toxic',
  ship: 'moth',
  sides: 100,
  faces: [9],
  modifiers: [],
  chance: 25,
}
const HARM = { type: 'damaged', rule: 'weapon-damage', ship: 'moth', amount: 25 }

test.each([
  [
    ROLL,
    HARM,
    'The log has a roll (toxic, for Cinder Moth) where the rules give damage to Cinder Moth (weapon damage).',
  ],
  [undefined, ROLL, 'The log has nothing where the rules give a roll (toxic, for Cinder Moth).'],
  [
    { ...HARM, amount: 35 },
    HARM,
    'Damage to Cinder Moth (weapon damage) has 35 as its amount, but the rules give 25.',
  ],
])('a finding names the ship: %#', (logged, derived, message) => {
  expect(describeDifference(STATE, logged, derived)).toEqual({ kind: 'wrong-outcome', message })
})

test.each([
  [{ sides: 20 }, 'forged-die', 'has 1d20, but the rules call for 1d100'],
  [{ entered: [0] }, 'forged-die', 'has a list as its entered, but the rules give nothing'],
  [{ chance: 50 }, 'wrong-modifier', 'has 50 as its chance, but the rules give 25'],
])('a roll with %j is a %s', (change, kind, why) => {
  expect(describeDifference(STATE, { ...ROLL, ...change }, ROLL)).toEqual({
    kind,
    roll: 4,
    message: `Roll 4 (toxic, for Cinder Moth) ${why}.`,
  })
})
