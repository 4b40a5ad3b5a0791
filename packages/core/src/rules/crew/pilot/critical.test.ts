import { expect, test } from 'vitest'
import { modifiersOf, playTo } from '../bridge.fixture.ts'
import { aboard, act, explained, ship, shoot, target } from '../later.fixture.ts'

test.each([
  ['maneuver', 0, 2],
  ['barrel-roll', 0, 2],
  ['evade', 2, 4],
  ['audacious-gambit', 0, 4],
])('%s gives +%i AC and TL, and +%i on a critical success', (type, usual, critical) => {
  expect(act(aboard('helm'), type, 19).status(ship)).toMatchObject({ ac: 15 + usual, tl: 14 + usual })
  expect(act(aboard('helm'), type, 20).status(ship)).toMatchObject({ ac: 15 + critical, tl: 14 + critical })
})

test.each([
  ['back-off', 'FFFFFFFF', true],
  ['back-off', 'FRF', true],
  ['back-off', 'RF', false],
  ['flip-and-burn', 'FFFFFFFF', true],
  ['flip-and-burn', 'FR', false],
  ['slide', 'FFR', true],
  ['slide', 'FFRR', false],
  ['slide', 'FRF', false],
])('a critical %s allows %s: %s', (type, path, legal) => {
  const flies = (face) =>
    act(
      aboard('helm', {}, { position: { q: 9, r: 9 } }),
      type,
      face,
      type === 'slide' ? { toward: 'port' } : {},
    ).encounter.dispatch({
      type: 'fly',
      ship,
      path,
    }).ok
  expect([flies(19), flies(20)]).toEqual([false, legal])
})

test.each([
  [19, 'forward', undefined],
  [20, 'forward', 2],
  [20, 'turret', 2],
  [20, 'aft', undefined],
])('after a flyby on a %i, a gun in the %s has %s', (face, arc, bonus) => {
  const weapons = [
    { id: 'laser', arc, range: 'short', damage: '1d4' },
    { id: 'cannon', arc: 'forward', range: 'short', damage: '1d4' },
  ]
  const scene = act(aboard('helm', { weapons }), 'flyby', face, { target, arc: 'forward' })
  shoot(playTo(scene.when({ type: 'fly', ship, path: 'FFFFF' }), 'gunnery'))
  expect(modifiersOf(scene, 'gunnery').flyby).toBe(bonus)
  expect(JSON.stringify(explained(scene, 'gunnery').modifiers).includes('critical success')).toBe(bonus === 2)
})
