import { parseScenario } from '@aerobrake/core'
import { AerobrakeError, readCommand } from '@aerobrake/events'
import { expect, test } from 'vitest'
import { foundryShip, part } from '../../../tests/fixtures/foundry.ts'
import { bareShip, CONTRACT, linesOf } from '../../../tests/fixtures/inputs.ts'
import { importShip, readShip } from './foundry/import-ship.ts'
import { readScenario } from './read-scenario.ts'

const many = (length: number, item: (index: number) => unknown) =>
  Array.from({ length }, (_, index) => item(index))
const scenario = (fields: object) => parseScenario({ ships: [bareShip()], ...fields })
const ship = (fields: object) => scenario({ ships: [bareShip(fields)] })
const hazards = (list: unknown[]) => scenario({ atmosphere: { hazards: list } })
const damage = (formula: string) => ship({ weapons: [{ model: 'coilgun', arc: 'aft', damage: formula }] })
const aliases = (count: number) =>
  CONTRACT.replace('  hazards:', `$&\n    - &fumes { kind: toxic }${'\n    - *fumes'.repeat(count)}`)

function command(input: object) {
  const reading = readCommand(input)
  if (!reading.ok) throw new AerobrakeError('bad-argument', reading.problems)
}

test.each([
  ['ships', 200, (n) => scenario({ ships: many(n, (id) => bareShip({ id })) })],
  ['crew', 100, (n) => ship({ crew: many(n, (id) => ({ id, role: 'none' })) })],
  ['weapons', 50, (n) => ship({ weapons: many(n, (id) => ({ id, model: 'coilgun', arc: 'aft' })) })],
  ['hazards', 2000, (n) => hazards(many(n, () => ({ kind: 'toxic' })))],
  [
    'hexes in a region',
    5000,
    (n) => hazards([{ kind: 'toxic', region: { hexes: many(n, (q) => ({ q, r: 0 })) } }]),
  ],
  ['moons', 30, (n) => scenario({ planet: { class: 'large', moons: many(n, () => ({ class: 'tiny' })) } })],
  ['dice', 100, (n) => damage(`${n}d6`)],
  ['sides of a die', 100, (n) => damage(`1d${n}`)],
  ['speed', 30, (speed) => ship({ speed })],
  ['hull', 10_000, (hull) => ship({ hull })],
  ['coordinates', 1_000_000, (q) => ship({ position: { q, r: 0 } })],
  ['characters in an id', 40, (n) => ship({ id: 'a'.repeat(n) })],
  ['characters in a name', 500, (n) => ship({ name: 'a'.repeat(n) })],
  ['characters in a description', 5000, (n) => scenario({ description: 'a'.repeat(n) })],
  ['characters in a scenario', 2_000_000, (n) => readScenario(`${CONTRACT}#`.padEnd(n))],
  ['aliases', 1000, (n) => readScenario(aliases(n))],
  ['characters in a ship file', 5_000_000, (n) => readShip(JSON.stringify(foundryShip()).padEnd(n))],
  ['items in a ship file', 1000, (n) => importShip(foundryShip(many(n - 3, () => part('Security', 'Lock'))))],
  ['steps in a path', 200, (n) => command({ type: 'fly', ship: 'a', path: 'F'.repeat(n) })],
  ['table dice', 5000, (n) => command({ type: 'advance', dice: many(n, () => 1) })],
  ['quiet rounds', 1000, (rounds) => command({ type: 'wait', rounds })],
  ['characters of meta', 4096, (n) => command({ type: 'end', meta: 'a'.repeat(n - 2) })],
])('the limit on %s is %d', (_, limit, read) => {
  expect(() => read(limit)).not.toThrow()
  expect(linesOf(() => read(limit + 1))).toEqual([
    expect.stringMatching(`(limit of|limit is|at most) ${limit}\\b`),
  ])
})

test('the limit on nesting is 32', () => {
  const nested = (depth: number) => linesOf(() => readScenario(`${'['.repeat(depth)}1${']'.repeat(depth)}`))
  expect(nested(32)).toEqual(['line 1: expected a mapping, found a list'])
  expect(nested(33)).toEqual(['line 1: is nested more than 32 deep'])
  expect(nested(900_000)).toEqual(['line 1: is nested more than 32 deep'])
})

test.each([
  ['lists', (level) => `[${many(9, () => `*a${level}`)}]`],
  ['merges', (level) => `{ <<: [${many(9, () => `*a${level}`)}] }`],
])('aliases that multiply through %s are refused before they are written out', (_, repeat) => {
  const text = [
    'a0: &a0 { b: 1 }',
    ...many(20, (level) => `a${level + 1}: &a${level + 1} ${repeat(level)}`),
  ].join('\n')
  expect(linesOf(() => readScenario(text))).toEqual([
    'line 7: aliases take the file over the limit of 2000000 characters',
  ])
})

test('a list that is too long is refused without reading its items', () => {
  expect(linesOf(() => scenario({ ships: new Array(1e9) }))).toEqual([
    'ships: has 1000000000 items; the limit is 200',
  ])
})

test('at most 100 problems are listed', () => {
  const typos = (count: number) =>
    linesOf(() => readScenario(CONTRACT + many(count, (n) => `typo${n}: 1\n`).join('')))
  expect(typos(100)).toHaveLength(100)
  expect(typos(101).slice(100)).toEqual(['has more problems than these 100'])
})
