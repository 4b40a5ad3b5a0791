import { given } from '@aerobrake/testing'
import { describe, expect, test } from 'vitest'
import { ADVANCE, at, SHOOT } from '../combat/skirmish.fixture.ts'
import { bridge, duel, playTo, refusalOf } from '../crew/bridge.fixture.ts'
import { quadrants, story } from '../defences/defences.fixture.ts'

const act = (type, more) => ({ type, ship: 'kestrel', ...more })
const set = (ship, fields) => ({ type: 'set-ship', ship, reason: 'a test', ...fields })

describe('an emergency accelerator', () => {
  const JUMP = act('emergency-accelerator')
  const FITTED = { emergencyAccelerator: true, shields: quadrants(9, 8, 7, 6) }
  const charged = (ship) => playTo(bridge('engineering', { ...FITTED, ...ship }).when(JUMP), 'gunnery')

  test('gives up shields and fire, and then jumps out with a glitching core', () => {
    const scene = charged()
    expect(scene.ship('kestrel').shields).toEqual(quadrants(0))
    expect(refusalOf(scene, { ...SHOOT, weapon: 'laser' })).toBe(
      'cannot-act: The laser cannot fire while the accelerator charges.',
    )
    expect(scene.when(ADVANCE).ship('kestrel')).toMatchObject({
      unplaced: 'gone',
      position: at(0, -100),
      conditions: { powerCore: 'glitching' },
      shields: FITTED.shields,
    })
    expect(story(scene)).toContain(
      'charges the emergency accelerator. Kestrel will have no shields or weapons this round.',
    )
    expect(story(scene)).toContain("Kestrel's accelerator is spent")
    expect(story(scene, 'pirates')).toMatch(/Kestrel jumps 100 hexes.*Kestrel is out of the combat/s)
  })

  test('wins a scenario whose goal is to escape', () => {
    const scene = given({ escape: { side: 'players', distance: 30 }, ships: duel(FITTED) }).when(JUMP)
    expect(playTo(scene, 'gunnery').when(ADVANCE).state.outcome).toEqual({
      result: 'escape',
      side: 'players',
    })
  })

  test.each([
    [{ conditions: { engines: 'glitching' } }],
    [{ conditions: { powerCore: 'glitching' } }],
    [{ hull: 0 }],
  ])('is cancelled by %j, and the shields come back', (damage) => {
    const scene = charged().when(set('kestrel', damage)).when(ADVANCE)
    expect(scene.ship('kestrel')).toMatchObject({ position: at(0, 0), shields: FITTED.shields })
    expect(scene.ship('kestrel').counters).toEqual({})
    expect(story(scene)).toContain("Kestrel's jump is cancelled.")
  })

  test('gives the shields back if the combat ends first', () => {
    expect(charged().when({ type: 'end' }).ship('kestrel').shields).toEqual(FITTED.shields)
  })

  test('changes no shields on a ship that has none', () => {
    expect(story(charged({ shields: 0 }).when(ADVANCE))).not.toContain('shields are now')
  })

  test('does nothing until it is used', () => {
    const scene = bridge('gunnery', FITTED).when({ ...SHOOT, weapon: 'laser' })
    expect(scene.ship('kestrel').shields).toEqual(FITTED.shields)
    expect(scene.when(ADVANCE).ship('kestrel').position).toEqual(at(0, 0))
  })

  test('needs the system, sound engines and open flight', () => {
    expect(bridge('engineering').refuses(JUMP).message).toContain('needs an emergency accelerator')
    expect(refusalOf(bridge('engineering', { ...FITTED, conditions: { engines: 'glitching' } }), JUMP)).toBe(
      'cannot-act: Kestrel cannot jump: its engines or power core are damaged.',
    )
    const landed = given({
      planet: { class: 'small', size: 8, moons: [] },
      ships: duel({ ...FITTED, layer: 'ground', position: at(0, 1) }),
    })
    expect(landed.refuses(JUMP).message).toBe('Kestrel cannot jump: it is not in open flight.')
  })
})
