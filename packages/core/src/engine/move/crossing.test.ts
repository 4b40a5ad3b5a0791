import { FACINGS, sameHex } from '@aerobrake/events'
import { given, testShip } from '@aerobrake/testing'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { BOOK } from '../../book/book.ts'
import { at, raider } from '../../rules/combat/skirmish.fixture.ts'
import { canCross } from './crossing.ts'
import { everyPath } from './every-path.fixture.ts'
import { follow } from './path.ts'

test.each([
  [{ hexes: 4, turnDistance: 4 }, [], true],
  [{ hexes: 3, turnDistance: 0 }, [], false],
  [{ hexes: 4, turnDistance: 4 }, [at(0, -4)], false],
  [{ hexes: 5, turnDistance: 5 }, [at(0, -4)], true],
  [{ hexes: 4, turnDistance: 3 }, [at(0, -4)], true],
])('%j through a ship three hexes ahead, with others at %j: %s', (allowance, others, can) => {
  const scene = given({
    ships: [testShip(), raider(), ...others.map((position) => raider({ id: 'escort', position }))],
  })
  expect(
    canCross({ state: scene.state, rules: BOOK }, scene.ship('kestrel'), allowance, scene.ship('raider')),
  ).toBe(can)
})

test('the turns that it takes to get clear must be paid for', () => {
  const wall = [at(0, 2), at(1, 1), at(-1, 2)].map((position, n) => raider({ id: `wall${n}`, position }))
  const scene = given({ ships: [testShip(), raider({ position: at(0, 1) }), ...wall] })
  const within = (hexes: number) =>
    canCross(
      { state: scene.state, rules: BOOK },
      scene.ship('kestrel'),
      { hexes, turnDistance: 0 },
      scene.ship('raider'),
    )
  expect([within(2), within(3)]).toEqual([false, true])
})

test('a ship can cross another just when some path does', () => {
  const near = fc.integer({ min: -2, max: 2 })
  const hexes = fc.uniqueArray(fc.record({ q: near, r: near }), {
    minLength: 2,
    maxLength: 14,
    selector: ({ q, r }) => 9 * q + r,
  })
  const allowances = fc.constantFrom(
    { hexes: 2, turnDistance: 0 },
    { hexes: 3, turnDistance: 0 },
    { hexes: 5, turnDistance: 1 },
    { hexes: 8, turnDistance: 2 },
  )
  fc.assert(
    fc.property(
      hexes,
      fc.constantFrom(...FACINGS),
      allowances,
      ([position, ...others], facing, allowance) => {
        const scene = given({
          ships: [
            testShip({ position, facing }),
            ...others.map((hex, n) => raider({ id: `r${n}`, position: hex })),
          ],
        })
        const ship = scene.ship('kestrel')
        const crosses = everyPath(allowance).some((path) => {
          const way = follow(ship, path, allowance).map((step) => step.position)
          return (
            way.some((hex) => sameHex(hex, others[0])) &&
            !others.some((hex) => sameHex(hex, way[way.length - 1]))
          )
        })
        expect(canCross({ state: scene.state, rules: BOOK }, ship, allowance, scene.ship('r0'))).toBe(crosses)
      },
    ),
  )
})
