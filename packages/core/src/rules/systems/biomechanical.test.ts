import { describe, expect, test } from 'vitest'
import { ADVANCE, fly } from '../combat/skirmish.fixture.ts'
import { bridge, playTo } from '../crew/bridge.fixture.ts'
import { story, struck } from '../defences/defences.fixture.ts'

const act = (type, more) => ({ type, ship: 'kestrel', ...more })
const ENGINES = { 'critical-system': 80 }

describe('a biomechanical ship', () => {
  const GROWN = { biomechanical: true }

  test.each([
    ['medium', 4, -1],
    ['medium', 8, undefined],
    ['medium', 10, -1],
    ['medium', 12, -1],
    ['medium', 14, undefined],
    ['supercolossal', 6, -1],
    ['supercolossal', 10, undefined],
  ])(
    'that is %s, at speed %i, gains 2 from its first critical only, and Piloting %s',
    (size, speed, piloting) => {
      const scene = struck({}, { ...GROWN, size, speed }, 41, { 'critical-system': [80, 80] })
      const { effects } = scene.ship('raider')
      expect(scene.status('raider').speed).toBe(speed + 2)
      expect(effects.slice(1)).toMatchObject(
        piloting ? [{ kind: 'bonus', value: piloting, on: { skill: 'piloting' } }] : [],
      )
      expect(story(scene)).toContain('Raider has +2 speed')
    },
  )

  test('is no faster for damage alone, nor is another ship for a critical', () => {
    expect(struck({}, GROWN, 20).status('raider').speed).toBe(8)
    expect(struck({}, {}, 21, ENGINES).status('raider').speed).toBe(8)
  })

  test.each([
    [GROWN, 'evade', 6, 18],
    [GROWN, 'evade', 5, 15],
    [{ ...GROWN, tier: 6 }, 'evade', 1, 13],
    [GROWN, 'maneuver', 20, 15],
    [{}, 'evade', 6, 17],
  ])('%j, after %s on a %i, has AC %i for the round', (ship, type, face, ac) => {
    const scene = bridge('helm', ship)
      .when(act(type), { [type]: face })
      .when(fly('F'))
    expect(scene.status('kestrel').ac).toBe(ac)
    expect(playTo(scene, 'engineering', 2).status('kestrel').ac).toBe(15)
  })

  test('speeds up on top of a divert', () => {
    const scene = bridge('engineering', GROWN).when(act('divert', { to: 'engines' }), { divert: 10 })
    playTo(scene, 'gunnery').when(
      { type: 'shoot', ship: 'raider', weapon: 'laser', target: 'kestrel' },
      { gunnery: 20 },
    )
    expect(scene.when(ADVANCE, ENGINES).status('kestrel').speed).toBe(10)
  })

  test('still speeds up in a round in which it evades', () => {
    const scene = bridge('helm', GROWN).when(act('evade'), { evade: 6 }).when(fly(''))
    playTo(scene, 'gunnery').when(
      { type: 'shoot', ship: 'raider', weapon: 'laser', target: 'kestrel' },
      { gunnery: 20 },
    )
    expect(scene.when(ADVANCE, ENGINES).status('kestrel').speed).toBe(10)
  })

  test.each([
    [GROWN, 'low', 1],
    [GROWN, 'medium', 2],
    [GROWN, 'high', 4],
    [GROWN, 'severe', 4],
    [{}, 'high', 0],
  ])('%j takes from %s radiation %i criticals', (ship, irradiate, criticals) => {
    expect(struck({ irradiate }, { ...ship, shields: 40 }, 1).rolls('critical-system')).toHaveLength(
      criticals,
    )
  })

  test('takes none from its own abysium core', () => {
    const scene = struck({}, { ...GROWN, materials: { core: 'abysium' } }, 21, { 'critical-system': 100 })
    expect(scene.rolls('critical-system')).toHaveLength(1)
  })
})
