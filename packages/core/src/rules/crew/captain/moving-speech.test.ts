import { testShip } from '@aerobrake/testing'
import { describe, expect, test } from 'vitest'
import { bridge, offers, officer, playTo } from '../bridge.fixture.ts'

const ship = 'kestrel'
const shoot = { type: 'shoot', ship, weapon: 'laser', target: 'raider' }
const ally = testShip({
  id: 'wren',
  position: { q: 3, r: 0 },
  crew: [officer('cap', 'captain'), officer('eng', 'engineer')],
})

describe('moving speech', () => {
  const speech = { type: 'moving-speech', ship }
  const divert = { type: 'divert', to: 'engines' }

  test("has the side's crews keep the better of two rolls", () => {
    const scene = bridge('engineering', {}, {}, ally).when(speech, { 'moving-speech': 16 })
    for (const each of ['kestrel', 'wren']) {
      expect(scene.when({ ...divert, ship: each }, { divert: [1, 6] }).rolls('divert')).toMatchObject([
        { keep: 'better', discarded: true },
        { keep: 'better', success: true },
      ])
      expect(scene.status(each).speed).toBe(10)
    }
    expect(scene.when({ ...divert, ship: 'raider' }).rolls('divert')).toHaveLength(1)
  })

  test('covers every action of the phase, and no later one', () => {
    const scene = bridge('helm').when(speech, { 'moving-speech': 16 })
    expect(offers(scene, 'evade')[0].check.chance).toBe(1 - (5 / 20) ** 2)
    expect(scene.when({ type: 'balance', ship }).rolls('balance')).toHaveLength(2)
    expect(scene.when({ type: 'evade', ship }).rolls('evade')).toHaveLength(2)
    expect(playTo(scene, 'gunnery').when(shoot).rolls('gunnery')).toHaveLength(1)
  })

  test('passes over a disabled ally', () => {
    const scene = bridge('helm', {}, {}, { ...ally, currentHull: 0 }).when(speech, { 'moving-speech': 16 })
    expect(scene.eventsOf('effect-began')).toMatchObject([{ ship, effect: { on: { only: 'actions' } } }])
  })
})
