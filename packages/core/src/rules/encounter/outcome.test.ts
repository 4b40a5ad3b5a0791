import type { ScenarioInput } from '@aerobrake/events'
import { given } from '@aerobrake/testing'
import { expect, test } from 'vitest'
import { ADVANCE, at, atGunnery, hit, kestrel, raider } from '../combat/skirmish.fixture.ts'

const OUT = { currentHull: 0, speed: 0 }
const trader = (more = {}) => raider({ id: 'trader', side: 'guild', position: at(0, 6), ...more })
const fleeing = (distance: number, more = {}) => ({ side: 'players', distance, ...more })
const ESCAPED = { result: 'escape', side: 'players' }

test.each<[string, ScenarioInput, object | undefined]>([
  ['two sides fight on', { ships: [kestrel(), raider()] }, undefined],
  ['the last side wins', { ships: [kestrel(OUT), raider()] }, { result: 'victory', side: 'pirates' }],
  [
    'a side fights while one ship can',
    { ships: [kestrel(), raider(OUT), trader({ side: 'pirates' })] },
    undefined,
  ],
  ['two sides of three fight on', { ships: [kestrel(), raider(OUT), trader()] }, undefined],
  ['none left is a draw', { ships: [kestrel(OUT), raider(OUT)] }, { result: 'draw' }],
  ['a lone side flies on', { ships: [kestrel()] }, undefined],
  ['a lone side is lost', { ships: [kestrel(OUT)] }, { result: 'lost', side: 'players' }],
  ['an escape at its distance', { escape: fleeing(3), ships: [kestrel(), raider()] }, ESCAPED],
  ['none a hex short', { escape: fleeing(4), ships: [kestrel(), raider()] }, undefined],
  ['none with one enemy near', { escape: fleeing(6), ships: [kestrel(), raider(), trader()] }, undefined],
  [
    'a disabled enemy is no pursuer',
    { escape: fleeing(6), ships: [kestrel(), raider(OUT), trader()] },
    ESCAPED,
  ],
  [
    'none with a straggler',
    { escape: fleeing(6), ships: [kestrel(), raider(), trader({ side: 'players' })] },
    undefined,
  ],
  [
    'a disabled ally is left behind',
    { escape: fleeing(6), ships: [kestrel(OUT), raider(), trader({ side: 'players' })] },
    ESCAPED,
  ],
  [
    'a disabled side does not escape',
    { escape: fleeing(1), ships: [kestrel(OUT), raider(), trader()] },
    undefined,
  ],
  ['an escape from a hex', { escape: fleeing(9, { from: at(9, 0) }), ships: [kestrel(), raider()] }, ESCAPED],
  ['none near that hex', { escape: fleeing(2, { from: at(1, 0) }), ships: [kestrel(), raider()] }, undefined],
  ['a lone side escapes from 0,0', { escape: fleeing(4), ships: [kestrel({ position: at(4, 0) })] }, ESCAPED],
  ['but not a hex short', { escape: fleeing(5), ships: [kestrel({ position: at(4, 0) })] }, undefined],
  [
    'victory comes before escape',
    { escape: fleeing(1), ships: [kestrel({ position: at(4, 0) }), raider(OUT)] },
    { result: 'victory', side: 'players' },
  ],
])('%s', (_, scenario, outcome) => {
  const scene = given(scenario).when(ADVANCE).when(ADVANCE)
  expect(scene.state.outcome).toBeUndefined()
  scene.when(ADVANCE)
  expect(scene.state.outcome).toEqual(outcome)
  expect(scene.state.phase).toBe(outcome ? 'ended' : 'engineering')
})

test('a shot ends combat in the round that it lands', () => {
  const scene = hit(atGunnery(kestrel(), raider({ hull: 10 })), 21)
  expect(scene.eventsOf('combat-ended')).toMatchObject([
    { rule: 'combat-end', outcome: { result: 'victory', side: 'players' } },
  ])
  expect(scene.refuses(ADVANCE).code).toBe('wrong-phase')
})

test('the host may call it', () => {
  expect(atGunnery(kestrel(), raider()).when({ type: 'end' }).state.outcome).toEqual({ result: 'called' })
})

test('a falling ship comes down first', () => {
  const scene = given({
    planet: { class: 'medium', tumult: 0 },
    ships: [kestrel(), raider({ ...OUT, layer: 'fourth' })],
  })
  const round = () => scene.when(ADVANCE).when(ADVANCE).when(ADVANCE)
  expect(round().ship('raider').layer).toBe('lowest')
  expect(scene.state.outcome).toBeUndefined()
  expect(round().ship('raider').layer).toBe('ground')
  expect(scene.state.outcome).toEqual({ result: 'victory', side: 'players' })
})
