import { FACINGS } from '@aerobrake/events'
import { testShip } from '@aerobrake/testing'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { BOOK } from '../../book/book.ts'
import { ADVANCE, among, movesOf, raider } from '../../rules/space/space.fixture.ts'
import { canCross } from './crossing.ts'
import { everyPath } from './every-path.fixture.ts'
import { fullMove } from './helm.ts'
import { follow, hexesAlong } from './path.ts'
import { firstLimit, furthest, surroundingsOf } from './surroundings.ts'

const near = fc.integer({ min: -3, max: 3 })
const hex = fc.record({ q: near, r: near }).filter(({ q, r }) => q !== 0 || r !== 0)
const some = fc.array(hex, { minLength: 1, maxLength: 8 })
const facings = fc.constantFrom(...FACINGS)
const handling = fc.constantFrom([2, 'perfect'], [3, 'good'], [5, 'average'], [6, 'poor'])

test('among barriers, rocks and a pull, the listed moves are just those that some legal path makes', () => {
  fc.assert(
    fc.property(
      some,
      some,
      fc.option(facings),
      facings,
      handling,
      hex,
      (walls, rocks, toward, facing, [speed, maneuverability], position) => {
        fc.pre(!walls.some(({ q, r }) => q === position.q && r === position.r))
        const hazards = [
          { kind: 'massive-asteroid', region: { hexes: walls } },
          { kind: 'asteroid', region: { hexes: rocks } },
          ...(toward ? [{ kind: 'gravity-field', toward }] : []),
        ]
        const scene = among(hazards, testShip({ facing, speed, maneuverability }), raider({ position })).when(
          ADVANCE,
          { 'helm-order': 20 },
        )
        const [ship, situation] = [scene.ship('kestrel'), { state: scene.state, rules: BOOK }]
        const [allowance, around] = [fullMove(ship), surroundingsOf(situation, 'space')]
        const isRaiders = ({ q, r }) => q === position.q && r === position.r
        const endOf = (path) => follow(ship, path, allowance).at(-1) ?? ship
        const poseOf = (end) => `${end.position.q},${end.position.r},${end.facing}`
        const legal = everyPath({ ...allowance, hexes: furthest(around, allowance) }).filter(
          (path) =>
            !firstLimit(around, ship.position, hexesAlong(ship, path), speed) &&
            !isRaiders(endOf(path).position),
        )
        const moves = movesOf(scene)
        expect(moves.map(poseOf).sort()).toEqual(
          [...new Set(legal.map((path) => poseOf(endOf(path))))].sort(),
        )
        for (const move of moves) {
          expect(firstLimit(around, ship.position, hexesAlong(ship, move.path), speed)).toBeUndefined()
          expect(poseOf(endOf(move.path))).toBe(poseOf(move))
        }
        expect(canCross(situation, ship, allowance, scene.ship('raider'))).toBe(
          legal.some((path) => hexesAlong(ship, path).some(isRaiders)),
        )
      },
    ),
  )
})
