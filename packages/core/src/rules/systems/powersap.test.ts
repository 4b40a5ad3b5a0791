import { describe, expect, test } from 'vitest'
import { ADVANCE, armedWith, at, atGunnery, hit, kestrel, raider, SHOOT } from '../combat/skirmish.fixture.ts'
import { quadrants, story } from '../defences/defences.fixture.ts'
import { powersap } from './powersap.ts'

const set = (ship, fields) => ({ type: 'set-ship', ship, reason: 'a test', ...fields })
const ENGINES = { 'critical-system': 80 }

describe('a powersap', () => {
  const close = (weapon = { melee: true }, ship = { powersap: true }) =>
    atGunnery(
      armedWith(weapon, { speed: 0, powerCore: 100, shields: 0, maxShields: 40, ...ship }),
      raider({ position: at(0, -1), shields: 80 }),
    )

  test.each([
    [1, 'engines', { effects: [{ kind: 'handling', speed: 2 }] }],
    [2, 'science', { effects: [{ kind: 'bonus', value: 2 }] }],
    [3, 'weapons', { effects: [{ kind: 'mark', rule: 'divert' }] }],
    [4, 'shields', { effects: [], shields: quadrants(2, 1) }],
  ])('adds a critical to a melee hit, and on a %i feeds the %s', (face, fed, after) => {
    const scene = hit(close(), 1, { ...ENGINES, powersap: face })
    expect(scene.ship('raider').conditions).toEqual({ engines: 'glitching' })
    expect(scene.ship('kestrel')).toMatchObject(after)
    expect(story(scene)).toContain("Kestrel's powersap drains its target.")
    expect(story(scene)).toContain(`Kestrel's powersap feeds its ${fed}`)
  })

  test('works once a combat', () => {
    const scene = close()
    expect(powersap.facts(scene.ship('kestrel'))).toEqual([])
    hit(hit(scene, 1, { powersap: 2 }).when(ADVANCE).when(ADVANCE), 1)
    expect([...scene.rolls('critical-system'), ...scene.rolls('powersap')]).toEqual([])
    expect(powersap.facts(scene.ship('kestrel'))).toEqual(['Powersap used'])
  })

  test('needs the system and a melee weapon', () => {
    for (const scene of [close({}), close(undefined, {})])
      expect(hit(scene, 1).rolls('critical-system')).toEqual([])
  })

  test('feeds nothing on a disabled ship', () => {
    const scene = atGunnery(
      armedWith({ melee: true }, { powersap: true }),
      raider({ position: at(0, -1) }),
      kestrel({ id: 'ally', position: at(5, 5) }),
    )
    scene
      .when(SHOOT, { gunnery: 15, 'weapon-damage': 1 })
      .when(set('kestrel', { hull: 0 }))
      .when(ADVANCE)
    expect([scene.state.round, scene.rolls('powersap')]).toEqual([2, []])
  })
})
