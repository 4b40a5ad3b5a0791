import { given } from '@aerobrake/testing'
import { expect, test } from 'vitest'
import { ADVANCE, at, GUNNER, gun, kestrel, raider, SHOOT } from '../combat/skirmish.fixture.ts'
import { modifiersOf, playTo, refusalOf } from '../crew/bridge.fixture.ts'
import { cardOf, reason, story, waysFor } from './gunfight.fixture.ts'

const CHARGE = { type: 'charge-spinal', ship: 'kestrel' } as const
const HOLD = { type: 'hold-charge', ship: 'kestrel' } as const
const ENGINEER = { id: 'engineer', role: 'engineer' } as const
const CAPTAIN = { id: 'captain', role: 'captain', level: 12, skills: { gunnery: 40 } } as const
const UNCHARGED = 'cannot-act: The gun is not charged.'
const NOTHING_HELD = "cannot-act: Kestrel's spinal mount has no charge that is about to be lost."

const giant = ({ gunner = {}, weapon = {}, enemy = {}, others = [], mates = [] } = {}) =>
  given({
    ships: [
      kestrel({
        size: 'supercolossal',
        weapons: [gun({ id: 'spare' }), gun({ class: 'spinal', damage: '3d6x10', ...weapon })],
        crew: [{ ...GUNNER, ...gunner }, ENGINEER, CAPTAIN, ...mates],
      }),
      raider({ hull: 5000, ...enemy }),
      ...others,
    ],
  })
const charging = (changes = {}) => giant(changes).when(CHARGE, { 'charge-spinal': 16 })
const charged = (changes = {}) => playTo(charging(changes), 'gunnery', 3)
const HIT = { gunnery: 15, 'weapon-damage': [1, 2, 3] }

test('a tier 4 ship starts the charge at DC 16', () => {
  const scene = giant().when(CHARGE, { 'charge-spinal': 15 })
  expect(scene.rolls('charge-spinal')).toMatchObject([{ dc: 16, success: false }])
  expect(refusalOf(playTo(scene, 'gunnery', 3), SHOOT)).toBe(UNCHARGED)
})

test.each([1, 2, 4])('charged in round 1, it cannot fire in round %i', (round) => {
  expect(refusalOf(playTo(charging(), 'gunnery', round), SHOOT)).toBe(UNCHARGED)
})

test('fired in round 3 with 2d4 = 5, it may start again in round 9', () => {
  const scene = charged().when(SHOOT, { ...HIT, 'spinal-cooling': [2, 3] })
  expect(refusalOf(playTo(scene, 'engineering', 4), HOLD)).toBe(NOTHING_HELD)
  expect(refusalOf(playTo(scene, 'engineering', 8), CHARGE)).toBe(
    "cannot-act: Kestrel's spinal mount is still cooling.",
  )
  expect(waysFor(playTo(scene, 'engineering', 9), 'kestrel', 'charge-spinal')).toHaveLength(1)
  for (const line of [
    'tries to charge the spinal mount',
    'The gun can fire in round 3.',
    "Kestrel's gun is charged.",
    "Kestrel's gun will cool for 5 rounds",
  ])
    expect(story(scene)).toContain(line)
  expect(story(scene)).not.toContain('loses its charge')
})

test('a charge cannot be started twice, or held before it has to be', () => {
  const scene = playTo(charging(), 'engineering', 3)
  expect(refusalOf(scene, CHARGE)).toBe("cannot-act: Kestrel's spinal mount is already charged or charging.")
  expect(refusalOf(scene, HOLD)).toBe(NOTHING_HELD)
})

test('holding keeps the charge for one round', () => {
  const scene = playTo(playTo(charging(), 'engineering', 4).when(HOLD), 'gunnery')
  expect(waysFor(scene, 'kestrel', 'shoot')).toHaveLength(2)
  expect(story(scene)).toContain("holds the spinal mount's charge.\nThe gun can fire in round 4.")
  expect(refusalOf(playTo(scene, 'gunnery', 5), SHOOT)).toBe(UNCHARGED)
  expect(story(scene)).toContain("Kestrel's gun loses its charge.")
})

test("the ship's card follows the charge", () => {
  const scene = giant()
  const cards = [
    cardOf(scene, 'raider'),
    cardOf(scene, 'kestrel'),
    cardOf(scene.when(CHARGE, { 'charge-spinal': 16 }), 'kestrel'),
    cardOf(playTo(scene, 'gunnery', 3), 'kestrel'),
    cardOf(scene.when(SHOOT, { 'spinal-cooling': [2, 3] }), 'kestrel'),
  ]
  expect(cards.flat()).toEqual(
    ['not charged', 'charging', 'charged', 'cooling through round 8'].map((state) => `Spinal mount ${state}`),
  )
})

test('a disabled ship loses its charge', () => {
  const scene = charging().when({ type: 'set-ship', ship: 'kestrel', hull: 0, reason })
  expect(scene.ship('kestrel').effects).toEqual([])
  expect(story(scene)).not.toContain('is charged')
})

test('a ship with no spinal mount has nothing to charge', () => {
  expect(refusalOf(giant({ weapon: { class: 'capital' } }), CHARGE)).toBe(
    'cannot-act: Charge spinal needs a spinal mount.',
  )
})

test.each([
  [{}, { spinal: 2 }],
  [{ baseAttack: true, ranks: { piloting: 1 } }, { spinal: 1 }],
  [{ baseAttack: true }, {}],
])('a gunner with %j has %j', (gunner, modifiers) => {
  expect(modifiersOf(charged({ gunner }).when(SHOOT), 'gunnery')).toEqual(modifiers)
})

test('it cannot target a small ship, and fires only by shoot', () => {
  expect(refusalOf(charged({ enemy: { size: 'small' } }), SHOOT)).toBe(
    'illegal-target: Raider is too small for a spinal weapon.',
  )
  const scene = charged({ gunner: { level: 12 }, weapon: { rail: '1d8x10' } })
  expect(refusalOf(scene, { ...SHOOT, type: 'precise-targeting' })).toBe(
    'illegal-choice: The gun fires only by shoot.',
  )
})

const ORDERS = { type: 'orders', ship: 'kestrel', target: 'gunner' } as const
const SPARE = { type: 'precise-targeting', ship: 'kestrel', weapon: 'spare', target: 'raider' } as const
const ordered = () => charged({ gunner: { level: 12 } }).when(ORDERS)

test('a gunner who fires nothing else adds 1 a die before the multiplier', () => {
  const scene = ordered().when(SHOOT, HIT)
  expect(scene.refuses(SPARE).code).toBe('already-used')
  expect(scene.when(ADVANCE).eventsOf('damaged')).toMatchObject([{ amount: 90 }])
})

test('a gunner who has fired something else does not', () => {
  expect(
    ordered().when(SPARE, { gunnery: 1 }).when(SHOOT, HIT).when(ADVANCE).eventsOf('damaged'),
  ).toMatchObject([{ amount: 60 }])
})

test('after a miss the gunner keeps a second action', () => {
  expect(ordered().when(SHOOT, { gunnery: 1 }).when(SPARE).rolls('gunnery')).toHaveLength(1)
})

test('an automated one has no gunner to add anything', () => {
  expect(
    charged({ weapon: { automated: true } })
      .when(ADVANCE, HIT)
      .eventsOf('damaged'),
  ).toMatchObject([{ amount: 60 }])
})

test('as a line it strikes each ship that is large enough', () => {
  const others = [
    raider({ id: 'skiff', size: 'small', position: at(0, -1) }),
    raider({ id: 'hulk', position: at(0, -5) }),
  ]
  const scene = charged({ weapon: { line: true }, others })
    .when(SHOOT, HIT)
    .when(ADVANCE)
  expect(scene.eventsOf('damaged')).toMatchObject([
    { ship: 'raider', amount: 90 },
    { ship: 'hulk', amount: 90 },
  ])
})

test("another gunner's shot does not cost the bonus", () => {
  const scene = charged({ mates: [{ ...GUNNER, id: 'mate' }] }).when(
    { ...SHOOT, crew: 'mate', weapon: 'spare' },
    { gunnery: 1 },
  )
  expect(scene.when(SHOOT, HIT).when(ADVANCE).eventsOf('damaged')).toMatchObject([{ amount: 90 }])
})
