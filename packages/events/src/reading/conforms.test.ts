import { expect, test } from 'vitest'
import { gameEvent } from '../log/event.ts'
import { crewMember } from '../scenario/crew.ts'
import { conforms } from './conforms.ts'

const moved = {
  type: 'moved',
  rule: 'fly',
  ship: 'kestrel',
  hexes: [{ q: 0, r: -1 }],
  position: { q: 0, r: -1 },
  facing: 'n',
  layer: 'third',
}
const { facing, ...facingNowhere } = moved

test.each([
  ['as it is', moved, true],
  ['with its keys in another order', { facing, ...facingNowhere }, true],
  ['with an optional field', { ...moved, flown: 1 }, true],
  ['with an optional field in place of a needed one', { ...facingNowhere, flown: 1 }, false],
  ['with an unknown field', { ...moved, speed: 1 }, false],
  ['with a field out of range', { ...moved, flown: -1 }, false],
  ['with a reserved id', { ...moved, ship: 'constructor' }, false],
  ['with a bad item in a list', { ...moved, hexes: [{ q: 0 }] }, false],
  ['with a gap in a list', { ...moved, hexes: Array(1) }, false],
  ['with a mapping for a list', { ...moved, hexes: {} }, false],
  ['of an unknown type', { ...moved, type: 'warped' }, false],
])('an event %s', (_, event, expected) => {
  // The second time, its values are remembered.
  expect([conforms(gameEvent, event), conforms(gameEvent, event)]).toEqual([expected, expected])
})

test('a value that parsing would fill in does not conform', () => {
  const vey = { id: 'vey', role: 'pilot', skills: {} }
  expect([conforms(crewMember, vey), conforms(crewMember, { ...vey, ranks: {} })]).toEqual([false, true])
})
