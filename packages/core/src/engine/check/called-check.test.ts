import { given } from '@aerobrake/testing'
import { expect, test } from 'vitest'
import { bridge, crewOf, duel, modifiersOf, officer, playTo } from '../../rules/crew/bridge.fixture.ts'

const ship = 'kestrel'
const computer = { bonus: 3, nodes: 1 }
const advance = { type: 'advance' }

/** Kestrel alone in a gale, which calls for a check just before the helm order. */
const gale = (kestrel) =>
  given({
    atmosphere: { hazards: [{ kind: 'windstorm', severity: 'light' }] },
    ships: duel(kestrel).slice(0, 1),
  })

test('by default a called check gets no help, and costs no action', () => {
  const scene = gale({ computer }).when(advance)
  expect(modifiersOf(scene, 'windstorm')).toEqual({ piloting: 10 })
  expect(scene.ship(ship)).toMatchObject({ deeds: [], spent: [] })
})

test.each([
  [['windstorm'], 2, [3, undefined]],
  [['helm-order'], 2, [undefined, 3]],
  [['helm-order', 'windstorm'], 2, [3, 3]],
  [['helm-order', 'windstorm'], 1, [3, undefined]],
])('orders for the computer on %j, with %i nodes', (checks, nodes, bonuses) => {
  const scene = gale({ computer: { bonus: 3, nodes }, orders: { computer: checks } }).when(advance)
  expect(['windstorm', 'helm-order'].map((rule) => modifiersOf(scene, rule).computer)).toEqual(bonuses)
})

test.each([
  [11, { demand: 4 }],
  [10, {}],
])("an ordered demand is rolled first, as the captain's action (a face of %i)", (demand, bonus) => {
  const scene = gale({ orders: { demand: ['windstorm'] } }).when(advance, { demand })
  expect(scene.eventsOf('rolled').map(({ rule }) => rule)).toEqual(['demand', 'windstorm', 'helm-order'])
  expect(modifiersOf(scene, 'windstorm')).toEqual({ piloting: 10, ...bonus })
  expect(modifiersOf(scene, 'helm-order')).toEqual({ piloting: 10 })
  expect(scene.refuses({ type: 'encourage', ship, target: 'gun' }).code).toBe('already-used')
  // A failure does not use up the pilot's one demand, so the captain tries again.
  expect(playTo(scene, 'helm', 2).rolls('demand')).toHaveLength(bonus.demand ? 0 : 1)
})

test.each([
  ['has acted', crewOf(), [{ type: 'encourage', ship, target: 'gun' }]],
  ['is down', crewOf({ cap: { down: true } }), []],
  ['is missing', [officer('pilot', 'pilot')], []],
])('the check goes ahead without the demand if the captain %s', (_, crew, commands) => {
  const scene = gale({ crew, orders: { demand: ['windstorm'] } })
  for (const command of [...commands, advance]) scene.when(command)
  expect(scene.eventsOf('rolled').map(({ rule }) => rule)).toEqual(['windstorm', 'helm-order'])
})

test('an empty seat totals 0, and wastes neither the computer nor the captain', () => {
  const orders = { computer: ['windstorm'], demand: ['windstorm'] }
  const scene = gale({ computer, orders, crew: [officer('cap', 'captain')] }).when(advance)
  expect(scene.rolls('windstorm')).toMatchObject([
    {
      ship,
      skill: 'piloting',
      faces: [],
      modifiers: [],
      total: 0,
      dc: 20,
      success: false,
      automatic: 'empty seat',
    },
  ])
  expect(scene.ship(ship)).toMatchObject({ deeds: [], spent: [] })
})

test('damaged engines and a damaged core do not touch a check that is not an action', () => {
  const scene = gale({ conditions: { engines: 'wrecked', powerCore: 'wrecked' } }).when(advance, {
    windstorm: 10,
  })
  expect(scene.rolls('windstorm')).toMatchObject([{ total: 20, success: true }])
  expect(modifiersOf(bridge('helm', { conditions: { engines: 'wrecked' } }), 'helm-order')).toEqual({
    piloting: 10,
  })
})
