import { createEncounter } from '@aerobrake/core'
import { testShip } from '@aerobrake/testing'
import { expect, test } from 'vitest'
import { chronicleOf, momentOf } from './chronicle.ts'
import { frameAt } from './frames.ts'
import { passagesOf } from './passages.ts'

const ships = [
  testShip({ id: 'wren', side: 'players', position: { q: 0, r: 0 }, facing: 'n' }),
  testShip({ id: 'shrike', side: 'raiders', position: { q: 0, r: -5 }, facing: 's' }),
]
const began = (round) => ({
  type: 'step-began',
  rule: 'order-of-play',
  step: 'engineering',
  phase: 'engineering',
  round,
})

test('every round of a wait has a frame and a passage', () => {
  const encounter = createEncounter({ ships: ships.slice(0, 1) })
  expect(encounter.dispatch({ type: 'wait', rounds: 4 }).ok).toBe(true)
  const chronicle = chronicleOf(encounter.log)
  const rounds = [...chronicle.moments.keys()].map((at) => frameAt(chronicle, at).state.round)
  expect(rounds).toEqual([1, 1, 2, 3, 4, 5])
  const [passage] = passagesOf(chronicle, { first: 3, last: 3 })
  expect(passage.lines[0].text).toMatch(/^Round 3/)
})

test('within a wait, a contact is where the side saw it move', () => {
  const { header } = createEncounter({ ships }).as('players').log
  const moved = (r) => ({ type: 'moved', ship: 'shrike', position: { q: 0, r }, facing: 's', layer: 'space' })
  const chronicle = chronicleOf({
    header,
    entries: [{ command: { type: 'wait' }, events: [moved(-4), began(2), moved(-3), began(3)] }],
  })
  const seen = [1, 2].map((at) => frameAt(chronicle, at).state.contacts.shrike.place.position.r)
  expect(seen).toEqual([-4, -3])
})

test("after a rewind, the round's events are those that still stand", () => {
  const encounter = createEncounter({ ships })
  encounter.dispatch({ type: 'advance' })
  const [first, second] = encounter.state.helmOrder
  for (const ship of [first, second]) encounter.dispatch({ type: 'fly', ship, path: 'F' })
  expect(encounter.dispatch({ type: 'rewind', to: 2, reason: 'A slip' }).ok).toBe(true)
  const chronicle = chronicleOf(encounter.log)
  const { events } = frameAt(chronicle, momentOf(chronicle, 4))
  expect(events.filter(({ type }) => type === 'moved').map(({ ship }) => ship)).toEqual([first])
})
