import { describe, expect, test } from 'vitest'
import { bridge, modifiersOf, offers, refusalOf } from '../bridge.fixture.ts'

const ship = 'kestrel'
const balance = { type: 'balance', ship }
const shields = (forward, port, starboard, aft) => ({ forward, port, starboard, aft })

describe('balance', () => {
  const shielded = (start = shields(15, 10, 10, 15)) => bridge('helm', { shields: start })
  const move = (from, to, points) => ({ ...balance, from, to, points })

  test.each([
    [move('aft', 'forward', 10), 6, shields(25, 10, 10, 5)],
    [move('port', 'starboard', 1), 6, shields(15, 9, 11, 15)],
    [balance, 6, shields(14, 12, 12, 12)],
    [balance, 5, shields(15, 10, 10, 15)],
  ])('%j with a face of %i', (command, face, after) => {
    expect(shielded().when(command, { balance: face }).ship(ship).shields).toEqual(after)
  })

  test.each([
    [shields(15, 10, 10, 15), move('aft', 'forward', 11), 5, 'aft'],
    [shields(19, 10, 10, 10), move('aft', 'forward', 7), 4, 'aft'],
    [shields(0, 10, 10, 10), move('aft', 'forward', 2), 3, 'forward'],
    [shields(0, 10, 10, 10), move('aft', 'port', 1), 3, 'forward'],
  ])('from %j, %j would leave a quadrant under a tenth', (start, command, floor, arc) => {
    expect(refusalOf(shielded(start), command)).toBe(
      `illegal-choice: Each quadrant must be left ${floor} SP or more, and the ${arc} would not be.`,
    )
  })

  test.each([
    move('aft', 'aft', 1),
    move('aft', 'port', undefined),
    move('aft', undefined, 1),
    move(undefined, 'aft', 1),
    move('aft', undefined, undefined),
    move(undefined, 'aft', undefined),
    move(undefined, undefined, 1),
  ])('%j is incomplete', (command) => {
    expect(refusalOf(shielded(), command)).toBe(
      'illegal-choice: Give "from", a different "to" and "points", or none of them to share evenly.',
    )
  })

  test('offers the even share, and the most that each lawful move can take', () => {
    const offered = offers(shielded(shields(0, 3, 10, 17)), 'balance')
    expect(offered.map(({ command: { from, to }, points }) => [from, to, points])).toEqual([
      [undefined, undefined, undefined],
      ['starboard', 'forward', 7],
      ['aft', 'forward', 14],
    ])
  })

  test('needs no sensors, and gains nothing from them', () => {
    for (const sensors of [false, { range: 'long', modifier: 4 }])
      expect(modifiersOf(bridge('helm', { sensors }).when(balance), 'balance')).toEqual({ computers: 10 })
  })
})
