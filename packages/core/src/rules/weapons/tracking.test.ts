import type { ShipInput } from '@aerobrake/events'
import { given } from '@aerobrake/testing'
import { expect, test } from 'vitest'
import {
  ADVANCE,
  armedWith,
  at,
  atGunnery,
  GUNNER,
  nextGunnery,
  raider,
  SHOOT,
} from '../combat/skirmish.fixture.ts'

const reason = 'For the test'
const launched = (hexes: number, weapon = {}, ...others: ShipInput[]) =>
  atGunnery(
    armedWith({ tracking: 4, range: 'long', ...weapon }),
    raider({ position: at(0, -hexes) }),
    ...others,
  ).when(SHOOT, { gunnery: 15 })
const escort = raider({ id: 'escort', position: at(9, 9) })

test('a projectile that can reach its target hits in the round of its launch', () => {
  expect(launched(4).when(ADVANCE).eventsOf('damaged')).toMatchObject([
    { ship: 'raider', quadrant: 'forward' },
  ])
})

test('otherwise it flies its speed with each check, and rolls damage when it arrives', () => {
  const scene = launched(12)
  const launch = scene.rolls('gunnery')[0]?.roll
  expect(scene.rolls('weapon-damage')).toEqual([])
  expect(scene.ship('kestrel').effects).toMatchObject([
    { kind: 'projectile', rule: 'tracking', cause: launch, target: 'raider', position: at(0, -4) },
  ])

  const [second] = nextGunnery(scene, { gunnery: 15 }).rolls('gunnery')
  expect(second).toMatchObject({ cause: launch, crew: 'gunner', dc: 15, target: 'raider', weapon: 'gun' })
  expect(scene.ship('kestrel').effects).toMatchObject([{ cause: second?.roll, position: at(0, -8) }])

  expect(nextGunnery(scene, { gunnery: 15, 'weapon-damage': 6 }).ship('raider').hull).toBe(100)
  expect(scene.when(ADVANCE).ship('raider').hull).toBe(94)
  expect(scene.ship('kestrel').effects).toEqual([])
})

test.each([5, 12])('a failed check removes it, %i hexes out', (hexes) => {
  const scene = nextGunnery(launched(hexes), { gunnery: 14 })
  expect(scene.eventsOf('effect-ended')).toMatchObject([
    { rule: 'tracking', cause: scene.rolls('gunnery')[0]?.roll },
  ])
  expect(scene.ship('kestrel').effects).toEqual([])
})

test('a later check has the bonus of its gunner, with no range penalty, computer or lock on, and costs no action', () => {
  const crew = [
    { ...GUNNER, skills: { gunnery: 7 } },
    { id: 'officer', role: 'science-officer' as const, skills: { computers: 40 }, ranks: { computers: 6 } },
  ]
  const scene = atGunnery(
    armedWith({ tracking: 2 }, { crew, computer: { bonus: 3 } }),
    raider({ position: at(0, -12) }),
  ).when({ ...SHOOT, computer: true }, { gunnery: 10 })
  expect(scene.rolls('gunnery')).toMatchObject([{ total: 16 }])
  scene.when(ADVANCE).when(ADVANCE).when({ type: 'lock-on', ship: 'kestrel', target: 'raider' })
  expect(scene.when(ADVANCE, { gunnery: 10 }).rolls('gunnery')[0]?.modifiers).toEqual([
    { source: 'gunnery', value: 7 },
  ])
  scene.when(SHOOT)
})

test('improved countermeasures spoil a later check', () => {
  const crew = [
    { id: 'officer', role: 'science-officer' as const, skills: { computers: 40 }, ranks: { computers: 12 } },
  ]
  const scene = atGunnery(armedWith({ tracking: 1 }), raider({ crew }))
    .when(SHOOT, { gunnery: 15 })
    .when(ADVANCE)
    .when(ADVANCE)
  scene
    .when({ type: 'improve-countermeasures', ship: 'raider', target: 'kestrel' })
    .when(ADVANCE, { gunnery: [19, 3] })
  expect(scene.ship('kestrel').effects.filter(({ kind }) => kind === 'projectile')).toEqual([])
})

test('it follows its target, and strikes the quadrant that it comes from', () => {
  const scene = launched(7).when({ type: 'set-ship', ship: 'raider', position: at(0, -1), reason })
  expect(nextGunnery(scene, { gunnery: 15 }).when(ADVANCE).eventsOf('damaged')).toMatchObject([
    { quadrant: 'aft' },
  ])
})

test('from a border it offers only the quadrant of its last hex', () => {
  const scene = atGunnery(armedWith({ tracking: 4 }), raider({ position: at(1, -2) }))
  const quadrants = scene.encounter.legalCommands({ type: 'shoot' })[0]?.quadrants
  const struck = scene.when(SHOOT, { gunnery: 15 }).when(ADVANCE).eventsOf('damaged')
  expect(quadrants).toEqual(struck.map(({ quadrant }) => quadrant))
})

test.each([
  [20, 15, 0],
  [15, 20, 1],
])('with a natural %i at launch and %i on arrival, it scores %i criticals', (launch, arrival, criticals) => {
  const scene = atGunnery(armedWith({ tracking: 2 }), raider()).when(SHOOT, { gunnery: launch })
  nextGunnery(scene, { gunnery: arrival, 'weapon-damage': 1 })
  expect(scene.when(ADVANCE).rolls('critical-system')).toHaveLength(criticals)
})

test('it outlives the ship that fired it', () => {
  const scene = launched(8, {}, { ...escort, side: 'players' }).when({
    type: 'set-ship',
    ship: 'kestrel',
    hull: -101,
    reason,
  })
  expect(nextGunnery(scene, { gunnery: 15, 'weapon-damage': 6 }).when(ADVANCE).ship('raider').hull).toBe(94)
})

test('it loses a target that is destroyed', () => {
  const scene = nextGunnery(
    launched(8, {}, escort).when({ type: 'set-ship', ship: 'raider', hull: -101, reason }),
  )
  expect(scene.eventsOf('noted')).toMatchObject([{ rule: 'tracking', note: 'A projectile loses Raider' }])
  expect(scene.ship('kestrel').effects).toEqual([])
})

test('it loses a target that hides', () => {
  const scene = given({ planet: { class: 'small' }, ships: [armedWith({ tracking: 1 }), raider()] })
    .when(ADVANCE)
    .when(ADVANCE)
  scene.when(SHOOT, { gunnery: 20 }).when({ type: 'set-ship', ship: 'raider', layer: 'ground', reason })
  expect(nextGunnery(scene).eventsOf('noted')).toMatchObject([{ note: 'A projectile loses Raider' }])
})

test('it is gone when combat ends', () => {
  expect(launched(8).when({ type: 'end' }).state.ships).toMatchObject({
    kestrel: { effects: [] },
    raider: { hull: 100 },
  })
})

test('a quantum projectile rerolls one miss after its launch', () => {
  const missed = atGunnery(armedWith({ tracking: 1, quantum: true }), raider()).when(SHOOT, { gunnery: 14 })
  expect(missed.rolls('gunnery')).toHaveLength(1)

  const scene = launched(20, { tracking: 2, quantum: true })
  for (const faces of [[15], [14, 15], [15], [14]]) {
    expect(scene.ship('kestrel').effects).toHaveLength(1)
    expect(nextGunnery(scene, { gunnery: faces }).rolls('gunnery')).toHaveLength(faces.length)
  }
  expect(scene.ship('kestrel').effects).toEqual([])
})
