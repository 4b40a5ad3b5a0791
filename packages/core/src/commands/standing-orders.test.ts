import { expect, test } from 'vitest'
import { bridge, refusalOf } from '../rules/crew/bridge.fixture.ts'

const ship = 'kestrel'
const set = (orders) => ({ type: 'set-orders', ship, orders })
const DEFAULTS = {
  freeAttack: true,
  pointDefense: true,
  computer: [],
  demand: [],
  tractor: 'hold',
  glide: true,
}

test.each(['engineering', 'helm', 'gunnery'])(
  'in the %s phase, the orders given change and the rest are kept',
  (phase) => {
    const scene = bridge(phase)
    expect(scene.ship(ship).orders).toEqual(DEFAULTS)
    scene
      .when(set({ freeAttack: 'cannon', tractor: 'pull' }))
      .when(set({ computer: ['windstorm'], tractor: undefined }))
    expect(scene.ship(ship).orders).toEqual({
      ...DEFAULTS,
      freeAttack: 'cannon',
      tractor: 'pull',
      computer: ['windstorm'],
    })
    expect(scene.eventsOf('ship-changed')).toMatchObject([{ rule: 'set-orders', ship }])
    expect(scene.when(set({ freeAttack: false })).ship(ship).orders.freeAttack).toBe(false)
  },
)

test.each(['dart', 'maser'])('a free attack cannot be ordered with %s', (freeAttack) => {
  const weapons = [
    { id: 'laser', arc: 'forward', range: 'short', damage: '1d4' },
    { id: 'dart', arc: 'forward', range: 'long', damage: '1d4', tracking: 10 },
  ]
  expect(refusalOf(bridge('helm', { weapons }), set({ freeAttack }))).toBe(
    `unknown-weapon: Kestrel has no direct-fire weapon "${freeAttack}".`,
  )
})

test('orders need a ship', () => {
  expect(bridge('helm').refuses({ ...set({}), ship: 'wren' }).code).toBe('unknown-ship')
})
