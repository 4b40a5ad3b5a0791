import type { Allowance } from '@aerobrake/events'
import { expect, test } from 'vitest'
import { at } from '../../rules/combat/skirmish.fixture.ts'
import { follow, whyNotPath } from './path.ts'

const AVERAGE = { hexes: 8, turnDistance: 2 }
const PERFECT = { hexes: 3, turnDistance: 0 }
const TWICE = 'it may turn only twice for each hex flown'

test.each<[Allowance, string, string | undefined]>([
  [AVERAGE, '', undefined],
  [AVERAGE, 'FFRFFLFFRFFR', undefined],
  [AVERAGE, 'FFFFFFFFF', 'this move allows 8 hexes (letter 9)'],
  [AVERAGE, 'R', 'it must fly 2 hexes before each turn (letter 1)'],
  [AVERAGE, 'FL', 'it must fly 2 hexes before each turn (letter 2)'],
  [AVERAGE, 'FFFFRR', 'it must fly 2 hexes before each turn (letter 6)'],
  [AVERAGE, 'FFFRFR', 'it must fly 2 hexes before each turn (letter 6)'],
  [{ hexes: 1, turnDistance: 1 }, 'FF', 'this move allows 1 hex (letter 2)'],
  [{ hexes: 1, turnDistance: 1 }, 'LF', 'it must fly 1 hex before each turn (letter 1)'],
  [PERFECT, 'R', TWICE],
  [PERFECT, 'RFR', undefined],
  [PERFECT, 'RFRR', TWICE],
  [PERFECT, 'RRRFFL', undefined],
  [PERFECT, 'FFFLLLRRR', undefined],
  [PERFECT, 'FFFLLLRRRR', TWICE],
  [{ hexes: 4 }, 'FFFF', undefined],
  [{ hexes: 4 }, 'FFFFR', 'this move allows no turns (letter 5)'],
  [{ hexes: 0, finish: 'any-facing' }, 'LLL', undefined],
  [{ ...AVERAGE, finish: 'any-facing' }, 'FFRFLLL', undefined],
  [{ ...AVERAGE, finish: 'any-facing' }, 'FRF', 'it must fly 2 hexes before each turn (letter 2)'],
  [{ ...PERFECT, finish: 'any-facing' }, 'RRFRRR', undefined],
  [{ ...PERFECT, finish: 'any-facing' }, 'RRRF', TWICE],
])('%j and "%s"', (allowance, path, why) => {
  expect(whyNotPath(path, allowance)).toBe(why)
})

test('F flies the course, and L and R turn', () => {
  const start = { position: at(2, 2), facing: 'ne' } as const
  expect(follow(start, 'FRFL', AVERAGE)).toEqual([
    { position: at(3, 1), facing: 'ne', flown: 1 },
    { position: at(3, 1), facing: 'se', flown: 1 },
    { position: at(4, 1), facing: 'se', flown: 2 },
    { position: at(4, 1), facing: 'ne', flown: 2 },
  ])
  expect(follow(start, 'F', { hexes: 1, course: 5 })).toEqual([
    { position: at(2, 1), facing: 'ne', flown: 1 },
  ])
})
