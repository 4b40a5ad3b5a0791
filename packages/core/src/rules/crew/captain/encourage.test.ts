import { describe, expect, test } from 'vitest'
import { bridge, crewOf, modifiersOf, offers, officer, playTo, refusalOf } from '../bridge.fixture.ts'

const ship = 'kestrel'
const shoot = { type: 'shoot', ship, weapon: 'laser', target: 'raider' }
const shots = ['laser', 'cannon'].map((weapon) => ({ weapon, target: 'raider' }))
const totals = (scene, rule) => scene.rolls(rule).map(({ total }) => total)

describe('encourage', () => {
  const encourage = { type: 'encourage', ship, target: 'pilot' }

  test.each([
    ['piloting', 10],
    ['diplomacy', 15],
  ])('with %s, at DC %i, gives +2 to an action but not to the helm order', (skill, dc) => {
    const scene = bridge('engineering', { crew: crewOf({ cap: { skills: {} } }) })
    expect(scene.when({ ...encourage, skill }, { encourage: dc }).rolls('encourage')).toMatchObject([
      { skill, dc, success: true },
    ])
    expect(modifiersOf(playTo(scene, 'helm'), 'helm-order')).toEqual({ piloting: 10 })
    expect(modifiersOf(scene.when({ type: 'scan', ship, target: 'raider' }), 'scan')).toEqual({
      computers: 10,
    })
    expect(modifiersOf(scene.when({ type: 'evade', ship }), 'evade')).toEqual({ piloting: 10, encourage: 2 })
  })

  test.each([
    [{ piloting: 1, diplomacy: 5 }, 'piloting'],
    [{ piloting: 0, diplomacy: 5 }, 'diplomacy'],
  ])('a captain with %o uses the likelier skill, %s', (skills, skill) => {
    const scene = bridge('helm', { crew: crewOf({ cap: { skills } }) }).when(encourage)
    expect(scene.rolls('encourage')).toMatchObject([{ skill }])
  })

  test.each([
    ['piloting', undefined],
    [undefined, undefined],
    ['diplomacy', 2],
  ])("with %s, the pilot's snap shot gains %s", (skill, bonus) => {
    const scene = bridge('gunnery').when({ ...encourage, skill }, { encourage: 20 })
    expect(modifiersOf(scene.when({ ...shoot, type: 'snap-shot', crew: 'pilot' }), 'gunnery').encourage).toBe(
      bonus,
    )
  })

  test('helps one shot of a volley', () => {
    const scene = bridge('gunnery').when({ ...encourage, target: 'gun' }, { encourage: 20 })
    expect(totals(scene.when({ type: 'fire-at-will', ship, shots }, { gunnery: [1, 1] }), 'gunnery')).toEqual(
      [9, 7],
    )
  })

  test("takes Diplomacy or the skill of the target's role", () => {
    const scene = bridge('helm', { crew: crewOf({}, officer('cook', 'none')) })
    expect(refusalOf(scene, { ...encourage, skill: 'bluff' })).toBe(
      'illegal-choice: Encouraging the pilot takes diplomacy or piloting.',
    )
    expect(
      offers(scene, 'encourage').map(
        ({ command, check }) => `${command.target} ${command.skill} ${check.dc}`,
      ),
    ).toEqual([
      ...['eng diplomacy 15', 'eng engineering 10', 'pilot diplomacy 15', 'pilot piloting 10'],
      ...['sci diplomacy 15', 'sci computers 10', 'gun diplomacy 15', 'gun gunnery 10', 'cook diplomacy 15'],
    ])
  })
})
