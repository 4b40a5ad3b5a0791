import type { ShipInput } from '@aerobrake/events'
import type { Scene, Script } from '@aerobrake/testing'
import { describe, expect, test } from 'vitest'
import {
  ADVANCE,
  armedWith,
  atGunnery,
  atHelm,
  fly,
  GUNNER,
  hit,
  nextGunnery,
  PILOT,
  raider,
  SHOOT,
} from '../combat/skirmish.fixture.ts'

/** From one engineering phase to the next. */
const round = (scene: Scene) => scene.when(ADVANCE).when(ADVANCE).when(ADVANCE)

describe('EMP', () => {
  const pulse = (target: Partial<ShipInput>, landing: Script, gunnery = 15) =>
    atGunnery(armedWith({ emp: true }), raider(target))
      .when(SHOOT, { gunnery })
      .when(ADVANCE, landing)

  test('makes a system glitch for 1d4 rounds, and deals no damage', () => {
    const scene = pulse({}, { 'emp-system': 70, 'emp-duration': 2 })
    const [duration] = scene.rolls('emp-duration')
    expect(duration).toMatchObject({ sides: 4, cause: scene.rolls('emp-system')[0]?.roll })
    expect(scene.ship('raider')).toMatchObject({
      hull: 100,
      effects: [{ rule: 'emp', cause: duration?.roll }],
    })
    const engines = () => scene.status('raider').systems.engines
    expect([engines(), round(scene) && engines(), round(scene) && engines()]).toEqual([
      'glitching',
      'glitching',
      'nominal',
    ])
  })

  test('worsens a damaged system by a step', () => {
    expect(
      pulse({ conditions: { engines: 'glitching' } }, { 'emp-system': 70 }).status('raider').systems.engines,
    ).toBe('malfunctioning')
  })

  test('is blocked by shields on the struck quadrant only', () => {
    const blocked = pulse({ shields: { forward: 1, port: 0, starboard: 0, aft: 0 } }, {})
    expect(blocked.eventsOf('noted')).toMatchObject([
      { rule: 'emp', ship: 'raider', note: 'The shields block the pulse' },
    ])
    expect(blocked.ship('raider')).toMatchObject({ effects: [], shields: { forward: 1 } })
    expect(
      pulse({ shields: { forward: 0, port: 9, starboard: 9, aft: 9 } }, {}).rolls('emp-system'),
    ).toHaveLength(1)
  })

  test.each([
    [
      [5, 70],
      ['lifeSupport', 'engines'],
    ],
    [
      [70, 70],
      ['engines', 'powerCore'],
    ],
    [[90, 90], ['powerCore']],
  ])('on a critical with d% %j scrambles %j', (faces, systems) => {
    expect(pulse({}, { 'emp-system': faces }, 20).ship('raider').effects).toMatchObject(
      systems.map((system) => ({ system })),
    )
  })

  test('on a critical goes first to a targeted system', () => {
    const crew = [GUNNER, { id: 'officer', role: 'science-officer' as const, skills: { computers: 40 } }]
    const scene = atHelm(armedWith({ emp: true }, { crew }), raider())
      .when({ type: 'target-system', ship: 'kestrel', target: 'raider', system: 'engines' })
      .when(ADVANCE)
      .when(SHOOT, { gunnery: 19 })
      .when(ADVANCE, { 'emp-system': 5 })
    expect(scene.ship('raider').effects).toMatchObject([{ system: 'engines' }, { system: 'lifeSupport' }])
  })
})

test.each([
  ['low', 1, 'low radiation for 1 round (Fortitude DC 13)'],
  ['medium', 2, 'medium radiation for 2 rounds (Fortitude DC 17)'],
  ['high', 3, 'high radiation for 3 rounds (Fortitude DC 22)'],
  ['severe', 4, 'severe radiation for 4 rounds (Fortitude DC 30)'],
] as const)('irradiate %s reaches the unprotected through shields', (irradiate, rounds, to) => {
  const crew = [GUNNER, { ...GUNNER, id: 'suited', protected: true }]
  const scene = hit(atGunnery(armedWith({ irradiate }), raider({ crew, shields: 80 })), 5, {
    'irradiate-duration': rounds,
  })
  const cause = scene.rolls('irradiate-duration')[0]?.roll
  expect(scene.eventsOf('crew-exposed')).toEqual([
    { type: 'crew-exposed', rule: 'irradiate', cause, ship: 'raider', crew: ['gunner'], to },
  ])
})

describe('a vortex', () => {
  const cannon = armedWith({ vortex: true })
  const piloted = (target: Partial<ShipInput>) =>
    atHelm(cannon, raider({ crew: [PILOT], ...target }))
      .when(fly('', 'raider'))
      .when(ADVANCE)

  test.each([
    ['good', 2, 9],
    ['clumsy', 4, 10],
  ] as const)(
    'damages an unshielded %s ship, halves its speed and worsens its handling',
    (maneuverability, turnDistance, total) => {
      const scene = hit(piloted({ speed: 7, maneuverability }), 9, { 'vortex-duration': 1 })
      expect(scene.rolls('vortex')).toEqual([])
      expect(scene.ship('raider').hull).toBe(91)
      expect(scene.status('raider')).toMatchObject({ speed: 3, turnDistance })
      expect(scene.when(ADVANCE, { 'helm-order': 10 }).rolls('helm-order')[1]).toMatchObject({ total })
      expect(scene.when(fly('', 'raider')).when(ADVANCE).when(ADVANCE).status('raider').speed).toBe(7)
    },
  )

  test.each([
    [21, 10],
    [20, 0],
  ])('against shields, Piloting %i at tier 4 leaves %i SP and the hull whole', (total, forward) => {
    const crew = [{ ...PILOT, skills: { piloting: 6 } }]
    const scene = hit(piloted({ crew, shields: 40 }), 50, { vortex: total - 5 })
    const [check] = scene.rolls('vortex')
    expect(check).toMatchObject({ total, dc: 21 })
    expect(scene.ship('raider')).toMatchObject({
      hull: 100,
      shields: { forward, port: 10, starboard: 10, aft: 10 },
    })
    expect(scene.eventsOf('ship-changed')).toMatchObject(
      forward ? [] : [{ rule: 'vortex', cause: check?.roll }],
    )
    expect(scene.status('raider').speed).toBe(4)
  })

  test.each([
    [4, 1, 5],
    [2, 3, 5],
  ])('for %i rounds and another for %i last until round %i, without stacking', (first, second, last) => {
    const scene = hit(atGunnery(cannon, raider()), 1, { 'vortex-duration': first })
      .when(ADVANCE)
      .when(ADVANCE)
    hit(scene, 1, { 'vortex-duration': second })
    expect(scene.status('raider')).toMatchObject({ speed: 4, turnDistance: 2 })
    expect(scene.ship('raider').effects).toMatchObject(
      Array(2).fill({ rule: 'vortex', until: { round: last } }),
    )
  })
})

test('a weapon with no such property leaves nothing behind', () => {
  const scene = nextGunnery(
    atGunnery(armedWith({}), raider()).when(SHOOT, { gunnery: 15, 'weapon-damage': 1 }),
  )
  expect([scene.ship('kestrel').effects, scene.ship('raider').effects]).toEqual([[], []])
})
