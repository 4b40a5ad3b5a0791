import type { ShipInput } from '@aerobrake/events'
import { given } from '@aerobrake/testing'
import { describe, expect, test } from 'vitest'
import { computerUses } from '../../engine/check/computer.ts'
import { atGunnery, GUNNER, gun, kestrel, nextGunnery, raider, SHOOT } from '../combat/skirmish.fixture.ts'
import { computer } from './computer.ts'

const GUNS = ['a1', 'b2', 'c3', 'd4', 'e5']
const GIANT = { size: 'supercolossal', computer: { bonus: 4, nodes: 2 } } as const
const battery = (own: Partial<ShipInput>) =>
  atGunnery(
    kestrel({ crew: GUNS.map((id) => ({ ...GUNNER, id })), weapons: GUNS.map((id) => gun({ id })), ...own }),
    raider(),
  )

describe("a ship's computers", () => {
  test.each<[Partial<ShipInput>, number[]]>([
    [{ ...GIANT, networkNodes: 1, secondComputer: { bonus: 2 } }, [4, 4, 4, 2]],
    [{ ...GIANT, secondComputer: { bonus: 1, nodes: 2 } }, [4, 4, 1, 1]],
    [{ computer: { bonus: 2 }, dedicatedComputer: { bonus: 3, action: 'shoot' } }, [3, 2]],
    [{ computer: { bonus: 2 }, dedicatedComputer: { bonus: 1, action: 'shoot' } }, [2, 1]],
    [{ computer: { bonus: 2 }, dedicatedComputer: { bonus: 3, action: 'scan' } }, [2]],
    [{ dedicatedComputer: { bonus: 1, action: 'shoot' } }, [1]],
  ])('with %j give each round %j, best first', (own, bonuses) => {
    const scene = battery(own)
    const offered = () => scene.encounter.legalCommands({ type: 'shoot' })[0]?.computer
    for (const [nth, bonus] of bonuses.entries()) {
      expect([offered(), computerUses(scene.ship('kestrel'), 'shoot')]).toEqual([bonus, bonuses.length - nth])
      scene.when({ ...SHOOT, crew: GUNS[nth], weapon: GUNS[nth] ?? '', computer: true }, { gunnery: 1 })
      expect(scene.rolls('gunnery')).toMatchObject([{ total: 1 + bonus }])
    }
    expect(offered()).toBeUndefined()
    expect(scene.refuses({ ...SHOOT, crew: 'e5', weapon: 'e5', computer: true }).code).toBe('already-used')
    nextGunnery(scene)
    expect(offered()).toBe(bonuses[0])
  })

  test('spend the dedicated bonus before an equal one that any check could use', () => {
    const scene = battery({ computer: { bonus: 2 }, dedicatedComputer: { bonus: 2, action: 'shoot' } })
    expect(
      computerUses(scene.when({ ...SHOOT, crew: 'a1', weapon: 'a1', computer: true }).ship('kestrel')),
    ).toBe(1)
  })

  test.each<[Partial<ShipInput>, string[]]>([
    [GIANT, []],
    [{ ...GIANT, networkNodes: 1 }, ['Computers +4, +4 and +4']],
    [{ ...GIANT, secondComputer: { bonus: 2 } }, ['Computers +4, +4 and +2']],
    [{ dedicatedComputer: { bonus: 1, action: 'lock-on' } }, ['Dedicated computer +1 to lock on']],
  ])('with %j put %j on the card', (own, facts) => {
    expect(computer.facts(given({ ships: [kestrel(own)] }).ship('kestrel'))).toEqual(facts)
  })

  test.each<[Partial<ShipInput>, RegExp]>([
    [{ networkNodes: 1 }, /networkNodes: needs a supercolossal ship/],
    [{ size: 'supercolossal', networkNodes: 1 }, /needs a computer with a bonus/],
    [{ ...GIANT, secondComputer: { bonus: 4 } }, /must be less than the computer's 4/],
    [{ dedicatedComputer: { bonus: 1, action: 'scna' } }, /"scna".*"scan"/],
    [{ powerCore: [1, 1, 1, 1, 1, 1] }, /powerCore/],
  ])('refuse %j', (own, message) => {
    expect(() => given({ ships: [kestrel(own)] })).toThrow(message)
  })

  test('run on the sum of several power cores', () => {
    expect(given({ ships: [kestrel({ powerCore: [500, 300, 200] })] }).ship('kestrel').stats.powerCore).toBe(
      1000,
    )
  })
})
