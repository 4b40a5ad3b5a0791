import { describe, expect, test } from 'vitest'
import { bridge, modifiersOf, offers, playTo, refusalOf } from '../bridge.fixture.ts'

const ship = 'kestrel'
const shoot = { type: 'shoot', ship, weapon: 'laser', target: 'raider' }
const shots = ['laser', 'cannon'].map((weapon) => ({ weapon, target: 'raider' }))
const totals = (scene, rule) => scene.rolls(rule).map(({ total }) => total)

describe('demand', () => {
  const demand = { type: 'demand', ship, target: 'gun' }

  test("gives +4 to its target's next check only", () => {
    const scene = bridge('helm').when(demand, { demand: 11 })
    expect(modifiersOf(scene.when({ type: 'evade', ship }), 'evade')).toEqual({ piloting: 10 })
    playTo(scene, 'gunnery').when({ type: 'fire-at-will', ship, shots }, { gunnery: [1, 1] })
    expect(totals(scene, 'gunnery')).toEqual([11, 7])
    expect(scene.eventsOf('effect-ended')).toMatchObject([
      { rule: 'demand', cause: scene.rolls('gunnery')[0].roll },
    ])
  })

  test('helps a check that is not an action', () => {
    const scene = playTo(bridge('engineering').when({ ...demand, target: 'pilot' }, { demand: 11 }), 'helm')
    expect(modifiersOf(scene, 'helm-order')).toEqual({ piloting: 10, demand: 4 })
  })

  test('waits for the check that it names', () => {
    const scene = playTo(
      bridge('engineering').when({ ...demand, target: 'pilot', check: 'evade' }, { demand: 11 }),
      'helm',
    )
    expect(modifiersOf(scene, 'helm-order')).toEqual({ piloting: 10 })
    expect(modifiersOf(scene.when({ type: 'evade', ship }), 'evade')).toEqual({ piloting: 10, demand: 4 })
  })

  test.each([
    ['gunnery', 4],
    ['shoot', 4],
    ['broadside', undefined],
  ])('naming %s gives a shot %s', (check, bonus) => {
    const scene = bridge('gunnery')
      .when({ ...demand, check }, { demand: 11 })
      .when(shoot)
    expect(modifiersOf(scene, 'gunnery').demand).toBe(bonus)
  })

  test('lapses with the round', () => {
    const scene = playTo(bridge('gunnery').when(demand, { demand: 11 }), 'gunnery', 2).when(shoot)
    expect(modifiersOf(scene, 'gunnery')).toEqual({ gunnery: 10 })
  })

  test('that fails may be made again', () => {
    const scene = playTo(bridge('helm').when(demand, { demand: 10 }), 'helm', 2).when(demand, { demand: 11 })
    expect(scene.eventsOf('effect-began')).toMatchObject([{ effect: { kind: 'bonus', value: 4 } }])
  })

  test('gives each character its bonus once a combat', () => {
    const scene = playTo(bridge('helm').when(demand, { demand: 11 }), 'helm', 2)
    expect(refusalOf(scene, demand)).toBe(
      'already-used: A demand has already been made of the gunner in this combat.',
    )
    expect(offers(scene, 'demand').map(({ command }) => command.target)).toEqual(['eng', 'pilot', 'sci'])
  })
})
