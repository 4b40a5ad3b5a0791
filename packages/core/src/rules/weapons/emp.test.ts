import type { ShipInput } from '@aerobrake/events'
import type { Scene, Script } from '@aerobrake/testing'
import { describe, expect, test } from 'vitest'
import { ADVANCE, armedWith, atGunnery, atHelm, GUNNER, raider, SHOOT } from '../combat/skirmish.fixture.ts'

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
