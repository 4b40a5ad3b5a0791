import { audit } from '@aerobrake/replay'
import { testShip } from '@aerobrake/testing'
import { expect, test } from 'vitest'
import { createEncounter } from '../encounter/encounter.ts'
import { noChoice } from '../engine/action/choices.ts'
import { dealDamage } from '../engine/damage/damage.ts'
import { rollDice } from '../engine/play/roll.ts'

const VENT = { type: 'house-vent', ship: 'kestrel' }

function start(action, parts) {
  const actions = [{ type: VENT.type, role: 'engineer', choices: noChoice, succeed() {}, ...action }]
  const ship = testShip({
    crew: [
      { id: 'tam', role: 'engineer' },
      { id: 'vey', role: 'pilot' },
    ],
  })
  return createEncounter(
    { ships: [ship] },
    { houseRules: [{ name: 'ours', version: '1', actions, ...parts }] },
  )
}

const mistake = (message) =>
  expect.objectContaining({
    code: 'bad-argument',
    message: expect.stringContaining(`house rule "ours": ${message}`),
  })

test.each([
  [{ check: () => 12 }, 'check: must give { dc } or nothing: expected a mapping, found 12'],
  [{ check: () => ({ DC: 12 }) }, 'check: must give { dc } or nothing: dc: is missing'],
  [{ refuse: () => 'no way' }, 'refuse: must give { code, message } or nothing'],
  [{ barred: () => 'no way' }, 'barred: must give { code, message } or nothing'],
  [
    { choices: (_, who) => [{ ...who, amount: 2 }] },
    'choices: must give a list of commands: [0].amount: unknown key',
  ],
  [{ choices: () => [{ choice: 'hot' }] }, 'choices: must give a list of commands: [0].type: is missing'],
  [
    { succeed: ({ play }) => rollDice(play, { rule: 'hiss', sides: 6 }) },
    'succeed: rolled hiss with no ship',
  ],
])('a mistake in an action is named, and nothing is logged: %#', (action, message) => {
  const encounter = start(action)
  expect(() => encounter.dispatch(VENT)).toThrow(mistake(`actions[0].${message}`))
  expect(encounter.log.entries).toEqual([])
})

test('a choice that would be refused is never listed', () => {
  const encounter = start({ choices: (_, who) => [{ ...who, choice: 'Full blast!' }] })
  expect(() => encounter.legalCommands()).toThrow(
    mistake('actions[0].choices: must give a list of commands: [0].choice'),
  )
})

test('a mistake in a hook is named', () => {
  const encounter = start({}, { pins: () => true })
  const fly = () =>
    [{ type: 'advance' }, { type: 'fly', ship: 'kestrel', path: 'F' }].map((each) => encounter.dispatch(each))
  expect(fly).toThrow(mistake('pins: must give { code, message } or nothing'))
})

test('an async function is refused, and what it does later harms nothing', async () => {
  const encounter = start({
    async succeed({ play, ship }) {
      await Promise.resolve()
      dealDamage(play, ship, { rule: 'late', amount: 999 })
    },
  })
  expect(() => encounter.dispatch(VENT)).toThrow(mistake('actions[0].succeed: must not be async'))
  await new Promise((resolve) => setTimeout(resolve))
  encounter.dispatch({ type: 'wait', rounds: 1 })
  encounter.dispatch({ type: 'end' })
  expect(encounter.state.outcome).toEqual({ result: 'called' })
  expect(audit(encounter.log, { houseRules: encounter.houseRules }).verdict).toBe('verified')
})

test('a step that runs once may roll for the world, in sight of every side', () => {
  const steps = [{ step: 'helm-start', run: (play) => rollDice(play, { rule: 'flare', sides: 6 }) }]
  const encounter = start({}, { steps })
  encounter.dispatch({ type: 'advance' })
  expect(encounter.as('players').log.entries[0].events.filter(({ rule }) => rule === 'flare')).toHaveLength(1)
})
