import { describe, expect, test } from 'vitest'
import { bridge, crewOf, offers, officer, playTo, refusalOf } from '../bridge.fixture.ts'

const ship = 'kestrel'

describe('orders', () => {
  const orders = (target) => ({ type: 'orders', ship, target })
  const scan = { type: 'scan', ship, target: 'raider', crew: 'sci' }
  const balance = { type: 'balance', ship, crew: 'sci' }

  test.each([
    ['engineering', ['eng engineering']],
    ['helm', ['pilot piloting', 'sci computers']],
    ['gunnery', ['gun gunnery']],
  ])('in the %s phase, go to %j', (phase, expected) => {
    const offered = offers(bridge(phase), 'orders')
    expect(offered.map(({ command, check }) => `${command.target} ${check.modifiers[0].source}`)).toEqual(
      expected,
    )
  })

  test('let that one member take two different actions, this round', () => {
    const scene = bridge('helm').when(orders('sci'), { orders: 11 }).when(scan)
    expect(refusalOf(scene, scan)).toBe(
      "already-used: The science officer's second action must differ from the first.",
    )
    expect(refusalOf(scene.when(balance), { ...scan, type: 'lock-on' })).toBe(
      'already-used: The science officer has already acted this round.',
    )
    expect(refusalOf(scene.when({ type: 'evade', ship }), { type: 'maneuver', ship })).toBe(
      'already-used: The pilot has already acted this round.',
    )
    expect(playTo(scene, 'helm', 2).when(scan).refuses(balance).code).toBe('already-used')
  })

  test('that fail give no second action', () => {
    expect(bridge('helm').when(orders('sci'), { orders: 10 }).when(scan).refuses(balance).code).toBe(
      'already-used',
    )
  })

  test('come as the phase begins, before anyone acts in the role', () => {
    const scene = bridge('helm', {
      crew: crewOf({}, officer('ione', 'science-officer'), officer('cook', 'none')),
    }).when(scan)
    expect(refusalOf(scene, orders('ione'))).toBe(
      'illegal-target: Orders for Ione must come as the helm phase begins.',
    )
    expect(refusalOf(scene, orders('gun'))).toBe(
      'illegal-target: Orders for the gunner must come as the gunnery phase begins.',
    )
    expect(refusalOf(scene, orders('cook'))).toBe('illegal-target: Cook has no role to take orders in.')
  })

  test('a pilot acts twice but moves once, as the later action allows', () => {
    const scene = bridge('helm', {}, { position: { q: 5, r: 0 } }).when(orders('pilot'), { orders: 11 })
    scene.when({ type: 'evade', ship }, { evade: 6 })
    expect(refusalOf(scene, { type: 'turn-in-place', ship })).toBe(
      "already-used: The pilot's second action must differ from the first.",
    )
    scene.when({ type: 'full-power', ship }).when({ type: 'fly', ship, path: 'F'.repeat(12) })
    expect(scene.ship(ship).position).toEqual({ q: 0, r: -12 })
    expect(scene.status(ship).ac).toBe(17)
    expect(scene.refuses({ type: 'fly', ship, path: 'F' }).code).toBe('not-your-turn')
  })
})
