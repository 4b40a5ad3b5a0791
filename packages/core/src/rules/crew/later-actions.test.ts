import { describe, expect, test } from 'vitest'
import { bridge, crewOf } from './bridge.fixture.ts'
import { aboard, act, entryOf, menuOf, ship, target, told } from './later.fixture.ts'

describe('a critical success', () => {
  const evade = (scene, face) => act(scene, 'evade', face).status(ship).ac

  test('needs the switch', () => {
    const scene = bridge('helm')
    expect(entryOf(scene, 'pilot', 'evade').critical).toBeUndefined()
    expect(evade(scene, 20)).toBe(17)
    expect(told(scene)).toContain(': passed')
  })

  test('needs a natural 20', () => {
    expect(evade(aboard('helm'), 19)).toBe(17)
    const scene = aboard('helm')
    expect(entryOf(scene, 'pilot', 'evade').critical).toBe('The bonus is +4.')
    expect(evade(scene, 20)).toBe(19)
    expect(told(scene, 'players')).toContain('Piloting 20 + 10 = 30 against DC 16: a critical success.')
  })

  test('a natural 20 at +5 fails against DC 26', () => {
    const scene = aboard('helm', { crew: crewOf({ pilot: { skills: { piloting: 5 } } }) })
    act(scene, 'audacious-gambit', 20)
    expect(told(scene)).toContain('20 + 5 = 25 against DC 26: failed.')
    expect(scene.status(ship).ac).toBe(15)
  })

  test('a 20 that is set aside is none', () => {
    const scene = aboard(
      'engineering',
      {},
      {
        crew: crewOf({ cap: { role: 'magic-officer', skills: { mysticism: 20 }, ranks: { mysticism: 6 } } }),
      },
    )
    scene.when({ type: 'mystic-haze', ship: target }, { 'mystic-haze': 10 })
    scene.when({ type: 'advance' }, { 'kestrel/helm-order': 1, 'raider/helm-order': 20 })
    expect(told(act(scene, 'scan', [20, 10], { target }))).not.toMatch(/critical|weak spot/)
  })

  test('a minor action has none', () => {
    const scene = act(aboard('helm'), 'visual-identification', 20, { crew: 'cap', target })
    expect(told(scene)).toContain(': passed')
  })
})

describe('a menu', () => {
  test("lists the role's own actions, then the open ones, then the minor ones", () => {
    expect(menuOf(aboard('engineering'), 'gun').map(({ type }) => type)).toEqual([
      ...['shoot', 'fire-at-will', 'broadside', 'precise-targeting'],
      ...['range-finding', 'ready-weapon-system', 'erratic-maneuvering', 'feign-disaster'],
      ...['glide', 'snap-shot', 'visual-identification', 'harrying-shot'],
      'change-role',
    ])
  })

  test('says which are open and which are free', () => {
    const scene = aboard('engineering', { imperialShrine: true })
    const marked = (key) => menuOf(scene, 'cap').flatMap((action) => (action[key] ? action.type : []))
    expect(marked('free')).toEqual(['imperial-shrine'])
    expect(marked('open')).toHaveLength(4)
  })
})
