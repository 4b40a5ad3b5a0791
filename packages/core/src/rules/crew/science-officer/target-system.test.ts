import { testShip } from '@aerobrake/testing'
import { describe, expect, test } from 'vitest'
import { bridge, offers, playTo } from '../bridge.fixture.ts'

const ship = 'kestrel'
const aimed = (type, fields = {}) => ({ type, ship, target: 'raider', ...fields })
const shoot = aimed('shoot', { weapon: 'laser' })
const rook = testShip({ id: 'rook', side: 'pirates', position: { q: 0, r: -2 }, crew: [] })

describe('target system', () => {
  const target = (system, fields = {}) => aimed('target-system', { system, ...fields })
  const aimAt = (system) => bridge('helm', {}, {}, rook).when(target(system), { 'target-system': 6 })
  const hit = (scene, gunnery, fields = {}) =>
    playTo(scene, 'gunnery')
      .when({ ...shoot, ...fields }, { gunnery })
      .when({ type: 'advance' })
  const damage = (scene, id = 'raider') => scene.ship(id).conditions

  test.each([
    [19, { engines: 'glitching' }],
    [18, {}],
  ])('the next hit, with a face of %i, does %j, and uses it up', (face, conditions) => {
    const scene = hit(aimAt('engines'), face)
    expect(damage(scene)).toEqual(conditions)
    expect(damage(hit(scene, 19))).toEqual(conditions)
  })

  test('it waits through misses, rounds and hits on other ships', () => {
    const scene = hit(hit(aimAt('sensors'), 1), 19, { target: 'rook' })
    expect(damage(scene, 'rook')).toEqual({})
    expect(damage(hit(scene, 19))).toEqual({ sensors: 'glitching' })
  })

  test('one system is targeted on each enemy', () => {
    const scene = aimAt('sensors')
    playTo(scene, 'helm', 2).when(target('lifeSupport', { target: 'rook' }), { 'target-system': 20 })
    playTo(scene, 'helm', 3).when(target('powerCore'), { 'target-system': 6 })
    expect(scene.ship(ship).effects.map(({ target, system }) => `${target} ${system}`)).toEqual([
      'rook lifeSupport',
      'raider powerCore',
    ])
  })

  test('is offered for each row of the critical table', () => {
    expect(offers(bridge('helm'), 'target-system').map(({ command }) => command.system)).toEqual([
      'lifeSupport',
      'sensors',
      'weapons',
      'engines',
      'powerCore',
    ])
  })
})
