import { expect, test } from 'vitest'
import { at, GUNNER, raider } from '../combat/skirmish.fixture.ts'
import { modifiersOf, playTo, refusalOf } from '../crew/bridge.fixture.ts'
import { effectsUnder, graze, gunfight, story, waysFor } from './gunfight.fixture.ts'

const TAUNT = {
  type: 'taunt',
  ship: 'kestrel',
  target: 'raider',
  phase: 'helm',
  skill: 'intimidate',
} as const
const TWICE = { ...TAUNT, secondPhase: 'gunnery' } as const
const TAUNTED = 'already-used: Raider has already been taunted in this combat.'
const NO_SECOND =
  'illegal-choice: A taunt can name a second phase only after an intimidating hit on its target.'

const start = (...others) =>
  gunfight(
    { intimidating: true },
    { crew: [GUNNER, { id: 'captain', role: 'captain', skills: { intimidate: 30 } }] },
    {},
    ...others,
  )

test.each([
  [TAUNT, 2, 2],
  [TAUNT, 3, undefined],
  [{ ...TAUNT, skill: 'bluff' }, 2, undefined],
  [{ ...TAUNT, target: 'escort' }, 2, undefined],
  [TWICE, 2, undefined],
] as const)('after a hit in round 1, %j in round %i gains %s', (command, round, bonus) => {
  const scene = playTo(graze(start(raider({ id: 'escort', position: at(4, 0) }))), 'gunnery', round).when(
    command,
  )
  expect(modifiersOf(scene, 'taunt').intimidating).toBe(bonus)
})

test('a taunt may name two phases, for one duration', () => {
  const scene = graze(start())
  expect(story(scene)).toContain("Kestrel's captain will find Raider easier to taunt next round.")
  const pairs = waysFor(scene, 'kestrel', 'taunt').flatMap(({ command }) =>
    command.secondPhase && command.skill === 'bluff' ? `${command.phase} ${command.secondPhase}` : [],
  )
  expect(pairs).toEqual(['engineering helm', 'engineering gunnery', 'helm gunnery'])
  expect(refusalOf(scene, { ...TAUNT, secondPhase: 'helm' })).toBe(
    'illegal-choice: The second phase must differ from the first.',
  )
  scene.when(TWICE, { 'taunt-duration': 2 })
  expect(effectsUnder(scene, 'raider', 'taunt').map(({ on, until }) => `${on.phase} ${until.round}`)).toEqual(
    ['helm 3', 'helm 3', 'gunnery 3', 'gunnery 3'],
  )
  expect(effectsUnder(scene, 'kestrel', 'intimidating')).toEqual([])
})

test('with no hit, it may not', () => {
  expect(refusalOf(start(), TWICE)).toBe(NO_SECOND)
})

test('a ship may be taunted again, with no other advantage', () => {
  const scene = graze(start().when(TAUNT))
  expect(refusalOf(scene, TWICE)).toBe(TAUNTED)
  expect(modifiersOf(scene.when(TAUNT), 'taunt')).toEqual({ intimidate: 30 })
  expect(refusalOf(playTo(scene, 'engineering', 3), TAUNT)).toBe(TAUNTED)
})

test('a later hit takes the place of an earlier one', () => {
  expect(graze(playTo(graze(start()), 'gunnery')).eventsOf('effect-began')).toMatchObject([
    { effect: { until: { round: 3 } } },
  ])
})
