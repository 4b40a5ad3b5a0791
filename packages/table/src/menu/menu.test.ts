import { BOOK, type Destination, ruleNames, type ShotOption } from '@aerobrake/core'
import { given, testShip } from '@aerobrake/testing'
import { expect, test } from 'vitest'
import { awaitedNames } from './awaited.ts'
import { byReason, crewMenu } from './crew-menu.ts'
import { moveCosts, safestFirst } from './moves.ts'
import { standingOrderLines } from './orders.ts'
import { diceFrom, rollWords } from './roll.ts'
import { defenseLines, weaponLines } from './ship-words.ts'
import { volleyOf } from './volley.ts'
import { nextChoice } from './ways.ts'

function atTheHelm(down = false) {
  const crew = [
    { id: 'Vey', role: 'pilot', skills: { piloting: 12 }, down },
    { id: 'Oku', role: 'science-officer', skills: { computers: 10, piloting: 4 } },
  ]
  const { encounter } = given({
    ships: [
      testShip({ crew, shields: 40, sensors: { range: 'short', modifier: 0 } }),
      testShip({ id: 'raider', side: 'raiders', position: { q: 0, r: -3 } }),
    ],
  }).when({ type: 'advance' }, { 'raider/helm-order': 20, ...(!down && { 'kestrel/helm-order': 1 }) })
  const seat = encounter.as('players')
  const ship = seat.state.ships.kestrel
  if (!ship) throw new Error('no ship')
  return { state: seat.state, ship, actions: seat.actions({ ship: 'kestrel', crew: 'Oku' }), encounter }
}

test.each([
  [false, 'displacing'],
  [true, 'filling-in'],
])('when the pilot is down is %s, gliding is %s', (down, kind) => {
  const { state, ship, actions } = atTheHelm(down)
  const groups = crewMenu(state, ship, actions)
  const groupOf = (label: string) => groups.find(({ lines }) => lines.some((line) => line.label === label))
  expect(groups[0]?.lines.map(({ label }) => label)).toEqual(['Scan', 'Target system', 'Balance'])
  expect(groupOf('Glide')).toMatchObject({ kind, folded: !down })
  expect(groupOf('Lock on')?.kind).toBe('barred')
  expect(groups.flatMap(({ lines }) => lines)).toHaveLength(actions.length)
})

test('many ways narrow down a field at a time, and what they share is not asked', () => {
  const { state, ship, actions } = atTheHelm()
  const waysOf = (type: string) => actions.find((action) => action.type === type)?.ways ?? []
  const labels = (choice: ReturnType<typeof nextChoice>) => choice?.options.map(({ label }) => label)
  const from = nextChoice(state, ship, waysOf('balance'))
  expect(labels(from)).toEqual(['Evenly', 'From forward', 'From port', 'From starboard', 'From aft'])
  const to = nextChoice(state, ship, from?.options[1]?.ways ?? [])
  expect(labels(to)).toEqual(['To port', 'To starboard', 'To aft'])
  expect(nextChoice(state, ship, waysOf('target-system'))?.question).toBe('Which system?')
  expect(nextChoice(state, ship, waysOf('scan'))).toBeUndefined()
})

test('a volley takes each weapon once, one arc for each target, and as many shots as it must', () => {
  const shot = (weapon: string, arc?: ShotOption['arc']): ShotOption => ({
    weapon,
    arc,
    target: 'raider',
    quadrants: [],
    check: { bonus: 0, modifiers: [] },
  })
  const [bow, side, turret] = [shot('bow', 'forward'), shot('side', 'port'), shot('turret')]
  const offered = [bow, side, turret]
  expect(volleyOf({ shots: 2 }, offered, [bow])).toEqual({ open: [turret], isReady: false })
  expect(volleyOf({ shots: 2 }, offered, [turret, bow])).toEqual({ open: [], isReady: true })
  expect(volleyOf({}, offered, [turret])).toEqual({ open: [bow, side], isReady: true })
})

test('the first move is the longest that does no harm', () => {
  const move = (path: string, costs: Partial<Destination> = {}): Destination => ({
    path,
    position: { q: 0, r: 0 },
    facing: 'n',
    hexes: path.replace(/[LR]/g, '').length,
    friction: 0,
    damagingAir: 0,
    provokes: [],
    ...costs,
  })
  const worst = move('FFFF', { friction: 7, provokes: ['raider'] })
  const moves = [worst, move('FFF', { provokes: ['raider'] }), move('FFL'), move('F'), move('FF')]
  expect(safestFirst(moves).map(({ path }) => path)).toEqual(['FF', 'F', 'FFL', 'FFF', 'FFFF'])
  expect(moveCosts(atTheHelm().state, worst)).toEqual(['7 friction damage', 'Raider may fire'])
})

test('rolls, orders and those awaited are named in words', () => {
  const { state, ship, encounter } = atTheHelm()
  const modifiers = [
    { source: 'piloting', value: 12 },
    { source: 'house-fog', value: -2 },
  ]
  expect(
    rollWords(state, { rule: 'helm-order', ship: 'kestrel', crew: 'Vey', count: 1, sides: 20, modifiers }),
  ).toEqual({
    who: "Kestrel's pilot Vey",
    dice: '1d20',
    purpose: 'helm order',
    bonus: '+10',
    parts: ['+12 piloting', '-2 fog'],
    wanted: 'The face, with no bonus.',
  })
  const orders = standingOrderLines(ship, ruleNames(BOOK).calledChecks)
  expect(orders.map(({ order }) => order).sort()).toEqual(Object.keys(ship.orders).sort())
  expect(orders[2]?.options).toContainEqual({ label: 'Helm order', value: 'helm-order' })
  const awaited = encounter.as('players').waitingOn()
  expect(awaitedNames(state, awaited)).toBe('Vey and Oku')
  expect(awaitedNames(encounter.state, awaited)).toBe("Kestrel's pilot Vey and Kestrel's science officer Oku")
})

test.each([
  [{}, [7], { dice: [{ total: 7 }] }],
  [{}, [3, 4], { dice: [3, 4] }],
  [{}, [9], { fault: '2d4 comes to between 2 and 8.' }],
  [{}, [3, 5], { fault: 'A d4 shows 1 to 4.' }],
  [{}, [1, 2, 3], { fault: 'This roll needs 2 faces.' }],
  [{ eachFace: true as const }, [4], { fault: 'This roll needs 2 faces.' }],
  [{ count: 1 }, [4], { dice: [4] }],
])('for 2d4 with %j, %j is read as %j', (terms, numbers, reading) => {
  expect(diceFrom({ rule: 'damage', count: 2, sides: 4, modifiers: [], ...terms }, numbers)).toEqual(reading)
})

test('a count, a ship and a hex are asked for by their shape', () => {
  const { state, ship } = atTheHelm()
  const asked = (field: string, values: unknown[]) => {
    const ways = values.map((value) => ({ command: { type: 'pass', ship: 'kestrel', [field]: value } }))
    const choice = nextChoice(state, ship, ways)
    return [choice?.question, ...(choice?.options.map(({ label }) => label) ?? [])]
  }
  expect(asked('boarders', [1, 4])).toEqual(['How many boarders?', '1 boarder', '4 boarders'])
  expect(asked('party', ['raider', undefined])).toEqual([
    'Which party?',
    'Party: Raider',
    'None in particular',
  ])
  expect(
    asked('hex', [
      { q: 0, r: -2 },
      { q: 1, r: 0 },
    ]),
  ).toEqual(['Where?', 'Hex 0,-2 (2 away)', 'Hex 1,0 (1 away)'])
})

test('a reason that bars several actions is given once', () => {
  const lines = [
    { label: 'Evade', reason: 'Off the map.' },
    { label: 'Glide', reason: 'Too late.' },
    { label: 'Slide', reason: 'Off the map.' },
  ]
  expect(byReason(lines)).toEqual([
    { labels: 'Evade, Slide', reason: 'Off the map.' },
    { labels: 'Glide', reason: 'Too late.' },
  ])
})

test('a weapon that has no range is given none', () => {
  const weapon = { arc: 'aft', range: 'short', damage: '2d4' }
  expect(
    weaponLines([
      { id: 'laser', ...weapon },
      { id: 'rack', ...weapon, mine: 3 },
    ]),
  ).toEqual(['Laser: 2d4, aft, short range', 'Rack: 2d4, aft, mine 3'])
})

test('glimpsed figures are shown until a scan gives the whole', () => {
  const glimpsed = { hull: 12, powerCore: 75 }
  expect(defenseLines({ glimpsed })).toEqual(['Hull when seen 12', 'Power core 75'])
  expect(defenseLines({ glimpsed, defenses: { deflectors: 5 } })).toEqual(['Deflectors 5'])
})
