import { parseState } from '@aerobrake/events'
import { given, testShip } from '@aerobrake/testing'
import { expect, test } from 'vitest'
import { rollDice } from '../../engine/play/roll.ts'
import { checkScenario } from '../../scenario/parse-scenario.ts'
import { ADVANCE, advance, among, at, hexes, hulk, told } from './space.fixture.ts'

const problemsOf = (scenario, options = {}) =>
  (checkScenario({ ships: [testShip()], ...scenario }, options).problems ?? []).map(
    ({ path, message }) => `${path.join('.')}: ${message}`,
  )
const ROCK = { kind: 'asteroid', region: hexes([1, 1]) }

test.each([
  [{ kind: 'asteroid' }, 'region: is missing: asteroid needs region'],
  [{ ...ROCK, speed: 2 }, 'heading: is missing: to move, it needs heading and speed'],
  [{ ...ROCK, heading: 'north' }, 'speed: is missing: to move, it needs heading and speed'],
  [{ ...ROCK, damage: 'special' }, 'damage: must be dice, such as 4d6'],
  [
    { ...ROCK, region: { center: at(0, 0), radius: 41 } },
    'region: holds 5,167 hexes, and asteroid covers 1 to 5,000',
  ],
  [{ kind: 'wormhole', region: hexes([1, 1]) }, 'region: holds 1 hex, and wormhole covers 2'],
  [{ kind: 'solar-storm', dc: 3 }, 'dc: is not for solar-storm, which takes radiation'],
  [{ kind: 'solar-storm', severity: 'light' }, 'severity: is not for solar-storm, which takes radiation'],
  [{ kind: 'toxic' }, "kind: toxic is weather, so list it under the atmosphere's hazards"],
  [{ kind: 'astroid' }, expect.stringMatching(/^kind: .*did you mean "?asteroid/)],
])('%j is refused', (hazard, problem) => {
  expect(problemsOf({ hazards: [hazard] }).map((each) => each.replace('hazards.0.', ''))).toEqual([problem])
})

test.each([
  [ROCK, "kind: asteroid lies in space, so list it under the scenario's own hazards"],
  [{ kind: 'toxic', dc: 3 }, 'dc: is not for toxic, which takes severity, region and layers'],
])('in the air, %j is refused', (hazard, problem) => {
  expect(problemsOf({ atmosphere: { hazards: [hazard] } })).toEqual([`atmosphere.hazards.0.${problem}`])
})

test('the two lists share no id', () => {
  expect(
    problemsOf({ atmosphere: { hazards: [{ kind: 'Toxic' }] }, hazards: [{ ...ROCK, id: 'toxic' }] }),
  ).toEqual(['hazards.0.id: "toxic" is used in the atmosphere too'])
})

test('a state has no list until it has a hazard, and a rewind takes it away again', () => {
  const scene = among([])
  expect(scene.state).not.toHaveProperty('hazards')
  scene.when({ type: 'add-hazard', hazard: { ...ROCK, kind: 'Asteroid' }, reason: 'test' })
  expect([scene.state.hazards, scene.state.atmosphere]).toEqual([[{ id: 'asteroid', ...ROCK }], undefined])
  expect(scene.when({ type: 'rewind', to: 0, reason: 'test' }).state).not.toHaveProperty('hazards')
})

test('the GM is told what a hazard lacks, and can remove one', () => {
  const scene = among(ROCK)
  expect(scene.refuses({ type: 'add-hazard', hazard: { kind: 'pulsar' }, reason: 'test' }).message).toBe(
    'hazard.toward: is missing: pulsar needs toward',
  )
  expect(told(scene.when({ type: 'remove-hazard', hazard: 'asteroid', reason: 'test' }))).toEqual([
    'The GM removes the asteroid. Reason: test',
  ])
  expect(scene.state).not.toHaveProperty('hazards')
})

test('a hazard may move further out than can be typed', () => {
  const { state } = advance(among({ ...ROCK, region: hexes([0, 1e6]), heading: 's', speed: 5 }, hulk()), 2)
  expect(parseState(JSON.parse(JSON.stringify(state))).hazards[0].region).toEqual(hexes([0, 1e6 + 5]))
})

const houseRule = (kind, more) => ({
  name: 'ours',
  version: '1',
  hazards: [
    {
      kind,
      step: 'helm-start',
      affect: (play, ship) => rollDice(play, { rule: 'ours', ship, sides: 6 }),
      ...more,
    },
  ],
})

test("a house rule's weather keeps a name that the book now uses in space", () => {
  const scenario = { atmosphere: { hazards: [{ kind: 'nebula', severity: 'light' }] }, ships: [testShip()] }
  expect(
    given(scenario, { houseRules: [houseRule('nebula')] })
      .when(ADVANCE)
      .rolls('ours'),
  ).toHaveLength(1)
  expect(problemsOf(scenario, { hazardKinds: ['nebula'] })).toEqual([])
})

test('a comet grows no tail if the cloud is a house rule', () => {
  const scenario = { hazards: [{ ...ROCK, kind: 'comet', heading: 's', speed: 1 }], ships: [testShip()] }
  expect(
    given(scenario, { houseRules: [houseRule('micrometeoroid-cloud')] }).when(ADVANCE).state.hazards,
  ).toHaveLength(1)
})

test('a house rule can put a hazard in space', () => {
  const scene = given(
    { hazards: [{ kind: 'spores', dc: 3 }], ships: [testShip()] },
    { houseRules: [houseRule('spores', { inSpace: true, takes: ['dc'] })] },
  )
  expect(scene.when(ADVANCE).rolls('ours')).toHaveLength(1)
})
