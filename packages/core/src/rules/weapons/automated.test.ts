import { expect, test } from 'vitest'
import { ADVANCE, at, gun, raider, SHOOT } from '../combat/skirmish.fixture.ts'
import { modifiersOf } from '../crew/bridge.fixture.ts'
import { gunfight, reason, story } from './gunfight.fixture.ts'

const AUTOMATED = { automated: true }
const escort = (q: number, r: number) => raider({ id: 'escort', position: at(q, r) })
const targets = (scene) => scene.rolls('gunnery').map(({ target }) => target)

test.each([
  [4, 11, 95],
  [4, 10, 100],
  [0.5, 15, 95],
  [0.5, 14, 100],
])('at tier %d, with nobody aboard, a roll of %i leaves a hull of %i', (tier, gunnery, hull) => {
  const scene = gunfight(AUTOMATED, { tier, crew: [] })
  scene.when(ADVANCE, hull < 100 ? { gunnery, 'weapon-damage': 5 } : { gunnery })
  expect(scene.ship('raider').hull).toBe(hull)
})

test('only the automated weapon fires, without the gunner', () => {
  const weapons = [gun({ id: 'manual' }), gun(AUTOMATED)]
  const scene = gunfight({}, { weapons, crew: [{ id: 'gunner', role: 'gunner', skills: { gunnery: 9 } }] })
  expect(scene.when(ADVANCE, { gunnery: 2 }).rolls('gunnery')).toMatchObject([{ weapon: 'gun', total: 6 }])
  expect(story(scene)).toContain('Kestrel fires its gun at Raider. Gunnery 2 + 4')
})

test('no crew action helps it', () => {
  const crew = [
    { id: 'sci', role: 'science-officer', skills: { computers: 30 }, ranks: { computers: 6 }, level: 6 },
  ] as const
  const scene = gunfight(AUTOMATED, { crew: [...crew] })
    .when(ADVANCE, { gunnery: 1 })
    .when(ADVANCE)
  scene.when({ type: 'lock-on', ship: 'kestrel', target: 'raider' }).when(ADVANCE).when(ADVANCE)
  expect(modifiersOf(scene, 'gunnery')).toEqual({ automated: 4 })
})

test.each([
  ['the nearer ship', escort(0, -2), {}, 'escort'],
  ['the nearer ship', escort(0, -4), {}, 'raider'],
  ['no ship outside its arc', escort(0, 1), {}, 'raider'],
  ['no disabled ship', { ...escort(0, -2), currentHull: 0 }, {}, 'raider'],
  ['by a die on a tie', escort(1, -3), { 'automated-target': 1 }, 'raider'],
  ['by a die on a tie', escort(1, -3), { 'automated-target': 2 }, 'escort'],
])('it picks %s (case %#)', (_, other, script, target) => {
  expect(targets(gunfight(AUTOMATED, {}, {}, other).when(ADVANCE, script))).toEqual([target])
})

test.each([
  ['a gunner has fired it', (scene) => scene.when(SHOOT)],
  [
    'it is switched off',
    (scene) => scene.when({ type: 'set-orders', ship: 'kestrel', orders: { automated: false } }),
  ],
  ['its ship is disabled', (scene) => scene.when({ type: 'set-ship', ship: 'kestrel', hull: 0, reason })],
  [
    'its arc is wrecked',
    (scene) =>
      scene.when({ type: 'set-ship', ship: 'kestrel', conditions: { forwardWeapons: 'wrecked' }, reason }),
  ],
  [
    'no enemy is in its arc',
    (scene) => scene.when({ type: 'set-ship', ship: 'kestrel', facing: 's', reason }),
  ],
])('it does not fire if %s', (_, change) => {
  expect(targets(change(gunfight(AUTOMATED)).when(ADVANCE))).toEqual([])
})

test('it holds its fire while its ship is hidden', () => {
  expect(targets(gunfight(AUTOMATED, { hidden: true }).when(ADVANCE))).toEqual([])
})

test('it can be switched on again', () => {
  const scene = gunfight(AUTOMATED, { orders: { automated: false } })
  scene.when({ type: 'set-orders', ship: 'kestrel', orders: { automated: true } })
  expect(story(scene)).toContain('switch automated weapons on')
  expect(targets(scene.when(ADVANCE))).toEqual(['raider'])
})

test('its projectile flies on with the same bonus', () => {
  const scene = gunfight({ ...AUTOMATED, tracking: 2, limitedFire: 1 }).when(ADVANCE, { gunnery: 11 })
  scene.when(ADVANCE).when(ADVANCE, { gunnery: 11 })
  expect(scene.rolls('gunnery')).toMatchObject([{ total: 15, success: true }])
})
