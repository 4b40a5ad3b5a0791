import { expect, test } from 'vitest'
import { bareShip } from '../../../../tests/fixtures/inputs.ts'
import { describeProblem } from '../common/errors.ts'
import { isIntervention } from './command.ts'
import { readCommand } from './read-command.ts'

function read(input: unknown) {
  const reading = readCommand(input)
  return reading.ok ? reading.value : reading.problems.map(describeProblem).join('\n')
}

test.each([
  [
    { type: 'fly', ship: 'a', path: 'ff R' },
    { type: 'fly', ship: 'a', path: 'ff R' },
  ],
  [
    { Type: 'Flip and Burn', SHIP: 7, computer: 'yes', crew: null },
    { type: 'flip-and-burn', ship: '7', computer: true },
  ],
  [
    { type: 'advance', dice: ['14', 'Auto'] },
    { type: 'advance', dice: [14, 'auto'] },
  ],
  [
    { type: 'end', meta: { at: new Date(0), by: undefined } },
    { type: 'end', meta: { at: '1970-01-01T00:00:00.000Z' } },
  ],
  [
    { type: 'add-hazard', hazard: { kind: 'toxic', severity: 'Light' }, reason: 'a' },
    { type: 'add-hazard', hazard: { kind: 'toxic', severity: 'light' }, reason: 'a' },
  ],
])('%j is %j', (input, command) => {
  expect(read(input)).toEqual(command)
})

test('an added ship gets the defaults of a scenario', () => {
  expect(read({ type: 'add-ship', ship: bareShip(), reason: 'late' }).ship.criticalThreshold).toBe(13)
})

const loop: Record<string, unknown> = {}
loop.self = loop
const META = 'meta: must be JSON of at most 4096 characters, with no __proto__ key'

test.each([
  [null, 'expected a mapping, found nothing'],
  [undefined, 'expected a mapping, found nothing'],
  ['advance', 'expected a mapping, found "advance"'],
  [[], 'expected a mapping, found a list'],
  [{}, 'type: is missing'],
  [{ type: 'shot' }, 'type: unknown value "shot"; did you mean "shoot"?'],
  [{ type: 4 }, 'type: unknown value 4; expected a word'],
  [{ type: 'pass' }, 'ship: is missing'],
  [
    { type: 'end', dise: [] },
    'dise: unknown key; did you mean "dice"? (one of type, dice, meta, by, entropy, request)',
  ],
  [
    { type: 'end', '\u001b[2J': 1, dice: [0] },
    expect.stringMatching(/^\["\\u001b\[2J"\]: unknown key.*\ndice\[0\]: must be at least 1$/),
  ],
  [{ type: 'fly', ship: 'a', path: 'FB' }, 'path: "FB" may hold only F (forward), L and R (turn)'],
  [{ type: 'overpower', ship: 'a', to: ['engines'] }, 'to: must be at least 3 items'],
  [{ type: 'rewind', to: 0, reason: ' ' }, 'reason: " " must say why'],
  [{ type: 'end', meta: loop }, META],
  [{ type: 'end', meta: JSON.parse('{"__proto__":1}') }, META],
])('bad command %# is refused', (input, message) => {
  expect(read(input)).toEqual(message)
})

test("the GM's hand is told from play", () => {
  expect(['rewind', 'set-ship', 'advance', 'shoot'].map((type) => isIntervention({ type }))).toEqual([
    true,
    true,
    false,
    false,
  ])
})
