import { describe, expect, test } from 'vitest'
import { bridge, modifiersOf, offers, refusalOf } from '../bridge.fixture.ts'

const ship = 'kestrel'
const aimed = (type, fields = {}) => ({ type, ship, target: 'raider', ...fields })
const scan = aimed('scan')
const balance = { type: 'balance', ship }

describe('a science officer acts beside their own pilot', () => {
  const NOT_NOW = "not-your-turn: Kestrel's science officers act just before or just after its pilot."

  test.each([
    ['before the pilot', [], true],
    ["between the pilot's action and the move", [{ type: 'evade', ship }], true],
    ['after the move', [{ type: 'fly', ship, path: 'F' }], true],
    [
      "after the next ship's officer",
      [
        { type: 'fly', ship, path: 'F' },
        { ...balance, ship: 'raider' },
      ],
      true,
    ],
    [
      'after the next pilot has acted',
      [
        { type: 'fly', ship, path: 'F' },
        { type: 'evade', ship: 'raider' },
      ],
      false,
    ],
    [
      'after the next ship has held still',
      [
        { type: 'fly', ship, path: 'F' },
        { type: 'pass', ship: 'raider' },
      ],
      false,
    ],
  ])('%s', (_, commands, open) => {
    const scene = commands.reduce((scene, command) => scene.when(command), bridge('helm'))
    for (const command of [scan, balance]) {
      expect(offers(scene, command.type)).toHaveLength(open ? 1 : 0)
      if (!open) expect(refusalOf(scene, command)).toBe(NOT_NOW)
    }
  })

  test("not before the ship's turn, but the last to move may act until the phase ends", () => {
    const scene = bridge('helm')
    const theirs = { ...balance, ship: 'raider' }
    expect(scene.refuses(theirs).code).toBe('not-your-turn')
    scene.when({ type: 'pass', ship }).when({ type: 'fly', ship: 'raider', path: '' })
    expect(scene.when(theirs).rolls('balance')).toHaveLength(1)
  })
})

describe.each([
  scan,
  aimed('target-system', { system: 'engines' }),
  aimed('lock-on'),
  aimed('improve-countermeasures'),
])('$type', (command) => {
  const apart = (range, hexes) =>
    bridge('helm', { sensors: { range, modifier: 2 } }, { position: { q: 0, r: -hexes } })

  test.each([
    ['short', 5, {}],
    ['short', 6, { range: -2 }],
    ['short', 25, { range: -8 }],
    ['medium', 11, { range: -2 }],
    ['long', 100, { range: -8 }],
  ])('with %s sensors at %i hexes', (range, hexes, penalty) => {
    expect(modifiersOf(apart(range, hexes).when(command), command.type)).toEqual({
      computers: 10,
      sensors: 2,
      ...penalty,
    })
  })

  test.each([
    ['short', 26],
    ['medium', 51],
    ['long', 101],
  ])('%s sensors do not reach %i hexes', (range, hexes) => {
    expect(refusalOf(apart(range, hexes), command)).toBe(
      "illegal-target: Raider is beyond the range of Kestrel's sensors.",
    )
  })

  test('needs sensors and an enemy', () => {
    expect(refusalOf(bridge('helm', { sensors: false }), command)).toBe('cannot-act: Kestrel has no sensors.')
    expect(refusalOf(bridge('helm'), { ...command, target: ship })).toBe(
      'illegal-target: Kestrel is not an enemy of Kestrel.',
    )
  })
})
