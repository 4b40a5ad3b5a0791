import type { Command } from '@aerobrake/events'
import { testShip } from '@aerobrake/testing'
import { expect, test } from 'vitest'
import { createEncounter } from '../../encounter/encounter.ts'
import { facesUnder } from './faces.ts'
import { stirEntropy } from './hash.ts'
import { keyChain } from './key-chain.ts'

const NO_ENTROPY = '0'.repeat(64)
const keys = keyChain('dice')
const HELM = { ship: 'kestrel', rule: 'helm-order', draw: 0, count: 1, sides: 20 }

/** An unplaced enemy, so that the first advance rolls 3d6, a d6, a d6 and two d20s. */
const start = (dice: 'seeded' | 'table') =>
  createEncounter(
    {
      ships: [
        testShip(),
        testShip({ id: 'raider', side: 'raiders', position: undefined, facing: undefined }),
      ],
    },
    { seed: 'dice', dice },
  )
const rollsOf = (encounter: ReturnType<typeof start>, command: Command) =>
  encounter.dispatch(command).events?.filter((event) => event.type === 'rolled')

test('each round rolls under the key then in use, and a new chain follows the 256th', () => {
  const encounter = createEncounter({ ships: [testShip()] }, { seed: 'dice' })
  expect(encounter.log.header.dice).toEqual({
    algorithm: 'sha256-xor128/1',
    mode: 'seeded',
    commitment: keys.commitment(0),
  })
  for (let key = 0; key < 258; key++) {
    const { events = [] } = encounter.dispatch({ type: 'wait', rounds: 1 })
    expect(events.find(({ type }) => type === 'rolled')).toMatchObject({
      faces: facesUnder(keys.key(key), NO_ENTROPY)(HELM),
    })
    expect(events.at(-1)).toEqual({
      type: 'key-revealed',
      rule: 'dice',
      key: keys.key(key),
      commitment: key === 255 ? keys.commitment(256) : undefined,
    })
  }
})

test('entropy changes the next roll, even under the same key', () => {
  const encounter = createEncounter(
    {
      ships: [
        testShip({
          crew: [
            { id: 'vey', role: 'pilot' },
            { id: 'oku', role: 'science-officer' },
          ],
        }),
      ],
    },
    { seed: 'dice' },
  )
  encounter.dispatch({ type: 'advance' })
  encounter.dispatch({ type: 'balance', ship: 'kestrel' })
  encounter.dispatch({ type: 'add-entropy', text: 'one' })
  encounter.dispatch({ type: 'add-entropy', text: 'two' })
  const stirred = stirEntropy(stirEntropy(NO_ENTROPY, 'one'), 'two')
  const evade = { ...HELM, rule: 'evade' }

  expect(facesUnder(keys.key(1), stirred)(evade)).not.toEqual(facesUnder(keys.key(1), NO_ENTROPY)(evade))
  expect(rollsOf(encounter, { type: 'evade', ship: 'kestrel' })).toMatchObject([
    { faces: facesUnder(keys.key(1), stirred)(evade) },
  ])
})

test('table dice are used in order, and auto takes the seeded face of that very die', () => {
  const [distance, bearing] = rollsOf(start('seeded'), { type: 'advance' }) ?? []
  const rolls = rollsOf(start('table'), { type: 'advance', dice: [6, 'auto', 1, 'auto', 2, 20, 1] })
  expect(rolls?.map(({ faces, entered }) => ({ faces, entered }))).toEqual([
    { faces: [6, distance?.faces[1], 1], entered: [0, 2] },
    { faces: bearing?.faces, entered: undefined },
    { faces: [2], entered: [0] },
    { faces: [20], entered: [0] },
    { faces: [1], entered: [0] },
  ])
})

test.each([
  [[4], 'roll-needed', 'Roll 2d6 for start-distance (raider).'],
  [[1, 2, 3, 4, 5], 'roll-needed', 'Roll 1d20 for helm-order (kestrel).'],
  [[1, 2, 3, 7], 'bad-dice', 'dice[3]: a d6 for start-bearing cannot show 7'],
  [[1, 7], 'bad-dice', 'dice[1]: a d6 for start-distance cannot show 7'],
  [[1, 2, 3, 4, 5, 6, 7, 8], 'bad-dice', 'dice: 8 faces were given, but only 7 rolled'],
])('the faces %j are refused', (dice, code, message) => {
  const encounter = start('table')
  expect(encounter.dispatch({ type: 'advance', dice })).toMatchObject({ ok: false, error: { code, message } })
  expect(encounter.log.entries).toEqual([])
})

test('a call for dice says what is left to roll', () => {
  expect(start('table').dispatch({ type: 'advance', dice: [4] })).toMatchObject({
    error: {
      roll: { rule: 'start-distance', ship: 'raider', count: 2, sides: 6, modifiers: [{ value: 5 }] },
    },
  })
  const overPlanet = createEncounter({ planet: { class: 'small' }, ships: [testShip()] }, { dice: 'table' })
  expect(overPlanet.dispatch({ type: 'advance' })).toMatchObject({
    error: { message: 'Roll 1d8 for planet-size.' },
  })
})
